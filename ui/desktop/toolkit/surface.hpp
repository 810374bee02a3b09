#pragma once

#include "desktop/platform/host.hpp"
#include "desktop/platform/texture.hpp"
#include "desktop/toolkit/keymap.hpp"
#include "desktop/toolkit/theme.hpp"

#include <functional>
#include <map>

namespace ebbing::desktop {

using render::Point;
using render::Rect;

using Action = std::function<void()>;
/// It says whether it used the key.
using KeyHandler = std::function<bool(const Key&)>;

/// A drawing, with textures for the parts of it that have been on screen.
struct Sprite {
    explicit Sprite(render::Drawing content) : drawing(std::move(content)) {}
    render::Drawing drawing;
    std::map<int, std::shared_ptr<Texture>> tiles;
};

/// The room that a container leaves for what is drawn in it.
struct Bounds {
    /// No gap is left above a block that starts here.
    float top = 0;
    float right = 0;
    float bottom = 0;
};

struct Binding {
    /// These two are for the list of keys, which leaves out a binding that has no meaning.
    std::string keys;
    std::string meaning;
    KeyHandler handler;
    /// It is set if the binding is one command, which the palette can run and give another key.
    Action action;
    std::string usual_keys;
    /// It answers a card, and so comes even before a key that the user has chosen.
    bool is_answer = false;
};

struct MenuEntry {
    std::string label;
    std::string key;
    Action action;
};

struct Menu {
    /// The part of the window that opened it, and that fills it in each frame.
    const void* owner = nullptr;
    Point corner;
    std::optional<std::size_t> cursor;
    std::vector<MenuEntry> entries;
};

/// A text or a control of the last frame, by which a test finds it.
struct Drawn {
    std::string name;
    Rect place;
    /// The part of the window in which it could show.
    Rect clip;
    bool is_control = false;
    /// The text was too long, and ends in an ellipsis.
    bool is_cut = false;
    /// It is in a popup, and so is meant to cover other things.
    bool floats = false;
};

/// Runs Dear ImGui's frames, and keeps what the toolkit needs from one to the next.
///
/// Drawing changes nothing. A frame only says what a click or a key would do, and that is done
/// between frames, when it is safe to change anything. Keys come from the Host's queue and not from
/// Dear ImGui, which looks at the keyboard once a frame and would lose their order.
class Surface {
public:
    Surface(Host& window, render::Typesetter& typesetter) : host(window), setter(typesetter) {}

    /// Returns the surface whose frame is being drawn.
    [[nodiscard]] static Surface& current();

    /// A frame that is not `painted` lays everything out and binds the keys, and costs little.
    void frame(const render::Palette& palette, float scale, bool painted, const Action& draw);
    /// Returns what a click in the last frame asked for, if there was one.
    [[nodiscard]] Action take_click();
    /// Call this when that is done. Another click on the same spot soon after is half of the same
    /// double click, and is ignored, since it would hit whatever has appeared there.
    void end_click();
    /// Gives a key to the field in focus, and then to each binding in the order of drawing.
    bool press(const Key& key);

    // The rest is for the toolkit's own functions.

    /// Converts points to Dear ImGui's units, on a whole pixel, and back.
    [[nodiscard]] float units(float points) const;
    [[nodiscard]] float points(float units) const { return units * pixels_per_unit_ / scale_; }
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] float pixels_per_unit() const { return pixels_per_unit_; }
    [[nodiscard]] bool is_painted() const { return is_painted_; }
    /// It changes with the theme and the scale, and so when kept sprites must be made again.
    [[nodiscard]] int theme_edition() const { return theme_edition_; }

    enum class Fit { whole, cut, wrapped };
    /// Returns shaped text from a cache.
    Sprite& shaped(std::string_view words, const Style& style, Fit fit, float width = 0);
    /// Keeps a texture alive until the frame has been shown.
    void hold(std::shared_ptr<Texture> texture) { textures_.push_back(std::move(texture)); }
    /// Returns an id that is the same in each frame, even where two items share a name.
    [[nodiscard]] unsigned id_for(std::string_view name);

    /// Runs the action after the frame. A frame does what its first click asks, and no more.
    void post(Action action);
    void post_click(Action action);
    [[nodiscard]] bool is_second_click() const { return is_second_click_; }

    Host& host;
    render::Typesetter& setter;
    std::vector<Bounds> bounds;
    std::vector<Binding> bindings;
    std::vector<Drawn> drawn;

    /// Each text field has a number. These are the frame's fields, in the order that Tab follows.
    std::vector<int> fields;
    int focused_field = 0;
    bool is_focus_from_tab = false;
    KeyHandler field_handler;
    /// The caret of the field in focus, for the input method.
    std::optional<Rect> caret;
    Keymap keymap;
    std::optional<Menu> menu;
    /// The last action came from a key, so the pointer may be anywhere.
    bool was_key_last = false;
    /// What was last copied from a note of Anki's, as text and as HTML, which keeps its pictures.
    std::pair<std::string, std::string> copied_html;
    /// It tells one page from the next, so that each starts scrolled to its top.
    int page = 0;
    /// Something will only be in its place in the next frame.
    bool wants_frame = false;

private:
    using TextKey = std::tuple<std::string, render::TextStyle, Fit, float>;
    struct CachedText {
        Sprite sprite;
        int last_frame = 0;
    };

    void begin_frame(const render::Palette& palette, float scale);
    bool move_focus(const Key& key);

    std::map<TextKey, CachedText> texts_;
    std::vector<std::shared_ptr<Texture>> textures_;
    std::map<unsigned, int> uses_of_id_;
    float scale_ = 1;
    float pixels_per_unit_ = 1;
    bool is_painted_ = false;
    int frame_ = 0;
    int theme_edition_ = 0;

    Action click_;
    std::optional<Point> clicked_at_;
    Point last_click_;
    std::chrono::steady_clock::time_point last_click_ended_;
    bool is_second_click_ = false;
};

/// Returns the colours of the frame that is being drawn.
[[nodiscard]] const render::Palette& palette();

} // namespace ebbing::desktop
