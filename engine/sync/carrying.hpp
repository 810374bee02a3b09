#pragma once

#include "base/progress.hpp"
#include "core/collection.hpp"
#include "model/reports/copies.hpp"

namespace ebbing {

// A pack can be carried between copies by any means. It holds all that the other copies have not
// confirmed by a pack of their own, so one that is lost, repeated or late does no harm.

/// With `all`, or if no other copy is known, the pack holds everything. Throws Error if the
/// collection is empty, or if a file that is no pack has the name.
PackReport write_carried_pack(Collection& collection, const std::filesystem::path& file, bool all,
                              Progress& progress);

/// Takes a pack in, and remembers what its writer has. Throws Error, with nothing changed, if the
/// pack is damaged or builds on changes that this copy lacks. Without `join`, it also refuses a
/// stranger's: one whose notes share no history with this copy's.
MergeReport merge_pack(Collection& collection, const std::filesystem::path& file, bool join,
                       Progress& progress);

/// Counts the changes since this copy last wrote a pack or synced.
[[nodiscard]] int count_unsent(const Collection& collection);
void note_all_sent(Collection& collection);

} // namespace ebbing
