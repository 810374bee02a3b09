#pragma once

#include "import/reading.hpp"

namespace ebbing::importing {

[[nodiscard]] bool looks_like_logseq(std::string_view text);

/// Reads the blocks of a Logseq page that are tagged `#card`. The blocks under one are its answer.
[[nodiscard]] Reading read_logseq(std::string_view text);

} // namespace ebbing::importing
