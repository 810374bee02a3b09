#pragma once

#include "model/card.hpp"
#include "store/operations.hpp"

#include <map>

/// Counts that triggers keep, so that no screen has to scan the collection for them.
namespace ebbing::store {

[[nodiscard]] int count_notes(const Database& database);
[[nodiscard]] int count_cards(const Database& database);
[[nodiscard]] std::map<DeckKey, int> cards_per_deck(const Database& database);
[[nodiscard]] int count_due_on(const Database& database, Day day);

struct DayTally {
    int answers = 0;
    Milliseconds time{0};
    /// The day's first answers to cards in review, and how many of those passed.
    int tested = 0;
    int retained = 0;
};

/// From `first` on. Days with no answer are left out.
[[nodiscard]] std::map<Day, DayTally> tallies_per_day(const Database& database, Day first);
[[nodiscard]] bool has_answers_on(const Database& database, Day day);
[[nodiscard]] int count_answers(const Database& database);

/// Puts them right after the latest change, which was made with the triggers off, and voided no
/// answer.
void recount_after(const Change& change);

} // namespace ebbing::store
