#pragma once

#include "content/prompt.hpp"
#include "desktop/toolkit/layout.hpp"
#include "desktop/toolkit/menu.hpp"
#include "render/selection.hpp"

namespace ebbing::desktop {

/// A card's face, laid out once for each state and width.
class CardView {
public:
    struct Handlers {
        /// If it is set, the options can be clicked.
        std::function<void(const Option&)> pick;
        /// It follows a click on an option's cross.
        std::function<void(const Option&)> strike;
        /// It follows a click on a link, a sound or a hint.
        std::function<void(const render::Hotspot&)> follow;
        /// A right click offers these, after Copy.
        MenuEntries menu;
    };

    /// Call this when the face has changed.
    void forget() { sprite_.reset(); }
    /// Scrolls to the answer when the card is next drawn.
    void show_answer_next() { shows_answer_next_ = true; }
    [[nodiscard]] bool has_closed_hint() const { return has_closed_hint_; }

    void draw(const Face& face, const CardState& state, const Handlers& handlers = {});
    /// Copies the selected text, or if none is selected, all that the card shows.
    void copy() const;

private:
    void lay_out(const Face& face, const CardState& state);
    void draw_options(const Face& face, const CardState& state, const Handlers& handlers,
                      Rect card) const;
    void follow_selection(Rect card);

    std::optional<Sprite> sprite_;
    std::vector<Rect> options_;
    std::optional<render::Selection> selection_;
    float answer_top_ = 0;
    bool has_closed_hint_ = false;
    bool shows_answer_next_ = false;
    /// The state, width and theme that the sprite was made for.
    std::tuple<CardState, float, int> laid_out_for_;
};

/// Makes each option's letter and digit pick it.
void bind_option_keys(const Face& face, const std::function<void(const Option&)>& pick);

/// A note's card as it looks once it is answered, with its options in their written order.
class CardPreview {
public:
    void show(const Note& note, int ordinal);
    void draw(const MenuEntries& menu = {}) {
        view_.draw(face_, {.revealed = true}, {.menu = menu});
    }
    void copy() const { view_.copy(); }

private:
    Face face_;
    CardView view_;
};

} // namespace ebbing::desktop
