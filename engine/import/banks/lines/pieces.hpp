#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

/// Returns where the parts of a line start, if it holds several: a question and its options, a row
/// of options, or an option and the answer. The first part starts at 0, and is not listed.
[[nodiscard]] std::vector<std::size_t> later_pieces(const Line& line);

} // namespace ebbing::importing::banks
