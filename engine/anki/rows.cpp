#include "anki/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace ebbing::anki {
namespace {

using std::chrono::seconds;

enum CardType { new_card, learning_card, review_card, relearning_card };
enum Queue { suspended = -1, new_queue, learning_today, review_queue, learning_later };
enum ReviewType { learning, review, relearning, early, manual };

/// A `due` above this is a time in seconds.
constexpr std::int64_t largest_day_number = 1'000'000'000;
constexpr std::int64_t longest_interval = 36'500;
constexpr std::int64_t lowest_factor = 1300;
constexpr std::int64_t highest_factor = 65'535;
/// SM-2 counts this many repetitions for a card that is past its first two steps.
constexpr int graduated = 2;
/// Anki logs an interval in seconds as a negative number, so this step is ten minutes.
constexpr std::int64_t same_day_step = -600;

int bounded(std::int64_t number, std::int64_t highest) {
    return static_cast<int>(std::clamp<std::int64_t>(number, 0, highest));
}

Instant at_milliseconds(std::int64_t count) {
    constexpr std::int64_t year_9999 = 253'370'000'000'000;
    return Instant{Milliseconds{std::clamp<std::int64_t>(count, 0, year_9999)}};
}

Instant at_seconds(std::int64_t count) {
    // The limit keeps the multiplication from overflowing.
    constexpr std::int64_t latest_second = std::int64_t{1} << 40U;
    return at_milliseconds(std::clamp<std::int64_t>(count, 0, latest_second) * 1000);
}

/// Rounds Anki's factor, in thousandths, to an ease in hundredths. Returns `otherwise` below SM-2's
/// range, where the column is empty or holds FSRS's difficulty.
int ease_of(std::int64_t factor, int otherwise) {
    return factor < lowest_factor ? otherwise : (bounded(factor, highest_factor) + 5) / 10;
}

LogEntry entry_of(const ReviewRow& row, const Schedule& before, const Calendar& calendar) {
    constexpr std::int64_t milliseconds_a_day = 86'400'000;
    LogEntry entry{.time = at_milliseconds(row.id),
                   .duration = Milliseconds{bounded(row.time, milliseconds_a_day)},
                   .result = before,
                   .origin =
                       fmt::format("{} {} {} {}", row.ivl, row.last_ivl, row.factor, row.type)};
    entry.day = calendar.day_of(entry.time);
    Schedule& after = entry.result;
    if (row.ease >= 1 && row.ease <= std::ssize(all_grades)) {
        entry.grade = all_grades.at(static_cast<std::size_t>(row.ease - 1));
        if (row.type == early && row.factor == 0) {
            entry.kind = EntryKind::practice;
        } else if (before.last_review == entry.day) {
            entry.kind = EntryKind::repeat;
        } else {
            entry.kind = EntryKind::review;
        }
    }
    if (entry.kind == EntryKind::practice) {
        return entry;
    }
    if (row.type == manual && row.factor == 0) {
        after = {};
        return entry;
    }
    const bool lapsed = row.type == review && entry.grade == Grade::again;
    if (row.ivl > 0) {
        after.phase = Phase::review;
    } else if (lapsed || row.type == relearning) {
        after.phase = Phase::relearning;
    } else {
        after.phase = Phase::learning;
    }
    after.memory = {row.ivl > 0 ? graduated : 0, Days{bounded(row.ivl, longest_interval)},
                    ease_of(row.factor, before.memory.ease)};
    if (lapsed) {
        ++after.lapses;
    }
    after.due = entry.day + after.memory.interval;
    after.last_review = entry.grade ? entry.day : before.last_review;
    return entry;
}

Schedule state_of(const CardRow& card, std::optional<Day> last_answer, const Calendar& calendar,
                  Day first_day) {
    constexpr std::int64_t most_lapses = 1'000'000;
    Schedule state{.lapses = bounded(card.lapses, most_lapses),
                   .suspended = card.queue == suspended};
    // Anki's queues below `suspended` hold buried cards.
    if (const Day back = calendar.day_of(at_seconds(card.mod)) + Days{1};
        card.queue < suspended && back > calendar.day_of(calendar.now)) {
        state.buried_until = back;
    }
    if (card.type < learning_card || card.type > relearning_card) {
        return state;
    }
    state.phase = static_cast<Phase>(card.type);
    state.memory = {card.type == review_card ? graduated : 0,
                    Days{bounded(card.ivl, longest_interval)},
                    ease_of(card.factor, state.memory.ease)};
    constexpr std::int64_t reach = 3 * longest_interval;
    const Day due = card.due > largest_day_number
                        ? calendar.day_of(at_seconds(card.due))
                        : first_day + Days{std::clamp(card.due, -reach, reach)};
    state.due = due;
    // A card that is due on the day of its last answer still owes one that counts.
    if (const Day last = last_answer.value_or(due - state.memory.interval); last < due) {
        state.last_review = std::min(last, calendar.day_of(calendar.now));
    }
    return state;
}

/// Returns the type of review that Anki logs for an answer to a card in this phase.
ReviewType review_type_in(Phase phase) {
    if (phase == Phase::review) {
        return review;
    }
    return phase == Phase::relearning ? relearning : learning;
}

std::int64_t interval_of(const Schedule& state) {
    return state.repeat_on ? same_day_step : state.memory.interval.count();
}

} // namespace

CardProgress progress_of(const CardRow& card, std::span<const ReviewRow> reviews,
                         const Calendar& calendar, Day first_day) {
    CardProgress progress{.flag = static_cast<Flag>(card.flags & flag_bits)};
    Schedule latest;
    for (const ReviewRow& row : reviews) {
        progress.history.push_back(entry_of(row, latest, calendar));
        latest = progress.history.back().result;
    }
    const Instant time = at_seconds(card.mod);
    progress.snapshot = {
        .time = time,
        .day = calendar.day_of(time),
        .kind = EntryKind::snapshot,
        .result = state_of(card, latest.last_review, calendar, first_day),
    };
    // Anki keeps the reviews of a deleted card, and finds them again only under the same card id.
    if (card.type != new_card || card.flags != 0 || !reviews.empty()) {
        progress.snapshot.origin =
            fmt::format("#{} {} {} {} {}", card.id, card.reps, card.left, card.flags, card.data);
    }
    return progress;
}

CardRow card_row(std::span<const LogEntry> log, bool is_held_back, const Calendar& calendar,
                 Day first_day) {
    CardRow card;
    for (const LogEntry& entry : log) {
        if (entry.kind == EntryKind::snapshot && !entry.origin.empty()) {
            std::istringstream kept(entry.origin);
            card.data.clear();
            // Format 1 did not keep the id.
            if (kept.peek() == '#') {
                kept.ignore();
                kept >> card.id;
            }
            kept >> card.reps >> card.left >> card.flags >> std::ws;
            std::getline(kept, card.data, '\0');
        } else if (entry.kind == EntryKind::review || entry.kind == EntryKind::repeat) {
            ++card.reps;
            // Anki's memory of the card is out of date now, and it will work one out again.
            card.data.clear();
            card.left = 1;
        }
        card.mod =
            std::max(card.mod, std::chrono::floor<seconds>(entry.time).time_since_epoch().count());
    }
    const Schedule state = log.empty() ? Schedule{} : log.back().result;
    card.type = static_cast<std::int64_t>(state.phase);
    const bool is_in_steps = card.type == learning_card || card.type == relearning_card;
    if (state.suspended || is_held_back) {
        card.queue = suspended;
    } else if (is_in_steps) {
        card.queue = learning_later;
    } else {
        card.queue = card.type == new_card ? new_queue : review_queue;
    }
    card.reps = std::max<std::int64_t>(card.reps, 0);
    card.lapses = state.lapses;
    card.left = is_in_steps ? std::max<std::int64_t>(card.left, 1) : 0;
    if (state.due) {
        card.due = (*state.due - first_day).count();
        // On import, Anki would not shift such a card's day number to its own calendar.
        if (is_in_steps && card.queue == suspended) {
            const Instant time =
                calendar.zone.instant_of(*state.due, calendar.day_start + std::chrono::hours{1});
            card.due = std::chrono::floor<seconds>(time).time_since_epoch().count();
        }
        card.ivl = state.memory.interval.count();
        card.factor = bounded(state.memory.ease * std::int64_t{10}, highest_factor);
    }
    return card;
}

std::vector<ReviewRow> review_rows(std::span<const LogEntry> log) {
    std::vector<ReviewRow> rows;
    Schedule before;
    for (const LogEntry& entry : log) {
        ReviewRow row{entry.time.time_since_epoch().count(),
                      entry.grade ? static_cast<std::int64_t>(*entry.grade) + 1 : 0,
                      interval_of(entry.result),
                      interval_of(before),
                      bounded(entry.result.memory.ease * std::int64_t{10}, highest_factor),
                      entry.duration.count(),
                      review_type_in(before.phase)};
        if (entry.kind != EntryKind::snapshot && !entry.origin.empty()) {
            std::istringstream(entry.origin) >> row.ivl >> row.last_ivl >> row.factor >> row.type;
            rows.push_back(row);
        } else if (entry.kind == EntryKind::review || entry.kind == EntryKind::repeat) {
            rows.push_back(row);
        }
        before = entry.result;
    }
    return rows;
}

bool is_learning_step(const LogEntry& entry) {
    return entry.grade && entry.origin.ends_with(fmt::format(" {}", static_cast<int>(learning)));
}

void upgrade(CardRow& card, std::span<ReviewRow> reviews) {
    const bool is_in_steps = card.queue == learning_today || card.queue == learning_later;
    if (card.type == review_card && is_in_steps) {
        card.type = relearning_card;
    }
    for (ReviewRow& row : reviews) {
        const bool is_step = row.type == learning || row.type == relearning;
        // The steps had no Hard button, so Good and Easy were buttons 2 and 3.
        const bool is_good_or_easy = row.ease == 2 || row.ease == 3;
        if (is_step && is_good_or_easy) {
            ++row.ease;
        }
    }
}

} // namespace ebbing::anki
