#pragma once

#include "base/names.hpp"
#include "base/progress.hpp"
#include "core/collection.hpp"
#include "model/reports/backup.hpp"
#include "safety/restore_point.hpp"

#include <vector>

/// Backups are in `backups` in the data folder: collections without their media, which is kept
/// once, in `backups/media`.
namespace ebbing {

/// Lists the backups, restore points included, newest first.
[[nodiscard]] std::vector<Backup> list_backups(const std::filesystem::path& folder);
/// Lists only those that hold a copy of the collection.
[[nodiscard]] std::vector<Backup> list_full_backups(const std::filesystem::path& folder);
/// Returns words such as "2026-03-02, before a merge: 608 notes, 1200 answers".
[[nodiscard]] std::string describe(const Backup& backup);

/// Copies the collection, checks the copy, and only then drops backups that are no longer needed.
/// Answers can be saved meanwhile. A collection that never held anything gets none.
std::optional<Backup> make_backup(const std::filesystem::path& folder, Day today,
                                  BackupReason reason, Progress& progress);

/// Adds a restore point to the backups, unless the collection held nothing at that point.
void keep_restore_point(const Collection& collection, const RestorePoint& point);

/// Throws Error if there is no backup with this number.
[[nodiscard]] Backup find_backup(const std::filesystem::path& folder, int number);
/// Removes a backup, and the media that no other needs. Throws as `find_backup` does.
void delete_backup(const std::filesystem::path& folder, int number);

/// Returns whether today has no daily backup, and the collection has changed since the last one.
[[nodiscard]] bool is_backup_due(const Collection& collection);

/// Returns the folder where the backups keep media, each file named by its SHA-1.
[[nodiscard]] std::filesystem::path backed_up_media(const std::filesystem::path& folder);

/// Opens a collection with two safeguards. A file of an earlier format is backed up before it is
/// migrated, and a file that is missing although it has backups is reported as Damaged.
[[nodiscard]] std::unique_ptr<Collection> open_safely(const std::filesystem::path& folder,
                                                      Collection::Access access,
                                                      const Surroundings& world);

} // namespace ebbing
