#include "desktop/platform/sound.hpp"

#include "base/owned.hpp"
#include "base/text.hpp"
#include "content/media.hpp"
#include "desktop/platform/linux/programs.hpp"

// Some of ALSA's declarations lack C linkage.
extern "C" {
#include <alsa/asoundlib.h>
}
#include <sndfile.h>

#include <algorithm>
#include <functional>

namespace ebbing::desktop {
namespace {

constexpr unsigned latency_microseconds = 100'000;
constexpr sf_count_t frames_at_once = 1024;

/// Lets libsndfile read bytes in memory as if they were a file.
struct Memory {
    std::string_view bytes;
    sf_count_t at = 0;

    static Memory& of(void* self) { return *static_cast<Memory*>(self); }
    static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).at; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        sf_count_t from = size(self);
        if (whence == SEEK_SET) {
            from = 0;
        } else if (whence == SEEK_CUR) {
            from = tell(self);
        }
        of(self).at = std::clamp<sf_count_t>(from + offset, 0, size(self));
        return tell(self);
    }

    static sf_count_t read(void* out, sf_count_t count, void* self) {
        const auto copied = static_cast<sf_count_t>(
            of(self).bytes.copy(static_cast<char*>(out), count, tell(self)));
        of(self).at += copied;
        return copied;
    }
};

/// Takes interleaved samples. Returns false to hear no more.
using SampleSink = std::function<bool(const std::vector<short>& samples, int channels, int rate)>;

/// Decodes MP3, Ogg, FLAC or WAV a moment at a time.
void decode_sound(std::string_view bytes, const SampleSink& sink) {
    Memory memory{bytes};
    SF_VIRTUAL_IO reader{Memory::size, Memory::seek, Memory::read, nullptr, Memory::tell};
    SF_INFO format{};
    const Owned<SNDFILE, sf_close> file(sf_open_virtual(&reader, SFM_READ, &format, &memory));
    if (!file) {
        return;
    }
    // Samples are read as floats, since libsndfile lets loud samples wrap around on their way to
    // integers.
    std::vector<float> levels(frames_at_once * format.channels);
    const auto to_sample = [](float level) {
        constexpr float loudest = 32'767;
        return static_cast<short>(std::clamp(level, -1.0F, 1.0F) * loudest);
    };
    std::vector<short> samples;
    while (true) {
        samples.resize(sf_read_float(file.get(), levels.data(), std::ssize(levels)));
        if (samples.empty()) {
            return;
        }
        std::transform(levels.begin(), levels.begin() + std::ssize(samples), samples.begin(),
                       to_sample);
        const bool wants_more = sink(samples, format.channels, format.samplerate);
        if (!wants_more) {
            return;
        }
    }
}

using Device = Owned<snd_pcm_t, snd_pcm_close>;

Device open_device(int channels, int rate) {
    // Silences ALSA, which would print why there is no device.
    snd_lib_error_set_local([](const char*, int, const char*, int, const char*, va_list) {});
    snd_pcm_t* handle = nullptr;
    if (snd_pcm_open(&handle, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) != 0) {
        return nullptr;
    }
    Device device(handle);
    // Opening must not wait for a busy device, but writing should wait.
    if (snd_pcm_nonblock(handle, 0) != 0) {
        return nullptr;
    }
    constexpr int allow_resampling = 1;
    if (snd_pcm_set_params(handle, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, channels,
                           rate, allow_resampling, latency_microseconds) != 0) {
        return nullptr;
    }
    return device;
}

void play_file(std::string_view bytes, const std::stop_token& stop) {
    Device device;
    decode_sound(bytes, [&](const std::vector<short>& samples, int channels, int rate) {
        if (!device) {
            device = open_device(channels, rate);
        }
        if (!device || stop.stop_requested()) {
            return false;
        }
        const auto written =
            snd_pcm_writei(device.get(), samples.data(), samples.size() / channels);
        if (written >= 0) {
            return true;
        }
        constexpr int silently = 1;
        return snd_pcm_recover(device.get(), static_cast<int>(written), silently) == 0;
    });
    if (device && !stop.stop_requested()) {
        snd_pcm_drain(device.get());
    }
}

std::string wave_from_m4a(std::string_view bytes, const std::stop_token& stop) {
    std::string wave =
        output_of({"faad", "--quiet", "--downmix", "--stdio", "/dev/stdin"}, bytes, stop)
            .value_or("");
    // In a pipe, faad cannot go back to fill in the size. The largest size means "up to the end".
    constexpr std::size_t size_field = 40;
    return wave.size() > size_field ? wave.replace(size_field, 4, "\xFF\xFF\xFF\x7F") : wave;
}

} // namespace

void play_sound(std::string_view bytes, const std::stop_token& stop) {
    if (media_kind(bytes) == "m4a") {
        play_file(wave_from_m4a(bytes, stop), stop);
    } else {
        play_file(bytes, stop);
    }
}

void say_aloud(const Speech& speech, const std::stop_token& stop) {
    std::vector<std::string> command{"spd-say", "--wait"};
    if (!speech.language.empty()) {
        command.insert(command.end(), {"--language", text::replace_all(speech.language, "_", "-")});
    }
    command.insert(command.end(), {"--", speech.words});
    // The voice is another process, which goes on when the one that asked it is ended.
    if (!output_of(command, {}, stop) && stop.stop_requested()) {
        std::ignore = output_of({"spd-say", "--stop"});
    }
}

} // namespace ebbing::desktop
