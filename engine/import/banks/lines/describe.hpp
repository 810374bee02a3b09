#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

/// Works out a line's marker, label, lead and signs from its own text. `styles` are those that the
/// source gives it.
void describe(Line& line, std::vector<std::string> styles = {});

/// Sets the text after a line's marker, and all that follows from it.
void set_text(Line& line, std::string_view words);

} // namespace ebbing::importing::banks
