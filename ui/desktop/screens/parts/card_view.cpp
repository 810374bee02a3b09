#include "desktop/screens/parts/card_view.hpp"

#include "desktop/toolkit/keys.hpp"
#include "render/card_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ebbing::desktop {
namespace {

Rect in_card(Rect card, Rect part) {
    return {card.x + part.x, card.y + part.y, part.width, part.height};
}

bool is_pressed_elsewhere() {
    return !Surface::current().menu && is_mouse_pressed();
}

} // namespace

void CardView::lay_out(const Face& face, const CardState& state) {
    Surface& surface = Surface::current();
    std::tuple wanted{state, std::floor(room()), surface.theme_edition()};
    if (sprite_ && laid_out_for_ == wanted) {
        return;
    }
    laid_out_for_ = std::move(wanted);
    render::CardLayout layout =
        render::layout_card(surface.setter, face, state, std::floor(room()));
    sprite_.emplace(std::move(layout.drawing));
    options_ = std::move(layout.options);
    selection_.reset();
    answer_top_ = layout.answer_top;
}

void CardView::draw(const Face& face, const CardState& state, const Handlers& handlers) {
    lay_out(face, state);
    const Rect card = reserve(room(), sprite_->drawing.height);

    paint(*sprite_, {card.x, card.y});
    record_for_tests(state.revealed ? face.answered_question.text + "\n" + face.back.text
                                    : face.question.text,
                     card);
    if (std::exchange(shows_answer_next_, false)) {
        scroll_into_view(card.y + answer_top_ - theme::wide_gap, card.bottom() + theme::control);
    }
    // A hint is a hotspot only until it is opened.
    has_closed_hint_ = false;
    for (const auto& [place, item] : sprite_->drawing.items) {
        const auto* spot = std::get_if<render::Hotspot>(&item);
        if (spot != nullptr && handlers.follow) {
            has_closed_hint_ = has_closed_hint_ || spot->kind == render::Hotspot::Kind::hint;
            clickable(spot->target, in_card(card, place),
                      [follow = handlers.follow, clicked = *spot] { follow(clicked); });
        }
    }
    if (handlers.pick) {
        draw_options(face, state, handlers, card);
    }
    follow_selection(card);
    open_menu_on(card, this);
    fill_menu(this, [&] {
        Buttons entries = handlers.menu ? handlers.menu() : Buttons{};
        entries.insert(entries.begin(), {"Copy", "Ctrl+C", [this] { copy(); }});
        return entries;
    });
}

void CardView::copy() const {
    if (sprite_) {
        const render::Drawing& drawing = sprite_->drawing;
        Surface::current().host.set_clipboard(
            render::selected_text(drawing, selection_.value_or(render::all_text(drawing))));
    }
}

void CardView::follow_selection(Rect card) {
    const render::Drawing& drawing = sprite_->drawing;
    const std::optional<Press> press = pressable("The card", card);
    if (press && (press->is_new || press->is_dragged)) {
        const Point point{press->at.x - card.x, press->at.y - card.y};
        const render::TextPlace place = render::place_near(drawing, point);
        if (press->is_double) {
            selection_ = render::word_near(drawing, point);
        } else if (selection_ && (!press->is_new || press->shift)) {
            selection_->caret = place;
        } else {
            selection_ = {place, place};
        }
    } else if (!press && selection_ &&
               (selection_->anchor == selection_->caret || is_pressed_elsewhere())) {
        selection_.reset();
    }
    if (!selection_) {
        return;
    }
    bind_key("Ctrl+C", [this] { copy(); }, "Copy");
    for (const Rect part : render::cover(drawing, *selection_)) {
        fill(in_card(card, part), palette().accent.ink, 0, theme::selection);
    }
}

void CardView::draw_options(const Face& face, const CardState& state, const Handlers& handlers,
                            Rect card) const {
    for (std::size_t i = 0; i < options_.size(); ++i) {
        const Option& option = face.options[i];
        if (handlers.strike && std::ranges::count(state.picks, option.id) == 0) {
            const Rect row = in_card(card, options_[i]);
            const Rect cross{row.right() - theme::control, row.y, theme::control, row.height};
            if (clickable("Rule out " + option.text, cross, [strike = handlers.strike, option] {
                    strike(option);
                }).is_hovering) {
                outline(cross, palette().wrong.ink, theme::corner);
            }
        }
        if (clickable(option.text, in_card(card, options_[i]), [pick = handlers.pick, option] {
                pick(option);
            }).is_hovering) {
            outline(in_card(card, options_[i]), palette().accent.ink, theme::corner);
        }
    }
}

void bind_option_keys(const Face& face, const std::function<void(const Option&)>& pick) {
    const auto handler = [&face, pick](const Key& key) {
        const Option* option =
            key.control || key.repeat ? nullptr : option_for_key(face, key.symbol);
        if (option != nullptr) {
            // The pick may replace the face, so the option is copied first.
            pick(Option(*option));
        }
        return option != nullptr;
    };
    bind_handler(handler, "A letter or digit", "Pick an option");
    Surface::current().bindings.back().is_answer = true;
}

void CardPreview::show(const Note& note, int ordinal) {
    face_ = written_face(note, ordinal);
    view_.forget();
}

} // namespace ebbing::desktop
