#include "desktop/platform/sound.hpp"

#include "base/text.hpp"
#include "desktop/platform/windows/com.hpp"

#include <fmt/format.h>
#include <miniaudio.h>
#include <sapi.h>

namespace ebbing::desktop {
namespace {

constexpr DWORD step_milliseconds = 30;

/// Returns the words as SAPI's markup, which has the voice chosen by their language.
std::wstring markup_of(const Speech& speech) {
    const std::string words =
        text::replace_all(text::replace_all(speech.words, "&", "&amp;"), "<", "&lt;");
    const std::wstring language = win32::wide(text::replace_all(speech.language, "_", "-"));
    return win32::wide(fmt::format(R"(<voice optional="Language={:X}">{}</voice>)",
                                   LocaleNameToLCID(language.c_str(), 0), words));
}

} // namespace

void play_sound(std::string_view bytes, const std::stop_token& stop) {
    ma_decoder decoder{};
    const ma_decoder_config as_floats = ma_decoder_config_init(ma_format_f32, 0, 0);
    if (ma_decoder_init_memory(bytes.data(), bytes.size(), &as_floats, &decoder) != MA_SUCCESS) {
        return;
    }
    const Owned<ma_decoder, ma_decoder_uninit> decoder_owner(&decoder);
    ma_engine engine{};
    if (ma_engine_init(nullptr, &engine) != MA_SUCCESS) {
        return;
    }
    const Owned<ma_engine, ma_engine_uninit> engine_owner(&engine);
    ma_sound sound{};
    if (ma_sound_init_from_data_source(&engine, &decoder, 0, nullptr, &sound) != MA_SUCCESS) {
        return;
    }
    const Owned<ma_sound, ma_sound_uninit> sound_owner(&sound);
    ma_sound_start(&sound);
    while (!stop.stop_requested() && ma_sound_at_end(&sound) == 0) {
        Sleep(step_milliseconds);
    }
    // The device still holds the last of the sound.
    Sleep(stop.stop_requested() ? 0 : 3 * step_milliseconds);
}

void say_aloud(const Speech& speech, const std::stop_token& stop) {
    const ComThread com;
    const ComPtr<ISpVoice> voice = com.create<ISpVoice>(CLSID_SpVoice);
    if (!voice ||
        FAILED(voice->Speak(markup_of(speech).c_str(), SPF_ASYNC | SPF_IS_XML, nullptr))) {
        return;
    }
    while (voice->WaitUntilDone(step_milliseconds) == S_FALSE) {
        if (stop.stop_requested()) {
            voice->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
            return;
        }
    }
}

} // namespace ebbing::desktop
