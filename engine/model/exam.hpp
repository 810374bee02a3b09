#pragma once

#include "base/names.hpp"
#include "model/time.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ebbing {

struct Exam {
    /// An empty name means all decks.
    std::string deck;
    Day date;
    /// One of these two is set. Same-day repeats count as answers.
    std::optional<int> answers_per_day;
    std::optional<int> minutes_per_day;
    /// Holds the text of the exam's blueprint, and is empty if there is none.
    std::string blueprint;
    /// The plan was first made on this day. Format 1 did not record it.
    std::optional<Day> planned_on;
};

/// There is no forecast until this many choice questions have had their first answer.
inline constexpr int fewest_first_answers = 20;

/// A forecast is of the score on questions that the learner has not seen. Scores are from 0 to 1.
struct Forecast {
    double expected = 0;
    /// Four exams in five would score between these two.
    double low = 0;
    double high = 0;
    double passing = 0;
    /// Holds the expected score in each domain.
    std::vector<double> by_domain;
};

struct DomainOutlook {
    std::string name;
    /// The weight is the domain's share of the exam.
    double weight = 0;
    int cards = 0;
    double recall_now = 0;
    double recall_expected = 0;
    /// This search finds its cards.
    std::string query;
    /// Counts the cards that were placed in it by their words.
    int guessed = 0;
    /// Counts the new cards that the plan will not reach.
    int missed = 0;
    /// This is the forecast's score in it, and the share of the whole exam's marks that is lost
    /// there. They are unset for cards outside the blueprint.
    std::optional<double> score;
    std::optional<double> marks_lost;
};

/// Holds the estimates for a learner who keeps to the plan.
struct Outlook {
    Exam exam;
    Days days_left{0};
    int answers_per_day = 0;
    int cards = 0;
    /// Counts new cards, leaving out cards that only another exam's blueprint takes.
    int unseen = 0;
    double recall_now = 0;
    double recall_expected = 0;
    double with_ten_more_minutes = 0;
    /// Lists the blueprint's domains, or else the deck's topics. Those that lose most marks come
    /// first, or with no forecast those that are recalled least.
    std::vector<DomainOutlook> domains;
    /// If the time is too short to meet every card, this is how many answers a day would be enough.
    std::optional<int> answers_needed;
    std::optional<int> minutes_needed;
    /// These count the new cards that the plan will not reach: its own, and those for another exam.
    int missed = 0;
    int missed_of_other_exams = 0;
    /// Counts the cards that fit no domain of the blueprint.
    int outside = 0;
    /// Counts the unseen questions that are kept back for mock exams.
    int reserved = 0;
    int first_answers = 0;
    /// Counts the choice questions that have never been answered.
    int unseen_questions = 0;
    /// The pass mark is in percent.
    int pass = 0;
    std::optional<Forecast> forecast;

    /// Returns whether a check of unseen questions would start the forecast.
    [[nodiscard]] bool offers_check() const {
        return !forecast && first_answers + unseen_questions >= fewest_first_answers;
    }
};

/// Returns sentences on what limits the plan, if anything does.
[[nodiscard]] std::vector<std::string> warnings_of(const Outlook& outlook);

/// Says what the forecast rests on, or what it is waiting for.
[[nodiscard]] std::string basis_of(const Outlook& outlook);

/// Returns "62–78%".
[[nodiscard]] std::string describe_range(const Forecast& forecast);
/// Returns a percentage that never claims to be certain, such as "over 95%".
[[nodiscard]] std::string describe_chance(double chance);
[[nodiscard]] std::string describe_reserve(const Outlook& outlook);

/// Says which domain of an exam a note is in, and what put it there.
struct NoteDomain {
    enum class By { search, guess, user };

    NoteId note;
    /// Holds the start of its question.
    std::string front;
    std::optional<std::string> domain;
    By by{};
};

constexpr auto names_of(NoteDomain::By /*tag*/) {
    return std::to_array<std::string_view>({"search", "guess", "user"});
}

/// Says what becomes of an exam's cards once its date has passed.
enum class Afterwards { keep, put_away };

} // namespace ebbing
