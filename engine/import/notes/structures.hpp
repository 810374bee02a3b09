#pragma once

#include "import/notes/page.hpp"
#include "import/notes/proposal.hpp"

namespace ebbing::importing::notes {

/// Holds the cards that a page's layout gives: definitions, short lists, formulas and tables.
struct Structures {
    std::vector<Proposal> proposals;
    /// Counts, for each entry, the sentences of its body that these cards have used up.
    std::vector<std::size_t> used_sentences;
};

[[nodiscard]] Structures structures_of(const Page& page);

} // namespace ebbing::importing::notes
