#pragma once

#include "model/card.hpp"
#include "model/lineage.hpp"

namespace ebbing {

/// A log entry with its place among its card's others, which may come from several copies.
struct Logged {
    Descent descent;
    /// Set if it was read from a file, and not given here: the operation that imported it.
    std::optional<RecordId> import;
    LogEntry entry;
};

/// What a card's entries add up to.
struct Standing {
    Schedule schedule;
    /// The entries that the next one will follow.
    RecordIds heads;
    /// For each entry: it is not undone, and not another import of an answer that is there already.
    std::vector<bool> counts;
};

} // namespace ebbing
