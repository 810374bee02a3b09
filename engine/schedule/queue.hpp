#pragma once

#include "model/card.hpp"
#include "model/deck.hpp"

#include <deque>
#include <optional>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace ebbing {

/// Holds all that decides today's queue. Suspended, buried and blocked cards are not in it.
struct DayFacts {
    std::vector<Deck> decks;
    /// Lists the due cards, longest overdue first.
    std::vector<Candidate> due;
    /// Lists the new cards: first those that lead a plan, then the rest in the order of addition.
    std::vector<Candidate> unseen;
    /// Lists today's answers in the order in which they were given.
    std::vector<TodayAnswer> answers;
};

struct Repeat {
    CardKey card{};
    /// It comes before other cards from this time on.
    Instant ready;
};

/// Holds the cards that are left today, within the decks' limits.
struct Queue {
    std::deque<CardKey> reviews;
    std::deque<CardKey> unseen;
    /// Lists the cards that return today, longest waiting first.
    std::vector<Repeat> repeats;
    /// This many new cards come before the reviews, so that a day cut short still keeps to a plan.
    std::size_t leading = 0;
    /// Counts the cards that exams' plans have chosen.
    std::size_t planned = 0;
};

/// Builds the queue for `deck` and the decks under it, or for all decks if `deck` is empty. The
/// limits of `deck` and of the decks under it apply, each to its own subtree.
[[nodiscard]] Queue build_queue(const DayFacts& facts, std::string_view deck);

/// Makes the queue what `build_queue` would give after the first card of one of its lists has been
/// answered, as long as the plans choose the same. For any other card, returns false and changes
/// nothing. `ready` is set if the card returns today.
[[nodiscard]] bool take_answered(Queue& queue, CardKey card, std::optional<Instant> ready);

/// Returns a repeat that has waited long enough, else a review or a new card, else any repeat.
/// The new cards that lead a plan come before reviews.
[[nodiscard]] std::optional<CardKey> first_card(const Queue& queue, Instant now);

/// Returns a note's place in the order of addition, or in a random order that is the same every
/// day.
[[nodiscard]] std::uint64_t place_among_new(NoteKey note, bool is_shuffled);

/// Returns the decks whose new cards come in a random order.
[[nodiscard]] std::unordered_set<DeckKey> shuffled_decks(const std::vector<Deck>& decks);

/// Sorts new cards as their decks ask: in the order of addition, or at random.
void sort_new_cards(std::vector<Candidate>& cards, const std::vector<Deck>& decks);

} // namespace ebbing
