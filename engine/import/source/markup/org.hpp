#pragma once

#include <string>
#include <string_view>

namespace ebbing::importing {

[[nodiscard]] bool looks_like_org(std::string_view text, std::string_view extension);

/// Converts an Org file to Markdown, line for line. Settings, comments and drawers become blank
/// lines, except for properties that hold an answer or explanation.
[[nodiscard]] std::string org_to_markdown(std::string_view text);

} // namespace ebbing::importing
