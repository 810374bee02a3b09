#pragma once

#include <string>
#include <string_view>

namespace ebbing {

/// Escapes a one-line text that Markdown would take for the start of a block, such as "> 5", "#" or
/// "*". Any other text is returned as it is.
[[nodiscard]] std::string with_literal_start(std::string_view words);

/// Returns Markdown that shows a text from a spreadsheet or a program as it was typed. Its code,
/// formulas and emphasis still count as such, but its backslashes are all kept.
[[nodiscard]] std::string typed_text_to_markdown(std::string_view words);

} // namespace ebbing
