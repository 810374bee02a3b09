#include "desktop/screens/parts/card_pane.hpp"

#include "base/text.hpp"
#include "desktop/screens/parts/card_history.hpp"
#include "desktop/toolkit/text.hpp"
#include "model/deck.hpp"

#include <algorithm>
#include <utility>

namespace ebbing::desktop {

void CardPane::show(App& app, std::optional<CardKey> card) {
    is_new_card_ = !details_ || details_->card.key != card;
    details_ = card ? app.details_of(*card) : std::nullopt;
    if (details_) {
        history_ = app.history_of(*card);

        preview_.show(details_->note, details_->card.id.ordinal);
    }
}

void CardPane::draw(const MenuEntries& menu) {
    if (!details_) {
        return;
    }
    const ScrollArea area("card", ScrollArea::Keys::control_arrows);
    if (std::exchange(is_new_card_, false)) {
        scroll_to_top();
    }
    preview_.draw(menu);
    bind_key("Ctrl+C", [this] { preview_.copy(); }, "Copy");
    const Inset inside(theme::tight, theme::tight);
    std::string place = deck_title(deck_of(details_->note, details_->card.id.ordinal));
    text::append(place, "  ·  ", text::join(details_->note.tags, "  "));
    gap(theme::inset);
    paragraph(place, style::small);
    gap(theme::inset);
    draw_history(history_);
}

} // namespace ebbing::desktop
