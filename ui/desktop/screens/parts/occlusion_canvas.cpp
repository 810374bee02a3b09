#include "desktop/screens/parts/occlusion_canvas.hpp"

#include <algorithm>
#include <cmath>

namespace ebbing::desktop {

void OcclusionCanvas::lay_out(const Image& picture) {
    Surface& surface = Surface::current();
    std::tuple wanted{picture, std::floor(room()), surface.theme_edition()};
    if (sprite_ && laid_out_for_ == wanted) {
        return;
    }
    laid_out_for_ = std::move(wanted);
    Image stretched = picture;
    stretched.width = room();
    sprite_.emplace(surface.setter.paragraph(Spans{Span{stretched}},
                                             text_style(style::body, palette()), room()));
    area_ = {};
    for (const auto& [place, what] : sprite_->drawing.items) {
        if (std::holds_alternative<std::shared_ptr<const render::Picture>>(what)) {
            area_ = place;
        }
    }
}

void OcclusionCanvas::follow_mouse(Rect place, const Act& act) {
    const Mask::Point at{std::clamp((mouse_place().x - place.x) / place.width, 0.0F, 1.0F),
                         std::clamp((mouse_place().y - place.y) / place.height, 0.0F, 1.0F)};
    if (pressable("The picture", place)) {
        const Mask::Point from = dragged_from_.value_or(at);
        dragged_from_ = from;
        frame_ = {std::min(from.x, at.x), std::min(from.y, at.y), std::abs(at.x - from.x),
                  std::abs(at.y - from.y)};
    } else if (std::exchange(dragged_from_, std::nullopt)) {
        Surface::current().post([act, box = *frame_] { act(editor::AddBox{box}); });
        frame_.reset();
        has_keyboard_ = false;
    }
    open_menu_on(place, this, [this, at] { menu_at_ = at; });
    fill_menu(this, [&] {
        return Buttons{{"Remove this box", "", [this, act] { act(editor::RemoveBox{menu_at_}); }}};
    });
}

bool OcclusionCanvas::move_frame(const Key& key) {
    const float step = key.control ? 0.005F : 0.025F;
    const bool is_across = key.name == KeyName::left || key.name == KeyName::right;
    if (!is_across && key.name != KeyName::up && key.name != KeyName::down) {
        return false;
    }
    const float change = key.name == KeyName::left || key.name == KeyName::up ? -step : step;
    float& start = is_across ? frame_->left : frame_->top;
    float& size = is_across ? frame_->width : frame_->height;
    if (key.shift) {
        size = std::clamp(size + change, std::min(step, 1 - start), 1 - start);
    } else {
        start = std::clamp(start + change, 0.0F, 1 - size);
    }
    return true;
}

void OcclusionCanvas::bind_keys(const Act& act) {
    take_keyboard();
    bind_handler([this](const Key& key) { return move_frame(key); }, "Arrows",
                 "Move the frame; with Shift, size it");
    const Mask::Point middle{frame_->left + frame_->width / 2, frame_->top + frame_->height / 2};
    buttons(
        {{"Hide this", "Enter", [act, box = *frame_] { act(editor::AddBox{box}); }, Look::plain},
         {"Remove", "Del", [act, middle] { act(editor::RemoveBox{middle}); }},
         {"Done", "Esc",
          [this] {
              has_keyboard_ = false;
              frame_.reset();
          }}},
        Align::left, theme::low_row);
    paragraph("Arrows move the frame, Shift sizes it, and Ctrl takes small steps.", style::small);
}

void OcclusionCanvas::draw(const Image& picture, const Act& act) {
    lay_out(picture);
    const Rect whole = reserve(room(), sprite_->drawing.height);
    paint(*sprite_, {whole.x, whole.y});
    if (area_.width == 0) {
        return;
    }
    const Rect place{whole.x + area_.x, whole.y + area_.y, area_.width, area_.height};
    follow_mouse(place, act);
    if (frame_) {
        const Rect box{place.x + frame_->left * place.width, place.y + frame_->top * place.height,
                       frame_->width * place.width, frame_->height * place.height};
        fill(box, render::light.accent.ink, 0, theme::selection);
        outline(box, render::light.accent.ink, 0);
    }
    gap(theme::gap);
    if (has_keyboard_) {
        return bind_keys(act);
    }
    paragraph("Drag a box over each part to recall. A right click removes one.", style::small);
    buttons({{"Draw with keys", "Ctrl+G",
              [this] {
                  has_keyboard_ = true;
                  frame_ = {0.4F, 0.45F, 0.2F, 0.1F};
              }}},
            Align::left, theme::low_row);
}

} // namespace ebbing::desktop
