#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

/// Gives each line what its neighbours and the rest of the file say of it, and its shape.
void add_cues(Lines& lines);

/// Returns whether a shape has anything, such as a marker or a label, to tell its lines by.
[[nodiscard]] bool is_distinctive(std::string_view shape);

} // namespace ebbing::importing::banks
