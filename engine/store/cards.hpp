#pragma once

#include "model/card.hpp"
#include "store/sqlite/database.hpp"

#include <functional>
#include <optional>
#include <set>
#include <vector>

/// These functions read cards. Only the log changes a card's schedule.
namespace ebbing::store {

[[nodiscard]] Card load_card(const Database& database, CardKey key);
[[nodiscard]] std::optional<Card> find_card(const Database& database, const CardId& id);
[[nodiscard]] std::vector<Card> cards_of(const Database& database, NoteKey note);
/// Returns every card that the note has had, including those that are not present.
[[nodiscard]] std::vector<CardKey> all_cards_of(const Database& database, NoteKey note);
/// Returns one of the note's cards, even if the note is in the trash.
[[nodiscard]] CardKey any_card_of(const Database& database, NoteKey note);
/// Returns the notes of these cards, each once, in the order of their first cards.
[[nodiscard]] std::vector<NoteKey> notes_of(const Database& database,
                                            const std::vector<CardKey>& cards);
/// Says whether the card is present, and neither blocked nor suspended.
[[nodiscard]] bool can_be_asked(const Database& database, CardKey card);

/// Returns the cards that owe their due date to a clock that ran ahead, sorted by key. They count
/// as due now.
[[nodiscard]] std::vector<CardKey> misdated_cards(const Database& database, Day today);

/// Returns the cards that may be shown and are due by `today`, longest overdue first, and then the
/// misdated ones. Leaves out today's repeats.
[[nodiscard]] std::vector<Candidate> due_cards(const Database& database, Day today);
/// Returns the new cards that may be shown from a deck's first `notes` notes that have any.
[[nodiscard]] std::vector<Candidate> new_cards(const Database& database, DeckKey deck, Day today,
                                               std::size_t notes);

struct PlanCard {
    Candidate card;
    /// Changes whenever the card's history does. It is 0 if the card has no history.
    std::int64_t entries = 0;
    bool is_buried = false;
};

/// Returns the cards of one deck that can be asked, without those of its subdecks.
[[nodiscard]] std::vector<PlanCard> cards_to_plan(const Database& database, DeckKey deck,
                                                  Day today);

struct ScheduledCard {
    Day due;
    Days interval{0};
    int ease = 0;
};

/// Visits the cards of these decks that have a due date, and are not suspended.
void scan_scheduled_cards(const Database& database, const std::set<DeckKey>& decks,
                          const std::function<void(const ScheduledCard&)>& visit);

} // namespace ebbing::store
