#pragma once

#include "content/html/tree.hpp"

#include <string>
#include <vector>

namespace ebbing::importing {

/// Converts the HTML tags that Markdown files use for layout and emphasis, line for line. Colours
/// and underlining become styles. Tags in code stay as they are, and so do those that look like
/// the subject of a question.
[[nodiscard]] std::string without_html_tags(std::string_view markdown);

/// Returns the styles that an element's `style` and `color` attributes give it. Bold type is
/// "bold".
[[nodiscard]] std::vector<std::string> looks_of(const html::Node& element);

} // namespace ebbing::importing
