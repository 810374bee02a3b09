#pragma once

#include "import/banks/model/pattern.hpp"
#include "model/read_options.hpp"

namespace ebbing::importing::banks {

/// Returns what the user has said of these lines: by a lesson that is remembered for their layout,
/// by an example, and by correcting single lines. Later ones overrule earlier ones.
[[nodiscard]] Teaching teaching_for(const Lines& lines, const ReadOptions& options);

/// Returns what a lesson calls the unknown label of a line that names options.
[[nodiscard]] std::string label_sign(const Line& line);

} // namespace ebbing::importing::banks
