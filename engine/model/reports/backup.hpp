#pragma once

#include "base/names.hpp"
#include "model/time.hpp"

#include <filesystem>
#include <optional>

namespace ebbing {

enum class BackupReason { daily, manual, merge, restore, migration };

constexpr auto names_of(BackupReason /*tag*/) {
    return std::to_array<std::string_view>({"daily", "manual", "merge", "restore", "migration"});
}

struct Backup {
    /// Backups are numbered upwards, whatever the clock says.
    int number = 0;
    Day day;
    BackupReason reason{};
    std::filesystem::path file;
    /// A restore point holds no notes. It names a moment of the collection's history.
    bool is_restore_point = false;
};

struct Recovery {
    /// The collection was rebuilt on this backup. It is unset if no backup was sound.
    std::optional<Backup> backup;
    /// This backup holds the sound collection that a restore replaced.
    std::optional<Backup> replaced;
    int notes = 0;
    int answers = 0;
    /// At least this many records of the damaged file could not be read. The backup may have them.
    int unreadable = 0;
    /// Counts the media files that are in neither the backups nor the replaced file.
    int missing_media = 0;
    /// The damaged file is kept in this folder. The path is empty if there was no such file.
    std::filesystem::path damaged;
};

[[nodiscard]] std::string describe(const Recovery& recovery);

} // namespace ebbing
