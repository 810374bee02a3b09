#pragma once

#include "base/progress.hpp"
#include "core/collection.hpp"
#include "model/reports/copies.hpp"
#include "model/row.hpp"

namespace ebbing {

/// Brings in all that another copy has and this one lacks, as a deliberate merge. `other` is its
/// file or its folder, and is only read. Undo passes over what came in.
MergeReport merge_from(Collection& collection, const std::filesystem::path& other,
                       Progress& progress);

enum class Merging {
    /// The user named what to merge. It gets a restore point, and may bring any notes.
    deliberate,
    /// It gets a restore point, but notes that share no history with these ones are refused.
    wary,
    /// It refuses such notes too, and gets no restore point.
    routine
};

/// Stores the operations that `send` gives as rows: either all of them or none.
MergeReport receive(Collection& collection, const std::function<void(const RowSink&)>& send,
                    Progress& progress, Merging merging = Merging::deliberate);

} // namespace ebbing
