#pragma once

#include "base/progress.hpp"
#include "schedule/fsrs.hpp"

/// These functions spend a few answers a day so that the most is remembered on one date.
namespace ebbing::plan {

struct Item {
    Candidate card;
    std::optional<fsrs::Trace> trace;
    /// Gives the card's share of the exam.
    double weight = 1;
    /// Is set if the card is buried, or if it or a sibling has been answered today.
    bool is_resting = false;
    /// Tells the exam's domains apart.
    int domain = 0;
    /// A new card that is optional is met only with time to spare.
    bool is_optional = false;
    /// The learner's own new cards are met before those that came with the program.
    bool is_own = false;
    /// A question that is kept for a mock exam has a rank from 1. The lowest are kept longest.
    int reserve_rank = 0;
};

struct Horizon {
    Instant now;
    /// Says how many answers each day has room for, from the rest of today to the exam's eve.
    std::vector<int> budgets;
    /// Counts the new cards that have been met today.
    int met_today = 0;
};

/// Meeting a new card takes about this many answers, its repeats included.
inline constexpr double new_card_cost = 1.5;

/// Returns how many questions may still be kept back today, and all be learned by the date.
[[nodiscard]] int room_in_reserve(const Horizon& horizon);

[[nodiscard]] inline bool is_reserved(const Item& item, int room) {
    return !item.trace && item.reserve_rank > 0 && item.reserve_rank <= room;
}

/// Returns the indexes of today's items, best first: enough new ones for all to be met in time,
/// then the reviews that add the most recall on the date for each answer that they take, then more
/// new ones.
[[nodiscard]] std::vector<std::size_t> choose(const fsrs::Model& model, std::span<const Item> items,
                                              const Horizon& horizon);

/// Returns each item's chance of recall on the date, in one seeded run of a learner who keeps to
/// the plan.
[[nodiscard]] std::vector<double> project(const fsrs::Model& model, std::vector<Item> items,
                                          Horizon horizon, Progress& progress);

} // namespace ebbing::plan
