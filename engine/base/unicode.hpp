#pragma once

#include <string>
#include <string_view>

namespace ebbing::text {

// These operations on UTF-8 text need Unicode's tables.

/// Removes and returns the first character. A byte that starts no character gives U+FFFD. `text`
/// must not be empty.
char32_t take_character(std::string_view& text);
[[nodiscard]] std::u32string decode(std::string_view text);
[[nodiscard]] std::string encode(std::u32string_view characters);
[[nodiscard]] bool is_valid_utf8(std::string_view text);
/// Returns `text` with U+FFFD for each byte that is zero or is not UTF-8.
[[nodiscard]] std::string valid_utf8(std::string_view text);
[[nodiscard]] bool is_letter_or_digit(char32_t character);
/// Returns whether the character belongs to a script that is written without spaces.
[[nodiscard]] bool is_wide(char32_t character);

/// Composes the text canonically (NFC), so that equal text has equal bytes.
[[nodiscard]] std::string composed(std::string_view text);
/// Replaces bold, italic and other such forms with ordinary letters (NFKC).
[[nodiscard]] std::string plain_letters(std::string_view text);
/// Folds case and compatibility forms, so that texts can be compared without regard to them.
[[nodiscard]] std::string folded(std::string_view text);
/// Folds the text, removes its accents, and gives it a keyboard's signs.
[[nodiscard]] std::string unaccented(std::string_view text);

/// Replaces curly quotation marks, and the dashes that stand for a hyphen or a minus, with the
/// signs that a keyboard types.
[[nodiscard]] std::string with_keyboard_signs(std::string_view text);
/// Folds the text and keeps only its letters and digits.
[[nodiscard]] std::string letters(std::string_view text);
/// Makes text safe for a terminal: control characters other than newline and tab become U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

[[nodiscard]] bool is_letter(char32_t character);
[[nodiscard]] bool is_lower_case(char32_t character);
[[nodiscard]] char32_t to_lower_case(char32_t character);

/// Returns whether the character is an accent, or another sign that attaches to the letter before
/// it.
[[nodiscard]] bool is_mark(char32_t character);
/// Makes each accent a character of its own (NFD).
[[nodiscard]] std::string decomposed(std::string_view text);

/// Returns whether the character is a raised digit or sign, or a fraction such as "½".
[[nodiscard]] bool is_exponent_or_fraction(char32_t character);

} // namespace ebbing::text
