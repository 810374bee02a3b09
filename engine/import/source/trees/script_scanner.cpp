#include "import/source/trees/script_scanner.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace ebbing::importing {
namespace {

bool is_word_byte(char byte) {
    return text::is_alnum(byte) || byte == '_' || byte == '$' || byte == '.' ||
           static_cast<unsigned char>(byte) >= 0x80;
}

/// Removes `count` hexadecimal digits, and returns their value.
std::optional<char32_t> take_hexadecimal(std::string_view& digits, std::size_t count) {
    constexpr int base = 16;
    const std::string_view part = digits.substr(0, count);
    std::uint32_t value = 0;
    const auto [end, failure] =
        std::from_chars(part.data(), part.data() + part.size(), value, base);
    if (failure != std::errc() || end != part.data() + count) {
        return std::nullopt;
    }
    digits.remove_prefix(count);
    return value;
}

/// Removes what follows `\u`, and a second escape too if the two make one character.
std::optional<char32_t> take_unicode_escape(std::string_view& rest) {
    constexpr std::size_t digits = 4;
    constexpr char32_t first_high = 0xD800;
    constexpr char32_t first_low = 0xDC00;
    constexpr char32_t past_low = 0xE000;
    constexpr char32_t first_paired = 0x10000;
    constexpr char32_t bits_per_half = 10;
    const std::optional<char32_t> high = take_hexadecimal(rest, digits);
    if (!high || *high < first_high || *high >= past_low) {
        return high;
    }
    std::string_view after = rest;
    const char32_t low =
        text::consume(after, "\\u") ? take_hexadecimal(after, digits).value_or(0) : 0;
    if (*high >= first_low || low < first_low || low >= past_low) {
        return U'\uFFFD';
    }
    rest = after;
    return first_paired + ((*high - first_high) << bits_per_half) + (low - first_low);
}

} // namespace

void ScriptScanner::advance(std::size_t count) {
    const std::string_view passed = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
}

bool ScriptScanner::skip_blanks() {
    while (!rest_.empty()) {
        if (text::is_space(rest_.front())) {
            advance(1);
        } else if (rest_.starts_with("//")) {
            advance(rest_.find('\n'));
        } else if (rest_.starts_with("/*")) {
            advance(rest_.find("*/"));
            advance(2);
        } else {
            return true;
        }
    }
    return false;
}

bool ScriptScanner::take(std::string_view sign) {
    skip_blanks();
    if (!text::consume(rest_, sign)) {
        return false;
    }
    after_value_ = sign == ")" || sign == "]";
    return true;
}

void ScriptScanner::take_escape(std::string& out) {
    constexpr std::string_view escapes = "ntr\"'`\\/$\n";
    static constexpr std::array meanings{"\n", "\t", "\r", "\"", "'", "`", "\\", "/", "$", ""};
    std::string_view after = rest_.substr(1);
    const std::optional<char32_t> coded =
        text::consume(after, "u") ? take_unicode_escape(after) : std::nullopt;
    if (coded) {
        out += text::encode({&*coded, 1});
        rest_ = after;
    } else if (rest_.size() > 1 && escapes.find(rest_[1]) != text::nowhere) {
        out += meanings.at(escapes.find(rest_[1]));
        advance(2);
    } else {
        // People write TeX, such as \alpha, with one backslash.
        out += '\\';
        advance(1);
    }
}

std::optional<std::string> ScriptScanner::take_string() {
    skip_blanks();
    std::string_view closing = rest_.substr(0, 1);
    if (text::consume(rest_, "“")) {
        closing = "”";
    } else if (!take_any(rest_, {"\"", "'", "`"})) {
        return std::nullopt;
    }
    std::string out;
    while (!rest_.empty() && !text::consume(rest_, closing)) {
        if (rest_.front() == '\\') {
            take_escape(out);
            continue;
        }
        if (rest_.front() == '\n') {
            if (closing != "`") {
                break;
            }
            ++line_;
        }
        out += rest_.front();
        rest_.remove_prefix(1);
    }
    after_value_ = true;
    return out;
}

std::string_view ScriptScanner::take_word() {
    skip_blanks();
    const bool is_negative = rest_.size() > 1 && rest_[0] == '-' && text::is_alnum(rest_[1]);
    std::size_t size = is_negative ? 1 : 0;
    const bool is_number = size < rest_.size() && text::is_digit(rest_[size]);
    while (size < rest_.size()) {
        const bool signs_exponent = is_number && (rest_[size] == '-' || rest_[size] == '+') &&
                                    (rest_[size - 1] == 'e' || rest_[size - 1] == 'E');
        if (!is_word_byte(rest_[size]) && !signs_exponent) {
            break;
        }
        ++size;
    }
    const std::string_view word = rest_.substr(0, size);
    rest_.remove_prefix(size);
    after_value_ = after_value_ || !word.empty();
    return word;
}

void ScriptScanner::skip_regular_expression() {
    rest_.remove_prefix(1);
    while (!rest_.empty() && rest_.front() != '\n' && !text::consume(rest_, "/")) {
        advance(rest_.front() == '\\' ? 2 : 1);
    }
}

void ScriptScanner::skip_token() {
    if (!skip_blanks() || take_string() || !take_word().empty()) {
        return;
    }
    if (rest_.front() == '/' && !after_value_) {
        skip_regular_expression();
    } else {
        take(rest_.substr(0, 1));
    }
}

} // namespace ebbing::importing
