#pragma once

#include "import/reading.hpp"

#include <string_view>

/// Ebbing's own Markdown, which docs/deck-format.md describes.
namespace ebbing::importing {

/// A deck names itself or its notes. Loosely typed questions under such a head are not one.
[[nodiscard]] bool looks_like_deck(std::string_view text);

[[nodiscard]] Reading read_deck(std::string_view text);

/// Whether the line, without any backslashes before it, would start a part of a note or a deck.
[[nodiscard]] bool is_structural(std::string_view line);

} // namespace ebbing::importing
