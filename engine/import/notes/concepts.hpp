#pragma once

#include "import/reading.hpp"

namespace ebbing::importing {

/// Makes cards of notes that ask no questions: from definitions, lists, formulas and tables, and by
/// hiding the telling words of sentences. It takes the best, at about one card for 20 words.
[[nodiscard]] Reading read_concepts(const Source& source, const ReadOptions& options);
inline constexpr double regularity_of_notes = 0.36;

/// Counts the cards that a bank's skipped lines could make, and adds them if the options ask.
void read_rest_as_concepts(Reading& bank, const Source& source, const ReadOptions& options);

} // namespace ebbing::importing
