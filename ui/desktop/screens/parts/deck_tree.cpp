#include "desktop/screens/parts/deck_tree.hpp"

#include "base/text.hpp"
#include "desktop/toolkit/keys.hpp"
#include "desktop/toolkit/text.hpp"
#include "model/deck.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

std::string last_level(const std::string& deck) {
    return deck.empty() ? "All decks" : deck_levels(deck).back();
}

} // namespace

DeckTree::DeckTree(App& app) : app_(&app) {
    const std::string saved = app.preference("folded-decks");
    for (const std::string_view deck : text::words(saved, "\n")) {
        folded_.emplace(deck);
    }
}

void DeckTree::show(std::vector<std::string> decks, std::string_view wanted) {
    decks_ = std::move(decks);
    shown_.clear();
    std::erase_if(folded_, [wanted](const std::string& folded) {
        return folded != wanted && is_within(wanted, folded);
    });
    std::size_t cursor = rows_.cursor_row();
    for (std::size_t index = 0; index < decks_.size(); ++index) {
        const std::string& deck = decks_[index];
        const auto hides_it = [&deck](const std::string& folded) {
            return folded != deck && is_within(deck, folded);
        };
        if (std::ranges::any_of(folded_, hides_it)) {
            continue;
        }
        if (deck == wanted) {
            cursor = shown_.size();
        }
        shown_.push_back(index);
    }
    rows_.reset(shown_.size(), cursor);
}

bool DeckTree::has_children(std::size_t index) const {
    return !decks_[index].empty() && index + 1 < decks_.size() &&
           is_within(decks_[index + 1], decks_[index]);
}

void DeckTree::toggle(const std::string& deck) {
    if (folded_.erase(deck) == 0) {
        folded_.insert(deck);
    }
    show(decks_, deck);
    if (app_ != nullptr) {
        app_->set_preference("folded-decks", text::join({folded_.begin(), folded_.end()}, "\n"));
    }
}

void DeckTree::draw_row(std::size_t index, const Options& options) {
    const std::string& deck = decks_[index];
    const std::size_t depth = deck.empty() ? 0 : deck_levels(deck).size() - 1;
    std::vector<Width> widths{share()};
    widths.insert(widths.end(), options.widths.begin(), options.widths.end());
    Columns columns(widths, theme::gap);
    {
        const Inset level(theme::indent * static_cast<float>(depth), 0);
        const auto fold = [this, deck, moved = options.moved] {
            toggle(deck);
            moved();
        };
        fold_arrow(deck,
                   has_children(index) ? std::optional(!folded_.contains(deck)) : std::nullopt,
                   fold);
        same_line();
        if (options.draw_mark) {
            options.draw_mark(index);
            same_line();
        }
        line(last_level(deck), depth == 0 ? style::strong : style::body, theme::row);
    }
    options.draw_cells(index, columns);
}

void DeckTree::draw(const Options& options) {
    if (options.takes_keys && !is_empty() && has_children(current_index())) {
        const bool is_folded = folded_.contains(current());
        bind_key(
            is_folded ? "→" : "←", [this] { toggle(current()); },
            is_folded ? "Unfold the deck" : "Fold the deck");
    }
    std::function<void(std::size_t, std::optional<std::size_t>)> drop;
    if (options.dropped) {
        drop = [this, dropped = options.dropped](std::size_t row,
                                                 std::optional<std::size_t> target) {
            // The names are copied, as the move replaces the list.
            dropped(std::string(decks_[shown_[row]]), target ? decks_[shown_[*target]] : "");
        };
    }
    rows_.draw({.name_of = [this](std::size_t row) { return last_level(decks_[shown_[row]]); },
                .draw_row = [&](std::size_t row) { draw_row(shown_[row], options); },
                .moved = options.moved,
                .opened = options.opened,
                .opens_at_once = options.opens_at_once,
                .takes_keys = options.takes_keys,
                .menu = options.menu,
                .dropped = drop});
}

} // namespace ebbing::desktop
