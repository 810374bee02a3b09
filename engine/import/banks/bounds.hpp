#pragma once

#include "import/banks/bank.hpp"

namespace ebbing::importing::banks {

/// Settles where notes start and stop, beyond what single lines can tell: a scenario goes to the
/// questions that it names, and a page's footer leaves the last note.
void adjust_bounds(Bank& bank);

} // namespace ebbing::importing::banks
