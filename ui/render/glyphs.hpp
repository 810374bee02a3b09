#pragma once

#include "base/owned.hpp"
#include "content/colour.hpp"

#include <map>
#include <pango/pangocairo.h>
#include <string>

namespace ebbing::render {

inline constexpr std::string_view left_to_right_mark = "\u200E";
inline constexpr std::string_view right_to_left_mark = "\u200F";

struct Glyphs {
    Owned<PangoLayout, g_object_unref> layout;
    Colour colour{};
    /// It is a card's own text, and not a label.
    bool is_selectable = false;
    /// Holds the text that each formula or other object is copied as, by its offset in the layout.
    std::map<int, std::string> object_texts;
};

} // namespace ebbing::render
