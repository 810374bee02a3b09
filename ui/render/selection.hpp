#pragma once

#include "render/drawing.hpp"

#include <compare>

namespace ebbing::render {

/// A place in a drawing's text: an item's index, and an offset in bytes in that item.
struct TextPlace {
    std::size_t item = 0;
    std::size_t byte = 0;
    auto operator<=>(const TextPlace&) const = default;
};

/// Its ends may come in either order.
struct Selection {
    TextPlace anchor;
    TextPlace caret;
};

/// Returns the place nearest to a point.
[[nodiscard]] TextPlace place_near(const Drawing& drawing, Point point);
[[nodiscard]] Selection word_near(const Drawing& drawing, Point point);
[[nodiscard]] Selection all_text(const Drawing& drawing);

/// Returns the rectangles that cover the selected text.
[[nodiscard]] std::vector<Rect> cover(const Drawing& drawing, Selection selection);

/// Returns the selected text, with a line for each paragraph and each formula as its source.
[[nodiscard]] std::string selected_text(const Drawing& drawing, Selection selection);

} // namespace ebbing::render
