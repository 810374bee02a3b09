#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <fast_float/fast_float.h>

namespace ebbing::text {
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
    if (found) {
        text.remove_prefix(prefix.size());
    }
    return found;
}

bool consume_back(std::string_view& text, std::string_view suffix) {
    const bool found = text.ends_with(suffix);
    if (found) {
        text.remove_suffix(suffix.size());
    }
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
    auto start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const auto end = text.find_first_of(separators, start);
        parts.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string out;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) {
            out.append(separator);
        }
        out.append(parts[i]);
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
    if (!text.empty() && !more.empty()) {
        text.append(separator);
    }
    text.append(more);
}

std::string one_line(std::string_view text) {
    std::string out(trim(text));
    char* end = out.data();
    bool follows_space = false;
    // Every character is written, but `end` does not move past a space that follows another. This
    // avoids branches, which words of varied length would keep mispredicting.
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
    if (result.ec != std::errc{} || result.ptr != end) {
        return std::nullopt;
    }
    return value;
}

std::string percent(double share) {
    return std::to_string(std::lround(share * 100)) + "%";
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool is_listed(std::string_view word, std::string_view list) {
    if (word.empty()) {
        return false;
    }
    for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        if (at > 0 && list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) {
            return true;
        }
    }
    return false;
}

std::optional<float> take_number(std::string_view& text) {
    constexpr float largest = 1e6;
    float number = 0;
    const auto [end, failure] = fast_float::from_chars(text.data(), text.data() + text.size(),
                                                       number, fast_float::chars_format::fixed);
    if (failure != std::errc{} || std::isnan(number) || std::abs(number) >= largest) {
        return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    return number;
}

std::optional<double> to_double(std::string_view text) {
    double number = 0;
    const auto [end, failure] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    return failure == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                      : std::nullopt;
}

std::size_t find_quickly(std::string_view words, std::string_view piece) {
    using Eight = std::uint64_t;
    constexpr Eight ones = 0x0101'0101'0101'0101;
    constexpr Eight high_bits = ones << 7U;
    // Compares the eight bytes from `at` with `letter`, and gives a zero byte for each match.
    const auto differences = [&](std::size_t at, char letter) {
        Eight bytes = 0;
        std::memcpy(&bytes, words.data() + at, sizeof bytes);
        return bytes ^ (ones * static_cast<std::uint8_t>(letter));
    };
    const std::size_t span = sizeof(Eight) + piece.size() - 1;
    std::size_t at = 0;
    for (; !piece.empty() && at + span <= words.size(); at += sizeof(Eight)) {
        const Eight both =
            differences(at, piece.front()) | differences(at + piece.size() - 1, piece.back());
        const bool has_zero_byte = ((both - ones) & ~both & high_bits) != 0;
        if (!has_zero_byte) {
            continue;
        }
        const std::size_t found = words.substr(at, span).find(piece);
        if (found != nowhere) {
            return at + found;
        }
    }
    return words.find(piece, at);
}

} // namespace ebbing::text
