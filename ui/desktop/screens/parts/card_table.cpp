#include "desktop/screens/parts/card_table.hpp"

#include "desktop/screens/parts/flags.hpp"
#include "desktop/toolkit/keys.hpp"
#include "desktop/toolkit/text.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::desktop {
namespace {

struct Heading {
    SortBy by{};
    std::string_view name;
    Width width;
};

constexpr auto headings =
    std::to_array<Heading>({{SortBy::question, "Question", share()},
                            {SortBy::deck, "Deck", fixed(theme::name_column)},
                            {SortBy::due, "Due", fixed(theme::date_column)},
                            {SortBy::interval, "Interval", fixed(theme::figure_column)},
                            {SortBy::ease, "Ease", fixed(theme::figure_column)},
                            {SortBy::lapses, "Lapses", fixed(theme::figure_column)}});

/// Returns the indexes of the columns that leave the question enough room.
std::vector<std::size_t> columns_that_fit() {
    constexpr auto by_importance = std::to_array<std::size_t>({2, 1, 3, 4, 5});
    std::vector<std::size_t> columns{0};
    float left = room();
    for (const std::size_t column : by_importance) {
        left -= headings.at(column).width.value + theme::gap;
        if (left > 2 * theme::name_column) {
            columns.push_back(column);
        }
    }
    std::ranges::sort(columns);
    return columns;
}

/// Draws one row of the table, by calling `draw_cell` for each of these columns.
void draw_cells(const std::vector<std::size_t>& shown,
                const std::function<void(std::size_t)>& draw_cell) {
    std::vector<Width> widths;
    widths.reserve(shown.size());
    for (const std::size_t column : shown) {
        widths.push_back(headings.at(column).width);
    }
    Columns columns(widths, theme::gap);
    for (const std::size_t column : shown) {
        if (column > 0) {
            columns.next();
        }
        draw_cell(column);
    }
}

} // namespace

void CardTable::show(Cards cards, bool keeps_place) {
    Cards selected;
    std::size_t cursor = 0;
    if (keeps_place) {
        selected = selection();
        const auto same = std::ranges::find(cards, current());
        cursor = same != cards.end() ? same - cards.begin() : rows_.cursor_row();
    }
    cards_ = std::move(cards);
    cells_.clear();
    rows_.reset(cards_.size(), cursor);
    if (selected.size() < 2) {
        return;
    }
    std::ranges::sort(selected);
    for (std::size_t row = 0; row < cards_.size(); ++row) {
        if (std::ranges::binary_search(selected, cards_[row])) {
            rows_.select(row);
        }
    }
}

std::optional<CardKey> CardTable::current() const {
    return cards_.empty() ? std::nullopt : std::optional(cards_[rows_.cursor_row()]);
}

Cards CardTable::selection() const {
    Cards chosen;
    for (std::size_t row = 0; row < cards_.size(); ++row) {
        if (rows_.is_selected(row)) {
            chosen.push_back(cards_[row]);
        }
    }
    return chosen;
}

void CardTable::sort_by(SortBy column) {
    order_ = {.by = column, .descending = column == order_.by && !order_.descending};
}

const CardTable::Cells& CardTable::cells_of(CardKey card) {
    constexpr std::size_t most_kept = 400;
    constexpr std::size_t longest_question = 160;
    if (cells_.size() > most_kept) {
        cells_.clear();
    }
    const auto [entry, is_new] = cells_.try_emplace(card);
    const std::optional<CardDetails> details = is_new ? app_.details_of(card) : std::nullopt;
    if (details) {
        const Schedule& schedule = details->card.schedule;
        const int ordinal = details->card.id.ordinal;
        const std::vector<std::string> levels = deck_levels(deck_of(details->note, ordinal));
        entry->second.flag = details->flag;
        entry->second.texts = {
            question_of(details->note, ordinal, longest_question),
            levels.empty() ? "" : levels.back(),
            due_words(*details, app_.today()),
            schedule.due ? fmt::format("{} d", schedule.memory.interval.count()) : "",
            schedule.due ? fmt::format("{:.2f}", schedule.memory.ease / 100.0) : "",
            schedule.lapses > 0 ? std::to_string(schedule.lapses) : ""};
    }
    return entry->second;
}

void CardTable::draw_heads(const std::vector<std::size_t>& columns, const Action& sorted) {
    const Inset inside(theme::gap, theme::gap);
    draw_cells(columns, [&](std::size_t column) {
        const Heading& heading = headings.at(column);
        const Rect place = reserve(room(), theme::low_row);
        const bool hovered = clickable(heading.name, place, [this, sorted, by = heading.by] {
                                 sort_by(by);
                                 sorted();
                             }).is_hovering;
        std::string name(heading.name);
        if (order_.by == heading.by) {
            name += order_.descending ? " ↓" : " ↑";
        }
        paint_line(place, name,
                   style::label.in(order_.by == heading.by || hovered ? Ink::accent : Ink::dim));
    });
}

void CardTable::draw(const Handlers& handlers) {
    const Panel panel({.padding = theme::gap, .fills = true});
    const Inset beside_bar(0, theme::gap);
    const std::vector<std::size_t> columns = columns_that_fit();
    draw_heads(columns, handlers.sorted);
    rule();
    if (handlers.takes_keys) {
        const auto sort_by_later = [this, sorted = handlers.sorted](std::size_t steps) {
            sort_by(static_cast<SortBy>((static_cast<std::size_t>(order_.by) + steps) %
                                        names_of(SortBy{}).size()));
            sorted();
        };
        bind_key("Shift+O", [sort_by_later] { sort_by_later(0); }, "Reverse the order");
        bind_key("O", [sort_by_later] { sort_by_later(1); }, "Sort by the next column");
        explain_key("Shift+↑ ↓, or a drag", "Select several cards");
    }
    const auto draw_row = [&](std::size_t row) {
        const Cells& cells = cells_of(cards_[row]);
        draw_cells(columns, [&cells](std::size_t column) {
            if (column == 0) {
                draw_flag(cells.flag, theme::row);
            }
            line(cells.texts.at(column), style::cell.in(column == 0 ? Ink::text : Ink::dim),
                 theme::row);
        });
    };
    const ScrollArea area("cards", ScrollArea::Keys::none, theme::tight);
    rows_.draw({.name_of = [this](std::size_t row) { return cells_of(cards_[row]).texts.front(); },
                .draw_row = draw_row,
                .moved = handlers.moved,
                .opened = handlers.opened,
                .takes_keys = handlers.takes_keys,
                .menu = handlers.menu});
}

} // namespace ebbing::desktop
