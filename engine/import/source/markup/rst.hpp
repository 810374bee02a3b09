#pragma once

#include <string>
#include <string_view>

namespace ebbing::importing {

[[nodiscard]] bool looks_like_rst(std::string_view text, std::string_view extension);

/// Converts reStructuredText to Markdown, line for line: its titles, formulas, code, pictures and
/// links. Other directives lose their first line and keep their content.
[[nodiscard]] std::string rst_to_markdown(std::string_view text);

} // namespace ebbing::importing
