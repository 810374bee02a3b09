#pragma once

#include "base/progress.hpp"
#include "core/collection.hpp"
#include "model/exam.hpp"
#include "model/search.hpp"
#include "schedule/queue.hpp"

/// These functions plan a deck's study towards the date of an exam.
namespace ebbing {

/// Returns the deck's name, or an empty name for "all". Throws Error if there is no such deck.
[[nodiscard]] std::string exam_deck(const Collection& collection, std::string_view name);

/// Stores an exam, with 30 minutes a day if it gives no time. If `replaced` names another deck,
/// that deck's exam is cleared. Throws Error for a date in the past, or a deck with nothing to
/// study.
void set_exam(Collection& collection, Exam exam, const std::optional<std::string>& replaced = {});
/// Throws Error if the deck has no exam.
void clear_exam(Collection& collection, std::string_view deck);
/// Lists the exams that are today or later, soonest first.
[[nodiscard]] std::vector<Exam> coming_exams(const Collection& collection);
/// Lists the exams whose dates have passed, and that have not been closed.
[[nodiscard]] std::vector<Exam> past_exams(const Collection& collection);
[[nodiscard]] std::vector<Exam> all_exams(const Collection& collection);

/// Ends a past exam. To put its cards away suspends them, except for those outside its blueprint.
/// Returns how many were suspended.
int close_exam(Collection& collection, std::string_view deck, Afterwards afterwards);

/// Returns the unseen questions that are kept back for mock exams today, sorted.
[[nodiscard]] Cards reserved_questions(const Collection& collection);

struct WeakDomain {
    std::string name;
    /// These are its cards that have been seen, with the least remembered first.
    Cards cards;
};

/// Returns the domain in which the next exam's forecast loses most marks, if there is a forecast.
[[nodiscard]] std::optional<WeakDomain> weakest_domain(const Collection& collection);

/// Returns the deck's exam, or else an Exam with only the deck set.
[[nodiscard]] Exam exam_for(const Collection& collection, const std::string& deck);

/// For the cards of decks with an exam, replaces what is due and new by what the plan chooses.
void follow_exams(const Collection& collection, DayFacts& facts);

[[nodiscard]] Outlook outlook_of(const Collection& collection, const Exam& exam,
                                 Progress& progress);

} // namespace ebbing
