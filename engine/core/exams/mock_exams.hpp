#pragma once

#include "content/face.hpp"
#include "core/stats/statistics.hpp"
#include "model/card.hpp"
#include "model/mock_exam.hpp"

namespace ebbing {

/// Lists the mock exams, oldest first. An exam that is not over comes last.
[[nodiscard]] std::vector<MockExam> mock_exams(const Collection& collection);
[[nodiscard]] std::optional<MockExam> open_mock(const Collection& collection);

/// Says what to draw a mock exam from.
struct MockSource {
    /// An empty name means all decks.
    std::string deck;
    /// Holds a blueprint's text, and may be empty.
    std::string blueprint;
    Medium medium = Medium::window;
    /// Only the questions that match this search are drawn.
    std::string query;
    /// These replace the blueprint's number of questions, and the time that it allows for them.
    std::optional<int> questions;
    std::optional<int> minutes;
    /// This replaces the blueprint's name, if it is not empty.
    std::string name;
};

/// Draws choice questions by the blueprint's weights: unseen ones first, and then those that have
/// waited longest. Throws Error if there are no questions, or an exam is open.
MockExam start_mock(Collection& collection, MockSource source);
/// Drops the open exam without scoring it.
void abandon_mock(Collection& collection);

/// Returns whether an entry means that the card was shown, even if it was then left blank.
[[nodiscard]] bool shows_card(const LogEntry& entry);

/// Returns whether a question had been shown before its exam began.
[[nodiscard]] bool was_seen(const Collection& collection, const MockExam& exam,
                            const MockQuestion& question);

/// Returns a question's face, which is the same at every showing. Returns nothing if its note is
/// gone or held back, or is no longer a choice question. In an open exam, the trash counts as gone.
[[nodiscard]] std::optional<Face> mock_face(const Collection& collection, const MockExam& exam,
                                            std::size_t index);

/// Runs an open exam. Each change is on disk when its call returns, and the clock runs only while
/// the Sitting exists.
class Sitting {
public:
    /// Starts at the first question that is open.
    Sitting(Collection& collection, MockExam exam);

    [[nodiscard]] const MockExam& exam() const { return exam_; }
    [[nodiscard]] std::size_t index() const { return index_; }
    [[nodiscard]] const MockQuestion& question() const { return exam_.questions[index_]; }
    [[nodiscard]] const Face& face() const { return face_; }
    [[nodiscard]] Milliseconds time_left() const;
    /// Returns whether a question has fewer picks than it asks for.
    [[nodiscard]] bool is_open(std::size_t index) const;

    void go_to(std::size_t index);
    /// Picks or unpicks an option. Where only one option is right, a pick replaces the previous
    /// one. Nothing changes once the time is up.
    void toggle(const OptionId& option);
    void toggle_mark();
    /// Saves the time that has passed.
    void save();
    /// Scores the exam and logs the answers. Missed cards are due today. This is one undo step, and
    /// undoing it reopens the exam.
    void finish();

private:
    Collection& collection_;
    MockExam exam_;
    std::size_t index_ = 0;
    Face face_;
    /// Says how many options each question asks for.
    std::vector<std::size_t> pick_counts_;
    Instant saved_at_;
};

} // namespace ebbing
