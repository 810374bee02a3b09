#pragma once

#include "model/note.hpp"

#include <optional>
#include <set>

/// Fills in Anki's card templates.
namespace ebbing::anki {

/// Says which side of which card to fill in.
struct Filling {
    const Note& note;
    int ordinal = 1;
    bool is_back = false;
    /// This HTML replaces `{{FrontSide}}`.
    std::string front_side;
    /// The fields with these indices show nothing, though their sections still show.
    std::set<std::size_t> muted;
};

struct Filled {
    std::string html;
    /// The fields with these indices put something in the HTML.
    std::set<std::size_t> shown;
    /// Holds the plain text to type, if the template asks for a typed answer.
    std::optional<std::string> typed;
    bool ignores_accents = false;
};

/// Returns the template that makes a card, or the first if the note type has none for the ordinal.
[[nodiscard]] const CardTemplate& template_for(const NoteType& type, int ordinal);

/// Fills in one side of a template. Forgives what Anki refuses: an unknown field is empty, and a
/// closing tag with the wrong name closes the innermost section.
[[nodiscard]] Filled fill(std::string_view source, const Filling& filling);

/// Returns whether a field has only spaces and line breaks.
[[nodiscard]] bool is_empty_field(std::string_view field);

/// Returns the ordinals of the cards that Anki would make of the note's fields. There is always at
/// least one.
[[nodiscard]] std::vector<int> generated_ordinals(const Note& note);

} // namespace ebbing::anki
