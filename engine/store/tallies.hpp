#pragma once

#include "model/card.hpp"
#include "store/operations.hpp"

#include <map>

/// Tallies are counts that triggers keep, so that no screen has to scan the collection for them.
namespace ebbing::store {

[[nodiscard]] int count_notes(const Database& database);
[[nodiscard]] int count_cards(const Database& database);
[[nodiscard]] std::map<DeckKey, int> cards_per_deck(const Database& database);
[[nodiscard]] int count_due_on(const Database& database, Day day);

struct DayTally {
    int answers = 0;
    Milliseconds time{0};
    /// `tested` counts the day's first answers to cards in review, and `retained` those that
    /// passed.
    int tested = 0;
    int retained = 0;
    /// `judged` counts the answers to cards that had been seen before, other than repeats, and
    /// `known` those that passed. Only a deck's tallies have them.
    int judged = 0;
    int known = 0;

    DayTally& operator+=(const DayTally& other);
};

/// Returns each day's tally from `first` on. Days with no answer are left out.
[[nodiscard]] std::map<Day, DayTally> tallies_per_day(const Database& database, Day first);
/// Does the same for the cards that are in one deck, or were in it when they were deleted.
[[nodiscard]] std::map<Day, DayTally> tallies_per_day(const Database& database, DeckKey deck,
                                                      Day first);
[[nodiscard]] bool has_answers_on(const Database& database, Day day);
[[nodiscard]] int count_answers(const Database& database);

/// Corrects the tallies after `change`. It must be the latest change, have been made with the
/// triggers off, and have voided no answer.
void recount_after(const Change& change);

} // namespace ebbing::store
