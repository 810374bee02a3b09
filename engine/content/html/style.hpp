#pragma once

#include "content/document.hpp"
#include "content/html/stylesheet.hpp"

#include <map>

namespace ebbing::html {

/// The part of an element's looks that carries meaning.
struct Style {
    enum class Display { none, in_line, block };

    Marks marks;
    Alignment alignment = Alignment::start;
    Direction direction = Direction::automatic;
    bool visible = true;
    bool keeps_spaces = false;
    /// The element is blurred or faded, so nothing in it can be made out until the pointer is on
    /// it.
    bool veiled = false;
    /// The text's colour is transparent. Unlike a veil, another colour ends this.
    bool is_transparent = false;
    /// Holds the colour that the author saw behind the text. Is unset for a picture or gradient.
    std::optional<Colour> backdrop = Colour{0xffffff};
    std::shared_ptr<const std::map<std::string, std::string>> variables;

    // The fields below are not inherited.
    Display display = Display::in_line;
    float width = 0;
    float height = 0;

    /// Returns whether the text is veiled, transparent, too small to read or in the colour of its
    /// backdrop.
    [[nodiscard]] bool is_spoiler() const;
};

[[nodiscard]] Style style_of(const Node& element, const Style& parent, const Stylesheet& sheet);

} // namespace ebbing::html
