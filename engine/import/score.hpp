#pragma once

#include "import/reading.hpp"

namespace ebbing::importing {

/// Scores a reading of a text, so that readings in different formats can be compared.
///
/// The score is the reading's regularity, reduced by how much of the text its notes leave out, how
/// many of them lack an answer, and how few they are. A reading that has the example's notes beats
/// any that has not.
[[nodiscard]] double score_of(const Reading& reading, std::string_view text,
                              const std::vector<Note>& example);

/// Returns whether the reading has a note with the example's question, options and key.
[[nodiscard]] bool has_example(const Reading& reading, const Note& example);

} // namespace ebbing::importing
