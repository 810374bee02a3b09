#include "desktop/toolkit/paint.hpp"

#include "desktop/platform/imgui_compat.hpp"

#include <algorithm>
#include <cmath>

namespace ebbing::desktop {
namespace {

/// A tall drawing is painted in strips, so that only what is on screen takes memory.
constexpr int tile_rows = 512;
/// Glyphs may overhang a drawing's sides by this many pixels.
constexpr int tile_margin = 3;

ImRect in_units(Rect place) {
    const Surface& surface = Surface::current();
    return {surface.units(place.x), surface.units(place.y), surface.units(place.right()),
            surface.units(place.bottom())};
}

bool is_mouse_dragged() {
    return ImGui::IsMouseDragging(ImGuiMouseButton_Left, Surface::current().units(theme::tight));
}

struct ButtonState {
    bool is_clicked = false;
    bool is_hovered = false;
    bool is_held = false;
};

ButtonState behave_as_button(std::string_view name, Rect place) {
    Surface& surface = Surface::current();
    surface.drawn.push_back(
        {.name = std::string(name), .place = place, .clip = visible_area(), .is_control = true});
    const ImGuiID id = surface.id_for(name);
    ButtonState state;
    if (ImGui::ItemAdd(in_units(place), id)) {
        state.is_clicked =
            ImGui::ButtonBehavior(in_units(place), id, &state.is_hovered, &state.is_held);
    }
    return state;
}

} // namespace

Point cursor() {
    const Surface& surface = Surface::current();
    const ImVec2 place = ImGui::GetCursorScreenPos();
    return {surface.points(place.x), surface.points(place.y)};
}

Rect reserve(float width, float height) {
    const Surface& surface = Surface::current();
    const Point corner = cursor();
    ImGui::Dummy({surface.units(width), surface.units(height)});
    return {corner.x, corner.y, width, height};
}

Rect inset(Rect place, float x, float y) {
    return {place.x + x, place.y + y, place.width - 2 * x, place.height - 2 * y};
}

Rect centred(Rect place, float height) {
    return inset(place, 0, (place.height - height) / 2);
}

Rect visible_area() {
    const Surface& surface = Surface::current();
    const ImRect clip = ImGui::GetCurrentWindow()->ClipRect;
    return {surface.points(clip.Min.x), surface.points(clip.Min.y), surface.points(clip.GetWidth()),
            surface.points(clip.GetHeight())};
}

void fill(Rect place, Colour colour, float radius, float opacity) {
    const ImRect box = in_units(place);
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, packed(colour, opacity),
                                              Surface::current().units(radius));
}

void outline(Rect place, Colour colour, float radius) {
    const Surface& surface = Surface::current();
    const float width = std::max(surface.units(theme::hair), 1 / surface.pixels_per_unit());
    // Dear ImGui centres a line half a unit inside the rectangle, so a thicker one would spill.
    ImRect box = in_units(place);
    box.Expand((1 - width) / 2);
    ImGui::GetWindowDrawList()->AddRect(box.Min, box.Max, packed(colour), surface.units(radius), 0,
                                        width);
}

void paint(Sprite& sprite, Point corner) {
    Surface& surface = Surface::current();
    if (!surface.is_painted() || !surface.host.can_paint()) {
        return;
    }
    const Rect visible = visible_area();
    const auto row_at = [&](float y) {
        return static_cast<int>(std::ceil((y - corner.y) * surface.scale()));
    };
    const int first_tile = std::max(0, row_at(visible.y) - 1) / tile_rows;
    const int end_row = row_at(std::min(visible.bottom(), corner.y + sprite.drawing.height));
    std::erase_if(sprite.tiles, [&](const auto& tile) {
        return tile.first < first_tile - 1 || (tile.first - 1) * tile_rows > end_row;
    });
    if (corner.y + sprite.drawing.height < visible.y) {
        return;
    }

    const auto units = [&](int pixels) {
        return static_cast<float>(pixels) / surface.pixels_per_unit();
    };
    for (int index = first_tile; index * tile_rows < end_row; ++index) {
        std::shared_ptr<Texture>& tile = sprite.tiles[index];
        if (!tile) {
            tile = std::make_shared<Texture>(render::paint(
                sprite.drawing, surface.scale(), index * tile_rows, tile_rows, tile_margin));
        }
        const ImVec2 from{surface.units(corner.x) - units(tile_margin),
                          surface.units(corner.y) + units(index * tile_rows)};
        const ImVec2 to{from.x + units(tile->width), from.y + units(tile->height)};
        ImGui::GetWindowDrawList()->AddImage(texture_id(tile->name), from, to);
        surface.hold(tile);
    }
}

float text_width(std::string_view words, const Style& style) {
    return std::ceil(Surface::current().shaped(words, style, Surface::Fit::whole).drawing.width);
}

void record_for_tests(std::string_view words, Rect place, bool is_cut) {
    if (words.empty()) {
        return;
    }
    // Only the main window stays at the back when it is clicked.
    const bool floats = (ImGui::GetCurrentWindow()->RootWindow->Flags &
                         ImGuiWindowFlags_NoBringToFrontOnFocus) == 0;
    Surface::current().drawn.push_back({.name = std::string(words),
                                        .place = place,
                                        .clip = visible_area(),
                                        .is_cut = is_cut,
                                        .floats = floats});
}

float paint_line(Rect place, std::string_view words, const Style& style, Align align) {
    Surface& surface = Surface::current();
    // A place may be a pixel short of what was asked for, through rounding.
    const bool is_cut = text_width(words, style) > place.width + 2 * theme::hair;
    Sprite& sprite = is_cut ? surface.shaped(words, style, Surface::Fit::cut, place.width)
                            : surface.shaped(words, style, Surface::Fit::whole);
    Rect taken = centred(place, sprite.drawing.height);
    taken.width = sprite.drawing.width;
    if (align != Align::left) {
        const float spare = place.width - taken.width;
        taken.x += align == Align::centre ? spare / 2 : spare;
    }
    paint(sprite, {taken.x, taken.y});
    record_for_tests(words, taken, is_cut);
    return taken.width;
}

bool is_hovered(Rect place) {
    const ImRect box = in_units(place);
    return ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
           ImGui::IsMouseHoveringRect(box.Min, box.Max);
}

bool is_right_clicked(Rect place) {
    return is_hovered(place) && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
}

bool is_mouse_pressed() {
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

Point mouse_place() {
    const Surface& surface = Surface::current();
    return {surface.points(ImGui::GetIO().MousePos.x), surface.points(ImGui::GetIO().MousePos.y)};
}

Pointer clickable(std::string_view name, Rect place, Action action) {
    Surface& surface = Surface::current();
    const ButtonState state = behave_as_button(name, place);
    if (state.is_clicked && !surface.is_second_click()) {
        surface.post_click(std::move(action));
    }
    if (state.is_hovered) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return {state.is_hovered, state.is_held && is_mouse_dragged()};
}

std::optional<Press> pressable(std::string_view name, Rect place) {
    const Surface& surface = Surface::current();
    if (!behave_as_button(name, place).is_held || surface.is_second_click()) {
        return std::nullopt;
    }
    const ImGuiIO& input = ImGui::GetIO();
    return Press{.at = mouse_place(),
                 .is_new = is_mouse_pressed(),
                 .is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
                 .is_dragged = is_mouse_dragged(),
                 .shift = input.KeyShift,
                 .control = input.KeyCtrl};
}

Clip::Clip(Rect place) {
    const ImRect box = in_units(place);
    ImGui::PushClipRect(box.Min, box.Max, true);
}

Clip::~Clip() {
    ImGui::PopClipRect();
}

} // namespace ebbing::desktop
