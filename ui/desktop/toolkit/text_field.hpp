#pragma once

#include "desktop/toolkit/completion.hpp"
#include "desktop/toolkit/menu.hpp"
#include "desktop/toolkit/paint.hpp"
#include "render/editable.hpp"

namespace ebbing::desktop {

struct FieldOptions {
    /// The name of the control. An empty field shows the placeholder.
    std::string name;
    std::string placeholder;
    float least_height = theme::control;
    Completion* completion = nullptr;
    /// It follows each change that a key or a suggestion makes.
    Action changed = [] {};
    /// It follows a click in the field.
    Action clicked = [] {};
    /// It is offered each key before the field is.
    KeyHandler first_handler;
    /// If it is set, it gets a picture that is pasted.
    std::function<void(const std::string&)> picture_pasted;
};

/// A box to type in, in any script. Pango lays its text out, which Dear ImGui's own box cannot do.
class TextField : public TextBuffer {
public:
    using TextBuffer::TextBuffer;

    /// Replaces the text, and forgets its undo. The field keeps the focus if it has it.
    void reset(std::string_view words);
    /// The field takes the focus when it is next drawn.
    void focus() { wants_focus_ = true; }
    /// The field gives the focus up when it is next drawn.
    void blur() { wants_focus_ = false; }
    /// Whether it had the focus when it was last drawn, or has asked for it since.
    [[nodiscard]] bool is_focused() const { return wants_focus_.value_or(had_focus_); }

    void draw(const FieldOptions& options);

private:
    /// Each field has a number of its own, which stays the same if the field is moved in memory.
    static int next_number();

    void follow_focus();
    void lay_out(float width);
    void follow_pointer(const Press& press, Point origin);
    void paint_contents(Rect place, Point origin, std::string_view placeholder);
    bool take(const Key& key, Host& host, const FieldOptions& options);
    bool edit(const Key& key);
    bool take_shortcut(const Key& key, Host& host, const FieldOptions& options);
    void copy(Host& host) const;
    void paste(Host& host, const FieldOptions& options);
    [[nodiscard]] Buttons menu(const FieldOptions& options);
    /// Returns the caret's place in the layout, which has any composition in it.
    [[nodiscard]] Rect caret_bar() const;
    [[nodiscard]] std::optional<std::size_t> destination(const Key& key) const;

    int number_ = next_number();
    std::optional<bool> wants_focus_;
    bool had_focus_ = false;
    bool shows_caret_next_ = false;
    /// How far a long line has been moved left to keep the caret in view.
    float shift_ = 0;
    /// What the input method is composing at the caret.
    Composition composition_;
    /// The text or HTML, the width and the theme that the layout was made for.
    std::tuple<std::string, float, int> laid_out_for_;
    std::optional<render::EditableText> layout_;
    std::optional<Sprite> sprite_;
};

} // namespace ebbing::desktop
