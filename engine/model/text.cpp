#include "model/text.hpp"

#include "model/owned.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace ebbing::text {
namespace {

using GlibString = Owned<char, g_free>;

constexpr char32_t replacement = U'\uFFFD';

void put(std::string& out, char32_t character) {
    std::array<char, 6> bytes{};
    out.append(bytes.data(), g_unichar_to_utf8(character, bytes.data()));
}

std::string normalized(std::string_view text, GNormalizeMode mode) {
    const std::string valid = valid_utf8(text);
    return GlibString(g_utf8_normalize(valid.c_str(), -1, mode)).get();
}

} // namespace

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::string_view trim_left(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    return text;
}

std::string_view trim_right(std::string_view text) {
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view trim(std::string_view text) {
    return trim_left(trim_right(text));
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool consume(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

bool consume_back(std::string_view& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string out;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        out.append(i > 0 ? separator : "").append(parts[i]);
    }
    return out;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string out;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        out.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return out.append(text);
}

void append(std::string& text, std::string_view separator, std::string_view more) {
    text.append(text.empty() || more.empty() ? "" : separator).append(more);
}

std::string one_line(std::string_view text) {
    std::string out(trim(text));
    char* end = out.data();
    bool follows_space = false;
    // Without branches, which words of varied length would keep mispredicting.
    for (const char c : out) {
        const bool is_gap = is_space(c);
        *end = is_gap ? ' ' : c;
        end += static_cast<int>(!is_gap) | static_cast<int>(!follows_space);
        follows_space = is_gap;
    }
    out.resize(end - out.data());
    return out;
}

std::string shorten(std::string_view text, std::size_t characters) {
    std::string_view rest = text;
    for (std::size_t i = 0; i < characters && !rest.empty(); ++i) {
        take_character(rest);
    }
    std::string out(text.substr(0, text.size() - rest.size()));
    return rest.empty() ? out : out + "…";
}

std::optional<int> to_int(std::string_view text) {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

std::string percent(double share) {
    return std::to_string(std::lround(share * 100)) + "%";
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

char32_t take_character(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first < 0x80) {
        text.remove_prefix(1);
        return first;
    }
    const gunichar character =
        g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
    const bool valid = g_unichar_validate(character) != 0;
    text.remove_prefix(valid ? g_utf8_skip[first] : 1);
    return valid ? character : replacement;
}

std::u32string decode(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string out;
    for (const char32_t character : characters) {
        put(out, character);
    }
    return out;
}

bool is_valid_utf8(std::string_view text) {
    return g_utf8_validate_len(text.data(), text.size(), nullptr) != 0;
}

std::string valid_utf8(std::string_view text) {
    if (is_valid_utf8(text)) {
        return std::string(text);
    }
    return GlibString(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size()))).get();
}

bool is_letter_or_digit(char32_t character) {
    return g_unichar_isalnum(character) != 0 || g_unichar_ismark(character) != 0;
}

bool is_wide(char32_t character) {
    return g_unichar_iswide(character) != 0;
}

std::string composed(std::string_view text) {
    // Nothing below U+0300, whose first byte is 0xCC, composes. GLib takes quadratic time on long
    // text, so it gets a line at a time.
    const auto may_compose = [](char c) { return static_cast<unsigned char>(c) >= 0xCC; };
    std::string out;
    out.reserve(text.size());
    while (!text.empty()) {
        const auto line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        if (std::ranges::any_of(line, may_compose)) {
            out += normalized(line, G_NORMALIZE_NFC);
        } else {
            out += line;
        }
        text.remove_prefix(line.size());
    }
    return out;
}

std::string plain_letters(std::string_view text) {
    return normalized(text, G_NORMALIZE_NFKC);
}

std::string folded(std::string_view text) {
    if (is_ascii(text)) {
        std::string out(text);
        for (char& c : out) {
            c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
        }
        return out;
    }
    return GlibString(g_utf8_casefold(normalized(text, G_NORMALIZE_NFKC).c_str(), -1)).get();
}

std::string letters(std::string_view text) {
    const std::string lower = folded(text);
    std::string out;
    for (std::string_view rest = lower; !rest.empty();) {
        const char32_t character = take_character(rest);
        if (character < 0x80) {
            out.append(is_alnum(static_cast<char>(character)) ? 1 : 0,
                       static_cast<char>(character));
        } else if (g_unichar_isalnum(character) != 0) {
            put(out, character);
        }
    }
    return out;
}

std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool control =
            g_unichar_iscntrl(character) != 0 && character != '\n' && character != '\t';
        put(out, control ? replacement : character);
    }
    return out;
}

std::string digest(std::string_view bytes, std::size_t digits) {
    const GlibString hex(g_compute_checksum_for_data(
        G_CHECKSUM_SHA256, reinterpret_cast<const guchar*>(bytes.data()), bytes.size()));
    return std::string(hex.get()).substr(0, digits);
}

bool is_listed(std::string_view word, std::string_view list) {
    for (std::size_t at = word.empty() ? std::string_view::npos : list.find(word);
         at != std::string_view::npos; at = list.find(word, at + 1)) {
        if (at > 0 && list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) {
            return true;
        }
    }
    return false;
}

std::optional<float> take_number(std::string_view& text) {
    constexpr float largest = 1e6;
    float number = 0;
    const auto [end, failure] =
        std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
    if (failure != std::errc{} || std::isnan(number) || std::abs(number) >= largest) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return number;
}

std::string unaccented(std::string_view text) {
    if (is_ascii(text)) {
        return folded(text);
    }
    std::u32string characters = decode(normalized(folded(text), G_NORMALIZE_NFD));
    // Marks of other blocks, such as Devanagari's vowels, are letters of their words.
    std::erase_if(characters, [](char32_t c) {
        return (c >= 0x300 && c < 0x370) || (c >= 0x591 && c < 0x5BE) || (c >= 0x64B && c < 0x653);
    });
    return composed(encode(characters));
}

std::string sha1(std::string_view bytes) {
    return GlibString(g_compute_checksum_for_data(G_CHECKSUM_SHA1,
                                                  reinterpret_cast<const guchar*>(bytes.data()),
                                                  bytes.size()))
        .get();
}

std::string to_base64(std::string_view bytes) {
    return GlibString(g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()))
        .get();
}

std::string from_base64(std::string_view text) {
    std::string bytes(text.substr(0, text.find('\0')));
    gsize size = 0;
    if (bytes.size() > 1) {
        g_base64_decode_inplace(bytes.data(), &size);
    }
    bytes.resize(size);
    return bytes;
}

std::string percent_decoded(std::string_view text) {
    const GlibString decoded(g_uri_unescape_string(std::string(text).c_str(), nullptr));
    return std::string(decoded ? decoded.get() : text);
}

} // namespace ebbing::text
