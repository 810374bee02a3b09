#pragma once

#include "import/reading.hpp"

#include <string_view>

namespace ebbing::importing {

[[nodiscard]] bool looks_like_obsidian(std::string_view text);

/// Reads Obsidian's spaced-repetition syntax: `front::back`, `front:::back`, and sides parted by a
/// line of `?` or `??`. In a file tagged `#flashcards`, ==highlights== are blanks.
[[nodiscard]] Reading read_obsidian(std::string_view text);

} // namespace ebbing::importing
