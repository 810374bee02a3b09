#pragma once

#include "model/card.hpp"
#include "model/mock_exam.hpp"
#include "model/note.hpp"

namespace ebbing {

// What a front end asks of App, where one or two arguments would not do.

/// What to set in a note. Whatever is unset or empty stays as it is.
struct NoteChanges {
    /// Without a kind, the note's texts and options decide it.
    std::optional<NoteKind> kind;
    std::optional<std::string> front;
    std::optional<std::string> back;
    std::string deck;
    std::optional<bool> reversed;
    std::optional<bool> typed;
    /// These are added to the tags that the note has.
    std::vector<std::string> tags;
    /// These replace the note's options.
    std::vector<std::string> options;
    /// The letters of the right options, counting from A.
    std::vector<std::string> right;
    /// Each pair is an option's letter and the reason for it.
    std::vector<std::pair<std::string, std::string>> reasons;
    /// Each pair is the name of a field of a note from Anki, and its text.
    std::vector<std::pair<std::string, std::string>> fields;
};

struct AnswerRequest {
    Grade grade = Grade::good;
    /// The ids or exact texts of the options picked. If there are any, they decide the grade.
    std::vector<std::string> picks;
    /// A practice answer is logged, and moves no schedule.
    bool is_practice = false;
    /// The picks were a guess, so the card comes back even if they are right.
    bool is_guess = false;
};

/// What to set in a deck's exam. Whatever is unset stays as it is.
struct ExamChanges {
    /// A deck's name, or "all".
    std::string deck;
    Day date;
    std::optional<int> answers_per_day;
    std::optional<int> minutes_per_day;
    /// A blueprint's name, title or path. An empty text or "none" takes the blueprint away.
    std::optional<std::string> blueprint;
    /// The deck whose exam this one takes the place of.
    std::optional<std::string> replaces;
    /// If this is set, a deck that has an exam already is refused.
    bool must_be_new = false;
};

/// With no deck, the mock exam follows the next exam's deck and blueprint.
struct MockRequest {
    std::optional<std::string> deck;
    /// This is read as in ExamChanges.
    std::optional<std::string> blueprint;
    Medium medium = Medium::window;
    /// Only the questions that match this search are drawn.
    std::string query;
    std::optional<int> questions;
    std::optional<int> minutes;
    /// A check is a short exam of unseen questions, which starts the forecast.
    bool is_check = false;
};

/// Reads "30 minutes" or "100 answers" into `changes`. Throws Error for anything else.
void read_daily_budget(std::string_view written, ExamChanges& changes);

} // namespace ebbing
