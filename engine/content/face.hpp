#pragma once

#include "base/random.hpp"
#include "content/document.hpp"
#include "content/typed_answer.hpp"
#include "model/note.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ebbing {

struct RichText {
    /// The text is Markdown, except that a templated note has plain text.
    std::string text;
    Document document;
};

[[nodiscard]] RichText rich_text_of(std::string_view markdown);

/// A place that the learner fills with one of a matching or ordering card's options.
struct Slot {
    /// This is Markdown.
    std::string prompt;
    OptionId answer;
};

/// One card as it is shown this time.
struct Face {
    NoteKind kind = NoteKind::basic;
    RichText question;
    /// This replaces the question once it is answered. In a cloze, it has the blank filled in.
    RichText answered_question;
    /// The back appears under the question once it is answered.
    RichText back;
    /// The options are in the order shown, each with the label shown.
    std::vector<Option> options;
    /// The learner must pick this many options.
    int pick_count = 0;
    /// If there are slots, the first pick fills the first, and so on. No option is then `correct`.
    std::vector<Slot> slots;
    /// Holds the answer to type. It is unset if the answer is not typed.
    std::optional<Expected> expected;
    std::vector<Problem> problems;
    /// These sounds play as each side appears.
    std::vector<std::string> front_sounds;
    std::vector<std::string> back_sounds;

    /// Whether answering changes the question itself.
    [[nodiscard]] bool fills_in() const { return question.text != answered_question.text; }
};

/// Returns the ordinals of the cards that a note makes, in order. There is always at least one.
[[nodiscard]] std::vector<int> card_ordinals(const Note& note);

/// Builds a card's face. Options are shuffled, except that "all of the above" and its kin stay
/// last, and that a note which cites option letters keeps its order.
[[nodiscard]] Face face_of(const Note& note, int ordinal, Random& random);

/// Builds a card's face for a preview, with a choice note's options in their written order.
[[nodiscard]] Face written_face(const Note& note, int ordinal);

/// Returns the option that a letter or digit picks, or null if it picks none.
[[nodiscard]] const Option* option_for_key(const Face& face, char key);

/// Whether `picks` are all the right options and no wrong one.
[[nodiscard]] bool is_right(const std::vector<Option>& options, const std::vector<OptionId>& picks);

/// The same for any card with options. Where there are slots, the order of the picks counts.
[[nodiscard]] bool is_right(const Face& face, const std::vector<OptionId>& picks);

/// Returns the option with this id, or null if an edit has removed it.
[[nodiscard]] const Option* option_with(const Face& face, const OptionId& id);

/// Whether some option is the answer of several slots, so that any may be picked more than once.
[[nodiscard]] bool reuses_options(const Face& face);

/// Says how to answer a card that takes several picks, such as "Pick 2".
[[nodiscard]] std::string instruction_for(const Face& face);

/// Whether a choice note's options may be shown in any order, and whether one of them stays last.
[[nodiscard]] bool may_shuffle(const Note& note);
[[nodiscard]] bool belongs_last(const Option& option);

/// Finds the formulas in `spans` that only define macros, and gives those macros to every formula
/// of the face.
void share_definitions(const Spans& spans, Face& face);

/// Returns the names of the sounds in a document, in order.
[[nodiscard]] std::vector<std::string> sounds_in(const Document& document);

/// Whether the question or an option has a picture or a sound.
[[nodiscard]] bool needs_media(const Face& face);

/// Returns plain text for a list or a terminal, where nothing is drawn. A formula reads as "√d_k",
/// not as its TeX.
[[nodiscard]] std::string readable_text(Document document, bool with_hints = true);

/// A note's question and answer as plain text on one line each, for a list.
struct Summary {
    std::string front;
    std::string back;
};

[[nodiscard]] std::string excerpt_of(std::string_view markdown, std::size_t characters);
[[nodiscard]] std::string question_of(const Note& note, int ordinal, std::size_t characters);
[[nodiscard]] Summary summary_of(const Note& note, std::size_t characters);

} // namespace ebbing
