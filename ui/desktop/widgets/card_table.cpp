#include "desktop/widgets/card_table.hpp"

#include "desktop/widgets/controls.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::desktop {
namespace {

struct Heading {
    SortBy by{};
    std::string_view name;
    float width = 0;
    /// The narrowest table that shows it.
    float least = 0;
};

constexpr auto headings = std::to_array<Heading>({{SortBy::question, "Question"},
                                                  {SortBy::deck, "Deck", 130, 480},
                                                  {SortBy::due, "Due", 104},
                                                  {SortBy::interval, "Interval", 76, 640},
                                                  {SortBy::ease, "Ease", 60, 720},
                                                  {SortBy::lapses, "Lapses", 72, 720}});

/// Where each column lies in a row; with no width, if there is no room for it.
std::array<Rect, headings.size()> columns_in(Rect row) {
    std::array<Rect, headings.size()> places{};
    float right = row.right();
    for (std::size_t i = headings.size() - 1; i > 0; --i) {
        const float width = row.width >= headings.at(i).least ? headings.at(i).width : 0;
        places.at(i) = {right -= width, row.y, std::max(0.0F, width - 10), row.height};
    }
    places[0] = {row.x + 10, row.y, right - row.x - 24, row.height};
    return places;
}

std::string due_words(const Schedule& schedule, Day today) {
    return schedule.suspended                                     ? "Suspended"
           : schedule.buried_until > today                        ? "Buried"
           : !schedule.due                                        ? "New"
           : schedule.due == today || schedule.repeat_on == today ? "Today"
           : schedule.due == today + Days{1}                      ? "Tomorrow"
                                                                  : to_string(*schedule.due);
}

} // namespace

void CardTable::show(Cards cards, bool keeps_place) {
    Cards selected = keeps_place ? selection() : Cards{};
    std::ranges::sort(selected);
    const auto same = std::ranges::find(cards, current());
    const std::size_t cursor = !keeps_place          ? 0
                               : same != cards.end() ? same - cards.begin()
                                                     : rows.cursor();
    cards_ = std::move(cards);
    cells_.clear();
    rows.reset(cards_.size(), cursor);
    for (std::size_t i = 0; i < cards_.size() && selected.size() > 1; ++i) {
        if (std::ranges::binary_search(selected, cards_[i])) {
            rows.select(i);
        }
    }
}

std::optional<CardKey> CardTable::current() const {
    return cards_.empty() ? std::nullopt : std::optional(cards_[rows.cursor()]);
}

Cards CardTable::selection() const {
    Cards chosen;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        if (rows.is_selected(i)) {
            chosen.push_back(cards_[i]);
        }
    }
    return chosen;
}

void CardTable::sort_by(SortBy column) {
    order = {column, column == order.by && !order.descending};
}

const CardTable::Cells& CardTable::cells_of(CardKey card) {
    constexpr std::size_t most_kept = 400;
    if (cells_.size() > most_kept) {
        cells_.clear();
    }
    const auto [entry, is_new] = cells_.try_emplace(card);
    if (const auto details = is_new ? details_of(collection_, card) : std::nullopt) {
        const Schedule& state = details->card.schedule;
        const int ordinal = details->card.id.ordinal;
        const std::vector<std::string> levels = deck_levels(deck_of(details->note, ordinal));
        entry->second = {question_of(details->note, ordinal, 160),
                         levels.empty() ? "" : levels.back(),
                         details->deleted            ? "Deleted"
                         : is_blocked(details->note) ? "Needs a fix"
                                                     : due_words(state, collection_.today()),
                         state.due ? fmt::format("{} d", state.memory.interval.count()) : "",
                         state.due ? fmt::format("{:.2f}", state.memory.ease / 100.0) : "",
                         state.lapses > 0 ? std::to_string(state.lapses) : ""};
    }
    return entry->second;
}

void CardTable::draw(Canvas& canvas, Rect panel, const Action& sorted, const Action& clicked,
                     const Action& opened) {
    const render::Palette& palette = canvas.palette();
    draw_panel(canvas, panel);
    const Rect head{panel.x + 6, panel.y + 4, panel.width - 20, 32};
    const auto places = columns_in(head);
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Heading& heading = headings.at(i);
        if (places.at(i).width > 0) {
            const bool hovered = canvas.hit(places.at(i), [this, sorted, by = heading.by] {
                sort_by(by);
                sorted();
            });
            const bool is_sorted = order.by == heading.by;
            canvas.text(
                places.at(i),
                fmt::format("{}{}", heading.name,
                            !is_sorted         ? ""
                            : order.descending ? " ↓"
                                               : " ↑"),
                {13, is_sorted || hovered ? palette.accent.ink : palette.dim, Weight::semibold});
        }
    }
    canvas.fill({panel.x + 1, head.bottom(), panel.width - 2, 1}, palette.line);
    rows.draw(
        canvas, {head.x, head.bottom() + 3, head.width, panel.bottom() - head.bottom() - 9},
        [&](std::size_t row, Rect place) {
            const Cells& cells = cells_of(cards_[row]);
            const auto columns = columns_in(place);
            for (std::size_t i = 0; i < columns.size(); ++i) {
                if (columns.at(i).width > 0 && !cells.at(i).empty()) {
                    canvas.text(columns.at(i), cells.at(i),
                                {14, i == 0 ? palette.text : palette.dim});
                }
            }
        },
        clicked, opened);
}

} // namespace ebbing::desktop
