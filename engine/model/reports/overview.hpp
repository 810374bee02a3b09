#pragma once

#include "model/time.hpp"

#include <map>
#include <string>
#include <vector>

namespace ebbing {

/// Counts what is left today, within limits.
struct Workload {
    /// Counts reviews and same-day repeats.
    int due = 0;
    int unseen = 0;
    [[nodiscard]] int total() const { return due + unseen; }
};

struct DeckSummary {
    std::string name;
    /// These two include the decks under this deck.
    Workload left;
    int cards = 0;
};

struct Overview {
    Day today;
    Workload left;
    int notes = 0;
    int cards = 0;
    int answers = 0;
    int media = 0;
    /// Counts the notes that a problem keeps out of reviews.
    int blocked = 0;
    /// Counts the cards that had an Again today.
    int missed = 0;
    std::chrono::minutes estimate{0};
    /// Lists the decks that hold cards, each before the decks under it.
    std::vector<DeckSummary> decks;
    /// Counts the days in a row with an answer, up to today or yesterday.
    int streak = 0;
    std::map<Day, int> answers_per_day;
    /// Counts the cards due on each day, from today.
    std::vector<int> forecast;
};

/// `Overview::answers_per_day` goes back 26 weeks.
inline constexpr Days overview_past{26 * 7};

/// `Overview::forecast` covers this many days.
inline constexpr Days overview_future{14};

struct DeckSize {
    std::string name;
    /// Includes the cards of the decks under this deck.
    int cards = 0;
    /// This is Markdown.
    std::string description;
};

} // namespace ebbing
