#pragma once

#include "content/face.hpp"
#include "model/card.hpp"
#include "model/source_passage.hpp"

namespace ebbing {

/// A card as it is about to be asked.
struct Prompt {
    Card card;
    std::string deck;
    Face face;
    /// Says what each grade will do, in a few words.
    std::array<std::string, all_grades.size()> outcomes;
    bool leech = false;
    /// Its options are to stay hidden until the learner asks for them.
    bool recall_first = false;
    /// Identifies the version of the note that the face shows.
    VersionKey version{};
};

/// Records what the learner has done with a card so far.
struct CardState {
    bool revealed = false;
    std::vector<OptionId> picks;
    /// Holds the typed answer, once the learner has given one.
    std::optional<std::string> typed;
    bool leech = false;
    /// Whether the hints on the front are open.
    bool hinted = false;
    /// Holds the source passage, once the learner has asked to read it.
    std::optional<SourcePassage> passage;
    bool hides_options = false;
    /// Each option that is not picked has a cross, which rules it out.
    bool may_strike = false;
    /// The learner has ruled these options out.
    std::vector<OptionId> struck;
    bool operator==(const CardState&) const = default;
};

} // namespace ebbing
