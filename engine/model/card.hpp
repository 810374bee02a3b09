#pragma once

#include "base/names.hpp"
#include "model/ids.hpp"
#include "model/time.hpp"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace ebbing {

enum class Grade { again, hard, good, easy };

inline constexpr std::array all_grades{Grade::again, Grade::hard, Grade::good, Grade::easy};

constexpr auto names_of(Grade /*tag*/) {
    return std::to_array<std::string_view>({"again", "hard", "good", "easy"});
}

enum class Phase { unseen, learning, review, relearning };

constexpr auto names_of(Phase /*tag*/) {
    return std::to_array<std::string_view>({"new", "learning", "review", "relearning"});
}

/// SM-2's memory of one card. Ease is in hundredths, so rounding is the same on every machine.
struct Sm2State {
    int repetitions = 0;
    Days interval{0};
    int ease = 250;
    bool operator==(const Sm2State&) const = default;
};

/// Holds all that decides when a card is shown.
struct Schedule {
    Phase phase = Phase::unseen;
    Sm2State memory;
    int lapses = 0;
    /// The due day is unset until the first answer.
    std::optional<Day> due;
    /// This is the day of the last answer that moved the schedule.
    std::optional<Day> last_review;
    /// On this day, the card keeps returning until it earns Good.
    std::optional<Day> repeat_on;
    /// A buried card may be shown again from this day on.
    std::optional<Day> buried_until;
    bool suspended = false;
    bool operator==(const Schedule&) const = default;
};

struct Card {
    CardKey key{};
    CardId id;
    NoteKey note{};
    DeckKey deck{};
    Schedule schedule;
};

/// A flag is the learner's own mark on a card. The colours have Anki's numbers.
enum class Flag { none, red, orange, green, blue, pink, turquoise, purple };

constexpr auto names_of(Flag /*tag*/) {
    return std::to_array<std::string_view>(
        {"none", "red", "orange", "green", "blue", "pink", "turquoise", "purple"});
}

enum class EntryKind { review, repeat, practice, mock_exam, manual, snapshot };

constexpr auto names_of(EntryKind /*tag*/) {
    return std::to_array<std::string_view>(
        {"review", "repeat", "practice", "mock_exam", "manual", "snapshot"});
}

/// Records one answer or manual change, with the state that it produced.
struct LogEntry {
    Instant time;
    Day day;
    EntryKind kind = EntryKind::manual;
    std::optional<Grade> grade;
    Milliseconds duration{0};
    std::vector<OptionId> picks;
    Schedule result;
    /// For an entry from Anki, this holds the columns of Anki's row that Ebbing has no field for.
    std::string origin;
};

/// Returns whether the entry is an answer in a review, rather than in practice or a mock exam.
[[nodiscard]] inline bool is_review(const LogEntry& entry) {
    return entry.grade && (entry.kind == EntryKind::review || entry.kind == EntryKind::repeat);
}

/// Returns whether the entry wiped what was known of the card, as a reset or a corrected key does.
[[nodiscard]] inline bool is_restart(Phase before, const LogEntry& entry) {
    return entry.kind == EntryKind::manual && before != Phase::unseen &&
           !entry.result.last_review && entry.result.memory.interval == Days{0};
}

/// An imported answer that led to a longer interval than this was not the card's first.
inline constexpr Days longest_first_interval{21};

/// A change of time zone can date an entry a day ahead. Only a wrong clock dates it further.
inline constexpr Days clock_tolerance{1};

/// Names a card that may be shown today, with just enough facts to order it.
struct Candidate {
    CardKey card{};
    NoteKey note{};
    DeckKey deck{};
    /// An exam's plan chose the card, so no limit holds it back.
    bool is_planned = false;
    /// The card is new, and the plan puts it before the reviews.
    bool leads = false;
};

/// Records an answer given today that counts against a limit or holds siblings back.
struct TodayAnswer {
    CardKey card{};
    NoteKey note{};
    DeckKey deck{};
    EntryKind kind{};
    bool was_new = false;
    Instant time;
    /// The card, as it now stands, is waiting for a same-day repeat.
    bool awaits_repeat = false;
};

/// Holds the log of each of a note's cards, by ordinal.
using Histories = std::map<int, std::vector<LogEntry>>;

} // namespace ebbing
