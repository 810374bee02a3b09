#include "content/speech.hpp"

#include "base/text.hpp"

namespace ebbing {
namespace {

constexpr std::string_view speech_scheme = "speech:";

} // namespace

std::string name_for(const Speech& speech) {
    std::string language = speech.language;
    std::erase_if(language, [](char c) { return !text::is_alnum(c) && c != '_' && c != '-'; });
    return std::string(speech_scheme) + language + ":" + speech.words;
}

std::optional<Speech> speech_in(std::string_view name) {
    if (!text::consume(name, speech_scheme) || !text::contains(name, ":")) {
        return std::nullopt;
    }
    const std::size_t colon = name.find(':');
    return Speech{std::string(name.substr(0, colon)), std::string(name.substr(colon + 1))};
}

} // namespace ebbing
