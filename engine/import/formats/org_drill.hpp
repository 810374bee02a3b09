#pragma once

#include "import/reading.hpp"

namespace ebbing::importing {

[[nodiscard]] bool looks_like_org_drill(std::string_view text);

/// Reads the entries of an Org file that are tagged `:drill:`. An entry's text is its question,
/// and its subheadings hold the answer. `markdown` is the same file, converted line for line.
[[nodiscard]] Reading read_org_drill(std::string_view text, std::string_view markdown);

} // namespace ebbing::importing
