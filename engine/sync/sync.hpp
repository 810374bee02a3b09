#pragma once

#include "base/progress.hpp"
#include "core/collection.hpp"
#include "model/reports/copies.hpp"
#include "safety/erasing.hpp"

/// These functions keep copies alike through a folder that something else carries between them.
namespace ebbing {

/// Returns the chosen sync folder, or an empty path if there is none. The choice is kept beside the
/// collection, so a copy of the file lacks it.
[[nodiscard]] std::filesystem::path sync_folder(const Collection& collection);
/// Takes what this copy lacks from the folder, and then writes what the folder lacks.
///
/// If both hold notes and they share no history, it throws Error and changes neither, unless `join`
/// is set. Joining keeps a restore point.
SyncReport sync(Collection& collection, Progress& progress, bool join = false);

/// Syncs through a folder, and if that works, makes it the chosen one. The folder is made if its
/// parent exists. Throws Error if the folder holds the collection.
SyncReport start_syncing(Collection& collection, const std::filesystem::path& folder,
                         Progress& progress, bool join = false);
/// Forgets the chosen folder, and leaves its files as they are.
void stop_syncing(const Collection& collection);

/// Erases as `erase_notes` does, and then takes the notes out of the sync folder too. If that
/// folder is out of reach, the report says so, and the next sync does it.
EraseReport erase_and_sync(Collection& collection, const std::vector<CardKey>& cards,
                           Progress& progress);

} // namespace ebbing
