#pragma once

#include "import/banks/model/pattern.hpp"

namespace ebbing::importing::banks {

enum class Phase : std::uint8_t { between, stem, options, back };

/// A path is one way to read the lines so far. It keeps what the next line's role depends on.
struct Path {
    float score = 0;
    Phase phase = Phase::between;
    /// This is the last role other than furniture and asides.
    Role previous = Role::outside;
    /// This is the number of the last question that had one.
    int last_number = 0;
    /// The page has said that its questions are over.
    bool has_ended = false;

    // The rest describes the note that is open.
    std::size_t stem = 0;
    Opener opener = Opener::none;
    /// Its stem has more than a number or a label.
    bool has_words = false;
    Asking asking = Asking::no;
    /// Its number is the next after that of a note which asks or has a key.
    bool follows_firm_note = false;
    /// It starts in a way that the file's notes do not, so a list under it is no evidence for it.
    bool is_stray = false;
    std::size_t options = 0;
    std::size_t first_option = 0;
    std::size_t last_option = 0;
    /// Has a bit for each letter that an option has had.
    unsigned letters = 0;
    /// Some of its options have a sign that others lack.
    bool has_marks = false;
    bool has_reasons = false;
    bool has_key = false;
    std::size_t key = 0;
    /// This is the label of the line just before, if that line had nothing else.
    Label lone_label = Label::none;

    /// Paths with the same state have about the same future, so only the best of them is kept.
    [[nodiscard]] unsigned state() const;
    /// Returns whether the open note is plainly a question.
    [[nodiscard]] bool is_firm() const {
        return options > 0 || has_key || asking == Asking::plainly;
    }
};

/// Returns the path after it gives a role to the line at `at`. The score is left as it was.
[[nodiscard]] Path advanced(Path path, const Lines& lines, std::size_t at, Role role,
                            const Pattern& pattern);

} // namespace ebbing::importing::banks
