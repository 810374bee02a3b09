#pragma once

#include "model/card.hpp"
#include "model/deck.hpp"

#include <deque>
#include <optional>
#include <string_view>
#include <vector>

namespace ebbing {

/// All that decides today's queue. Suspended, buried and blocked cards are not in it.
struct DayFacts {
    std::vector<Deck> decks;
    /// Longest overdue first.
    std::vector<Candidate> due;
    /// Those that lead, and then in the order in which they were added.
    std::vector<Candidate> unseen;
    /// In the order in which they were given.
    std::vector<TodayAnswer> answers;
};

struct Repeat {
    CardKey card{};
    Instant answered;
};

/// What is left today, within limits.
struct Queue {
    std::deque<CardKey> reviews;
    std::deque<CardKey> unseen;
    /// Longest waiting first.
    std::vector<Repeat> repeats;
    /// The first new card comes before the reviews, so that a day cut short still keeps to a plan.
    bool unseen_lead = false;
};

/// How long a missed card waits while there are others to show.
inline constexpr std::chrono::minutes repeat_wait{10};

/// The queue for `deck` and the decks under it; for all decks if it is empty. The limits of `deck`
/// and of those under it apply, each to its own subtree.
[[nodiscard]] Queue build_queue(const DayFacts& facts, std::string_view deck);

/// Makes the queue what `build_queue` would give after the first card of one of its lists has been
/// answered, if no card is planned. False, with nothing changed, for any other card.
[[nodiscard]] bool take_answered(Queue& queue, CardKey card, Instant time, bool awaits_repeat);

/// A repeat that has waited long enough, else a review or a new card, else any repeat.
[[nodiscard]] std::optional<CardKey> first_card(const Queue& queue, Instant now);

} // namespace ebbing
