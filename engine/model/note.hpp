#pragma once

#include "base/names.hpp"
#include "model/anki_note.hpp"
#include "model/ids.hpp"
#include "model/time.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ebbing {

enum class NoteKind { basic, cloze, choice, templated, matching, ordering };

constexpr auto names_of(NoteKind /*tag*/) {
    return std::to_array<std::string_view>(
        {"basic", "cloze", "choice", "template", "matching", "ordering"});
}

/// Returns whether the learner answers by putting the note's items in their places.
[[nodiscard]] constexpr bool is_arrangement(NoteKind kind) {
    return kind == NoteKind::matching || kind == NoteKind::ordering;
}

enum class ProblemCode {
    no_key,
    conflicting_keys,
    no_answer,
    key_count,
    missing_picture,
    edit_conflict,
    /// The key is a guess, which the user must confirm.
    unsure,
};

constexpr auto names_of(ProblemCode /*tag*/) {
    return std::to_array<std::string_view>({"no_key", "conflicting_keys", "no_answer", "key_count",
                                            "missing_picture", "edit_conflict", "unsure"});
}

/// Describes something about a note that the learner should know.
struct Problem {
    ProblemCode code{};
    std::string message;
    /// Gives the note's line in its source, counted from 1, or 0 if it has no source.
    int line = 0;
    bool operator==(const Problem&) const = default;
};

struct Option {
    OptionId id;
    std::string text;
    bool correct = false;
    std::string why;
    /// Holds the letter that the note's text calls the option, if its position gives another.
    std::string label;
    bool operator==(const Option&) const = default;
};

/// Holds what the author wrote. Texts are Markdown, except that a templated note has only its
/// fields, which are HTML.
struct Note {
    /// The id is empty in a note that was just read from a source that names none.
    NoteId id;
    NoteKind kind = NoteKind::basic;
    std::string deck;
    std::vector<std::string> tags;
    /// Holds the question or, in a cloze, the text with its `{{c1::…}}` marks. A matching or
    /// ordering note's question ends in the list of its items.
    std::string front;
    /// Holds the answer of a basic note, or else further explanation.
    std::string back;
    std::vector<Option> options;
    /// A basic note also asks for the front, given the back.
    bool reversed = false;
    /// The answer is typed and compared.
    bool typed = false;
    /// The user has chosen or accepted the right options, so another note's key cannot hold it
    /// back.
    bool key_confirmed = false;
    std::vector<Problem> problems;
    /// This is set in a templated note, and in a choice note that was made from one.
    std::optional<AnkiNote> anki;
    bool operator==(const Note&) const = default;
};

/// Returns whether the problem leaves the right answer unknown or in doubt.
[[nodiscard]] bool blocks_review(ProblemCode code);
/// Returns whether the problem is that the note has no answer at all. Others can be dismissed.
[[nodiscard]] bool leaves_no_answer(ProblemCode code);
/// Returns whether a problem keeps the note out of reviews.
[[nodiscard]] bool is_blocked(const Note& note);
[[nodiscard]] bool has_problem(const Note& note, ProblemCode code);
/// Returns whether the note has a problem that the user may call a false alarm.
[[nodiscard]] bool can_dismiss(const Note& note);
void remove_problem(Note& note, ProblemCode code);
/// Takes away the problems that were dismissed in `before`. A dismissal lapses when the question
/// or the number of right options changes.
void keep_dismissals(Note& note, const Note& before);

/// Makes the note a choice between these texts. An option's mark and reason follow its text, or
/// stay in place if only its wording changed. Throws Error if a text is given twice.
void set_options(Note& note, const std::vector<std::string>& texts);

/// Returns the deck of one of the note's cards.
[[nodiscard]] const std::string& deck_of(const Note& note, int ordinal);
[[nodiscard]] int correct_count(const Note& note);
/// Returns "A" for 0, "B" for 1 and so on. Past "Z", it returns the position counted from 1.
[[nodiscard]] std::string position_label(std::size_t index);

/// Returns the option's own label, or else the label of its position.
[[nodiscard]] std::string label_of(const std::vector<Option>& options, std::size_t index);
/// Returns whether any option has a label of its own.
[[nodiscard]] bool has_own_labels(const Note& note);

/// Returns a hash that is the same for two notes with the same question, options and answer,
/// whatever their spacing, quotation marks and order of options. A templated note shares its hash
/// only with its own versions.
[[nodiscard]] std::string fingerprint(const Note& note);

/// States something that a note's key asserts, as two hashes. Two notes have different keys for one
/// question if they make claims on the same subject with different verdicts.
struct KeyClaim {
    std::string subject;
    std::string verdict;
};

/// One claim is about the question with all its options. The others each say that one option is
/// right rather than another, so they still meet if some other option differs.
[[nodiscard]] std::vector<KeyClaim> key_claims(const Note& note);

/// Returns the texts of the right options, with semicolons between them.
[[nodiscard]] std::string right_options(const Note& note);

/// Gives an id to each option that lacks one: that of its counterpart in `earlier`, if any.
void assign_option_ids(Note& note, const std::vector<Option>& earlier = {});

/// Calls `edit` on each text that a learner can change.
void for_each_text(Note& note, const std::function<void(std::string&)>& edit);

/// Returns the note with a later modification time if it came from Anki, so Anki sees the edit.
[[nodiscard]] Note touched(Note note, Instant now);

/// Adds a tag unless the note has it. Spaces and commas in it become hyphens.
void add_tag(std::vector<std::string>& tags, std::string_view tag);

/// Holds what has been typed in the editor and not yet saved.
struct Draft {
    /// Holds the note as it was stored when the draft began. It has no id if the note is new.
    Note base;
    Note edited;
};

} // namespace ebbing
