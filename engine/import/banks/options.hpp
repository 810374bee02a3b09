#pragma once

#include "import/banks/bank.hpp"
#include "model/note.hpp"

namespace ebbing::importing::banks {

/// Returns a note's options with their reasons. None is marked as right yet.
[[nodiscard]] std::vector<Option> options_of(const Bank& bank, const Cut& cut);

/// Returns the signs of each of a note's options, with those that a quiz's verdicts give them.
[[nodiscard]] std::vector<std::vector<std::string>> signs_of(const Bank& bank, const Cut& cut);

/// A page may print the explanation straight after the right option, which gives it away. This
/// moves it to the option's reason.
void split_run_on(std::vector<Option>& options);

} // namespace ebbing::importing::banks
