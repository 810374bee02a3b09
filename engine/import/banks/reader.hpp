#pragma once

#include "base/progress.hpp"
#include "import/reading.hpp"

namespace ebbing::importing {

/// Reads questions in whatever layout a text has. It learns the text's own pattern, gives each line
/// a role by it, cuts the lines into notes, and resolves each key from all the evidence.
[[nodiscard]] Reading read_bank(const StyledText& markdown, const ReadOptions& options,
                                Progress& progress);

} // namespace ebbing::importing
