#pragma once

#include "base/progress.hpp"
#include "import/reading.hpp"

namespace ebbing::importing {

/// Reads a source in the format that the options name. If they name none, reads it in each format
/// that it could be in, and returns the reading with the best score. Sets the reading's `text`.
[[nodiscard]] Reading read_source(const Source& source, const ReadOptions& options,
                                  Progress& progress);

/// Reads decoded text as `read_source` does.
[[nodiscard]] Reading read_text(std::string text, const ReadOptions& options, Progress& progress);

} // namespace ebbing::importing
