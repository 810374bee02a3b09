#pragma once

#include "import/reading.hpp"

#include <string_view>

/// Moodle's GIFT format.
namespace ebbing::importing {

/// Whether most of the text's paragraphs have answers in braces.
[[nodiscard]] bool looks_like_gift(std::string_view text);
[[nodiscard]] Reading read_gift(std::string_view text);

} // namespace ebbing::importing
