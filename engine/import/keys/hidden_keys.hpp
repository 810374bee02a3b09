#pragma once

#include "import/keys/evidence.hpp"

namespace ebbing::importing {

/// Takes a key out of the gap in a question, as in "… is （B）.", and leaves the gap empty. With
/// `has_other_key`, only a letter that is set off from its brackets counts.
[[nodiscard]] std::optional<Evidence> take_key_from_question(Note& note, bool has_other_key);

/// Finds a key that opens an explanation or is bold in it, and takes it out if it is no part of a
/// sentence.
[[nodiscard]] std::optional<Evidence> take_key_from_explanation(Note& note);

} // namespace ebbing::importing
