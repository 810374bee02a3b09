#pragma once

#include "model/card.hpp"

#include <span>

/// Converts between Anki's rows of cards and reviews and our log entries.
namespace ebbing::anki {

/// The columns have Anki's names and meanings.
struct CardRow {
    std::int64_t mod = 0;
    std::int64_t type = 0;
    std::int64_t queue = 0;
    std::int64_t due = 0;
    std::int64_t ivl = 0;
    std::int64_t factor = 0;
    std::int64_t reps = 0;
    std::int64_t lapses = 0;
    std::int64_t left = 0;
    std::int64_t flags = 0;
    std::string data;
    /// The id is 0 for a card that did not come from Anki.
    std::int64_t id = 0;
};

/// These bits of a card's `flags` are its colour.
inline constexpr std::int64_t flag_bits = 7;

struct ReviewRow {
    std::int64_t id = 0;
    std::int64_t ease = 0;
    std::int64_t ivl = 0;
    std::int64_t last_ivl = 0;
    std::int64_t factor = 0;
    std::int64_t time = 0;
    std::int64_t type = 0;
};

/// Holds a card's past as Anki logged it, and then its state.
struct CardProgress {
    std::vector<LogEntry> history;
    /// The snapshot's time is when Anki last changed the card.
    LogEntry snapshot;
    Flag flag{};
};

/// Converts a card's rows to log entries. `first_day` is the day that the package numbers 0.
[[nodiscard]] CardProgress progress_of(const CardRow& card, std::span<const ReviewRow> reviews,
                                       const Calendar& calendar, Day first_day);

/// Converts a card's log to its row. A new card's `due` is left for the caller to number. A card
/// that is held back is exported as suspended.
[[nodiscard]] CardRow card_row(std::span<const LogEntry> log, bool is_held_back,
                               const Calendar& calendar, Day first_day);
/// Converts a card's log to review rows, leaving out practice and mock exams. Rows that came from
/// Anki go back as they were.
[[nodiscard]] std::vector<ReviewRow> review_rows(std::span<const LogEntry> log);

/// Returns whether the entry came from a row that Anki logged while the card was first being
/// learned.
[[nodiscard]] bool is_learning_step(const LogEntry& entry);

/// Brings the rows of Anki's first scheduler, which had three buttons for learning, up to date.
void upgrade(CardRow& card, std::span<ReviewRow> reviews);

} // namespace ebbing::anki
