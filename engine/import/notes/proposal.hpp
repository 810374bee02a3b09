#pragma once

#include "import/reading.hpp"

namespace ebbing::importing::notes {

/// A proposal is a note that could be made, if the budget allows.
struct Proposal {
    /// It comes from this entry of the page.
    std::size_t entry = 0;
    Note note;
    MadeFrom made;
    /// The note takes in the entries up to this one.
    std::size_t last_entry = 0;
    float merit = 0;
};

/// What the author wrote as a term and its meaning has this merit. Such a card is made whatever the
/// budget, unless the user asks for fewer.
inline constexpr float merit_of_definition = 3;

} // namespace ebbing::importing::notes
