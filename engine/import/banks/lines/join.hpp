#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

/// Mends what a page's layout took apart or left unmarked: joins a lone marker or label to its
/// text, and finds the markers that only show as such in a series.
void join_lines(Lines& lines);

} // namespace ebbing::importing::banks
