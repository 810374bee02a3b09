#pragma once

#include "model/history.hpp"
#include "store/operations.hpp"

#include <functional>
#include <map>
#include <span>
#include <vector>

/// The log holds answers and manual changes. Undone entries stay in it, and count for nothing.
namespace ebbing::store {

enum class Source { learner, file };

/// Appends entries, and gives the card the state that the last produced.
void append_entries(const Change& change, const Card& card, std::span<const LogEntry> entries,
                    Source source = Source::learner);

struct NewCard {
    NoteKey note{};
    int ordinal = 0;
    DeckKey deck{};
    bool blocked = false;
};

/// Writes a card that has no row yet, with the history that a file gave it. Only `add_note` may
/// call this.
void add_card(const Change& change, const NewCard& card, std::span<const LogEntry> imported);

/// Holds all of one card's entries, undone ones too.
struct StoredLog {
    std::vector<Logged> entries;
    std::vector<std::int64_t> keys;
    /// Says for each entry whether it counts, according to the standing that was last saved.
    std::vector<bool> counts;
};

[[nodiscard]] StoredLog load_log(const Database& database, CardKey card);
void save_standing(Database& database, CardKey card, const StoredLog& log,
                   const Standing& standing);

/// Returns the answers that were given here and taken back.
[[nodiscard]] std::map<CardKey, std::vector<LogEntry>> undone_answers(const Database& database);

/// Returns the card's entries that count, oldest first. After a merge, a snapshot at the end has
/// the state that both copies add up to.
[[nodiscard]] std::vector<LogEntry> history_of(const Database& database, CardKey card);

/// Returns the reviews and repeats of one day, in order.
[[nodiscard]] std::vector<TodayAnswer> answers_on(const Database& database, Day day);

/// Returns how many milliseconds each of the latest answers before a day took. Leaves out answers
/// that were not timed.
[[nodiscard]] std::vector<int> recent_durations(const Database& database, Day before);

struct AnswerFacts {
    CardKey card{};
    Instant time;
    Grade grade{};
};

/// Visits every answer, in the order in which they were stored.
void scan_answers(const Database& database, const std::function<void(const AnswerFacts&)>& visit);

/// Records which options were picked in a failed answer to a choice card.
struct FailedPick {
    NoteKey note{};
    DeckKey deck{};
    std::vector<OptionId> picks;
};

[[nodiscard]] std::vector<FailedPick> failed_picks_since(const Database& database, Day first);

/// Returns the cards that have any log entry that counts, sorted.
[[nodiscard]] std::vector<CardKey> cards_with_entries(const Database& database);

/// Returns the cards whose answers alone do not tell what the learner remembers: they were
/// restarted, or came with an interval that no logged answer earned.
[[nodiscard]] std::vector<CardKey> cards_with_broken_history(const Database& database);

/// Returns the card that an operation answered or set aside, if that is all that it did.
[[nodiscard]] std::optional<CardKey> card_changed_by(const Database& database,
                                                     OperationKey operation);

[[nodiscard]] bool is_answer(const Database& database, OperationKey operation);

} // namespace ebbing::store
