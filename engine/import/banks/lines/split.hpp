#pragma once

#include "import/banks/lines/line.hpp"
#include "import/source/styles.hpp"

namespace ebbing::importing::banks {

/// Splits Markdown into described lines, from the line after `skipped` on. Code, folded blocks and
/// lines that hold several things are dealt with here, so later steps see one thing to a line.
[[nodiscard]] Lines split_lines(const StyledText& markdown, std::size_t skipped);

} // namespace ebbing::importing::banks
