#pragma once

#include "import/notes/page.hpp"
#include "import/notes/proposal.hpp"

namespace ebbing::importing::notes {

/// Returns the part of the page that explains a proposal, with the fact in bold. It is the fact's
/// section if that is short, and else the blocks around the fact, with their figures and formulas.
[[nodiscard]] SourcePassage excerpt_for(const Page& page, const Proposal& proposal);

} // namespace ebbing::importing::notes
