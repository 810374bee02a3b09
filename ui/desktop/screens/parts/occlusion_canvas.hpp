#pragma once

#include "api/editor.hpp"
#include "desktop/toolkit/menu.hpp"

namespace ebbing::desktop {

/// A picture on which boxes are drawn and removed, with the mouse or with a frame that keys move.
class OcclusionCanvas {
public:
    using Act = std::function<void(const EditorAction&)>;

    void draw(const Image& picture, const Act& act);

private:
    void lay_out(const Image& picture);
    void follow_mouse(Rect place, const Act& act);
    void bind_keys(const Act& act);
    bool move_frame(const Key& key);

    std::optional<Sprite> sprite_;
    /// The picture's own place in the sprite.
    Rect area_;
    std::tuple<Image, float, int> laid_out_for_;
    /// The box that is being dragged out, or that the keys have set.
    std::optional<anki::OcclusionBox> frame_;
    std::optional<Mask::Point> dragged_from_;
    Mask::Point menu_at_;
    bool has_keyboard_ = false;
};

} // namespace ebbing::desktop
