#pragma once

#include "content/html/tree.hpp"

#include <string>
#include <string_view>

namespace ebbing {

/// Returns whether the text is a web page, rather than text with a tag or two in it.
[[nodiscard]] bool looks_like_html(std::string_view text);

/// Converts what a page or fragment shows to Markdown, without its scripts, styles and navigation.
/// Throws Error if the HTML is nested too deeply.
[[nodiscard]] std::string html_to_markdown(std::string_view html);
[[nodiscard]] std::string html_to_markdown(const html::Node& root);

} // namespace ebbing
