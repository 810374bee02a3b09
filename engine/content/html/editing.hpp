#pragma once

#include "content/document.hpp"

#include <string>
#include <string_view>

namespace ebbing::html {

// These functions let a field's HTML be edited as it looks. What shows is text in which a picture
// is one U+FFFC, and a range counts the bytes of that text. Markup outside the range is kept.

struct ShownRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

[[nodiscard]] std::string shown_text(std::string_view field);

/// Returns the shown text with its styles and pictures. Formulas and blanks stay as their source.
[[nodiscard]] Spans shown_spans(std::string_view field);

/// Converts typed or pasted text to HTML that shows as that text.
[[nodiscard]] std::string from_typed(std::string_view words);

/// Returns the HTML of the text and pictures in a range, without their styles.
[[nodiscard]] std::string shown_part(std::string_view field, ShownRange range);

/// Puts HTML in place of a range. The breaks between a list's items or a table's cells stay.
[[nodiscard]] std::string with_range_replaced(std::string_view field, ShownRange range,
                                              std::string_view html);

/// Returns the field as it is once its shown text has been edited to `edited`, in one stretch.
[[nodiscard]] std::string with_text_edited(std::string_view field, std::string_view edited);

enum class Emphasis { bold, italic, underline };

/// Gives a range the emphasis, or takes it off if all of the range has it.
[[nodiscard]] std::string with_emphasis_toggled(std::string_view field, ShownRange range,
                                                Emphasis emphasis);

} // namespace ebbing::html
