#include "desktop/screens/parts/card_view.hpp"

#include "desktop/toolkit/keys.hpp"
#include "render/card_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ebbing::desktop {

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
    answer_top_ = layout.answer_top;
}

void CardView::draw(const Face& face, const CardState& state, const Handlers& handlers) {
    lay_out(face, state);
    const Rect card = reserve(room(), sprite_->drawing.height);
    const auto in_card = [card](Rect part) {
        return Rect{card.x + part.x, card.y + part.y, part.width, part.height};
    };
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
            clickable(spot->target, in_card(place),
                      [follow = handlers.follow, clicked = *spot] { follow(clicked); });
        }
    }
    if (!handlers.pick) {
        return;
    }
    for (std::size_t i = 0; i < options_.size(); ++i) {
        const Option& option = face.options[i];
        if (handlers.strike && std::ranges::count(state.picks, option.id) == 0) {
            const Rect row = in_card(options_[i]);
            const Rect cross{row.right() - theme::control, row.y, theme::control, row.height};
            if (clickable("Rule out " + option.text, cross, [strike = handlers.strike, option] {
                    strike(option);
                }).is_hovering) {
                outline(cross, palette().wrong.ink, theme::corner);
            }
        }
        if (clickable(option.text, in_card(options_[i]), [pick = handlers.pick, option] {
                pick(option);
            }).is_hovering) {
            outline(in_card(options_[i]), palette().accent.ink, theme::corner);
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
}

void CardPreview::show(const Note& note, int ordinal) {
    // The face shuffles its options, so they are put back in their written order.
    Random any_order(0);
    face_ = face_of(note, ordinal, any_order);
    for (std::size_t i = 0; i < face_.options.size(); ++i) {
        face_.options[i] = note.options[i];
        face_.options[i].label = label_of(note.options, i);
    }
    view_.forget();
}

} // namespace ebbing::desktop
