#pragma once

#include "desktop/toolkit/surface.hpp"

namespace ebbing::desktop {

// Painting and hit tests at places in the window, for the toolkit's own parts. Screens use the
// layout and the controls, and name no place.

/// Returns where the next item goes.
[[nodiscard]] Point cursor();
/// Takes room for an item at the cursor, and returns its place.
Rect reserve(float width, float height);
[[nodiscard]] Rect inset(Rect place, float x, float y);
/// Returns a place of this height in the middle of another.
[[nodiscard]] Rect centred(Rect place, float height);

void fill(Rect place, Colour colour, float radius = 0, float opacity = 1);
void outline(Rect place, Colour colour, float radius);
void paint(Sprite& sprite, Point corner);

enum class Align { left, centre, right };

[[nodiscard]] float text_width(std::string_view words, const Style& style);
/// Paints one line in the middle of the place's height, cut to its width. Returns the width that it
/// took.
float paint_line(Rect place, std::string_view words, const Style& style, Align align = Align::left);
/// Notes that a text was drawn, for the tests.
void record_for_tests(std::string_view words, Rect place, bool is_cut = false);

[[nodiscard]] bool is_hovered(Rect place);
[[nodiscard]] bool is_right_clicked(Rect place);
[[nodiscard]] Point mouse_place();
/// Whether the left button went down in this very frame, anywhere.
[[nodiscard]] bool is_mouse_pressed();
struct Pointer {
    bool is_hovering = false;
    /// The button went down on the control, and the mouse has moved since.
    bool is_dragging = false;
};

/// Makes a place a control, whose action runs after a click. Where two overlap, the first wins.
Pointer clickable(std::string_view name, Rect place, Action action);

/// The mouse button is down on a control.
struct Press {
    Point at;
    /// It went down in this very frame.
    bool is_new = false;
    bool is_double = false;
    bool is_dragged = false;
    bool shift = false;
    bool control = false;
};

/// Makes a place a control that follows the mouse for as long as the button is down.
[[nodiscard]] std::optional<Press> pressable(std::string_view name, Rect place);

/// Hides whatever is painted outside a place, for as long as it lives.
class Clip {
public:
    explicit Clip(Rect place);
    Clip(const Clip&) = delete;
    Clip& operator=(const Clip&) = delete;
    ~Clip();
};

/// Returns the part of the window in which painting shows now.
[[nodiscard]] Rect visible_area();

} // namespace ebbing::desktop
