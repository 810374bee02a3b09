#include "content/media.hpp"

#include "base/escapes.hpp"
#include "base/text.hpp"

#include <array>

namespace ebbing {

std::string_view media_kind(std::string_view bytes) {
    static constexpr auto signatures =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"\x89PNG", "png"},
                                                                      {"\xFF\xD8\xFF", "jpg"},
                                                                      {"GIF8", "gif"},
                                                                      {"BM", "bmp"},
                                                                      {"OggS", "ogg"},
                                                                      {"fLaC", "flac"},
                                                                      {"ID3", "mp3"},
                                                                      {"\xFF\xFB", "mp3"},
                                                                      {"\xFF\xFA", "mp3"},
                                                                      {"\xFF\xF3", "mp3"},
                                                                      {"\xFF\xF2", "mp3"},
                                                                      {"\xFF\xE3", "mp3"}});
    for (const auto& [start, kind] : signatures) {
        if (bytes.starts_with(start)) {
            return kind;
        }
    }
    // An MP4 file's first box starts with its size, and then names the file's brand.
    if (bytes.substr(std::min<std::size_t>(4, bytes.size())).starts_with("ftypM4A")) {
        return "m4a";
    }
    // A RIFF file's header ends with four letters that name its format.
    constexpr std::size_t riff_header_size = 12;
    if (bytes.starts_with("RIFF") && bytes.size() >= riff_header_size) {
        const std::string_view header = bytes.substr(0, riff_header_size);
        if (header.ends_with("WEBP")) {
            return "webp";
        }
        return header.ends_with("WAVE") ? "wav" : "";
    }
    constexpr std::size_t svg_search_length = 4096;
    text::consume(bytes, "\uFEFF");
    const bool is_svg = text::trim_left(bytes).starts_with('<') &&
                        text::contains(bytes.substr(0, svg_search_length), "<svg");
    return is_svg ? "svg" : "";
}

bool is_sound(std::string_view name) {
    return text::is_listed(text::folded(name.substr(name.rfind('.') + 1)),
                           " mp3 ogg oga opus wav flac m4a ");
}

std::optional<std::string> inline_bytes(std::string_view name) {
    const std::size_t comma = name.find(',');
    if (!name.starts_with("data:") || comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string data = text::percent_decoded(name.substr(comma + 1));
    return name.substr(0, comma).ends_with(";base64") ? text::from_base64(data) : data;
}

} // namespace ebbing
