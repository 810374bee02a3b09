#pragma once

#include "import/reading.hpp"

namespace ebbing::importing {

/// Returns a request for cards in the deck format, which the user can give to an assistant. It
/// holds all of a short source, and of a long one the part around a draft.
[[nodiscard]] std::string prompt_for(const Reading& reading, const Draft& draft);

} // namespace ebbing::importing
