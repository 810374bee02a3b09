#pragma once

#include "import/notes/tokens.hpp"

namespace ebbing::importing::notes {

/// Gives each English word its part of speech, by its usual uses and by its neighbours.
void tag_english(std::span<Token> tokens);

/// Returns whether tagged words have a subject and a verb of their own. "A unit that adds" and
/// "Adds its inputs" do not.
[[nodiscard]] bool is_clause(Tokens tokens);

} // namespace ebbing::importing::notes
