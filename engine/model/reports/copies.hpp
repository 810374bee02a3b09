#pragma once

#include <string>
#include <vector>

namespace ebbing {

/// Counts what came in from another copy.
struct MergeReport {
    /// Counts the other copy's changes of every kind.
    int changes = 0;
    int reviews = 0;
    int media = 0;
    /// These three count notes.
    int added = 0;
    int updated = 0;
    int deleted = 0;
    /// Counts the updated notes that both copies edited, and that now have a problem to look at.
    int conflicts = 0;
    /// Counts the notes that another copy has erased for good.
    int erased = 0;
    /// Lists the numbers of the backups that still hold erased notes.
    std::vector<int> backups_holding_erased;
};

/// Returns words such as "Came in: 12 answers, 3 added notes."
[[nodiscard]] std::string describe(const MergeReport& report);

/// Returns words such as "Backups 3 and 5 still hold erased notes.", or none for an empty list.
[[nodiscard]] std::string describe_holding(const std::vector<int>& backups);

struct SyncReport {
    MergeReport received;
    /// Counts the operations that the folder lacked.
    int sent = 0;
    /// Counts the files that are not whole yet, or that follow one that has not arrived.
    int waiting = 0;
};

[[nodiscard]] std::string describe(const SyncReport& report);

/// A pack that is carried by hand has this extension.
inline constexpr std::string_view carried_pack_extension = ".ebbing-pack";

struct PackReport {
    int changes = 0;
    /// It holds everything, so any copy can take it.
    bool is_whole = false;
};

[[nodiscard]] std::string describe(const PackReport& report);

struct EraseReport {
    int notes = 0;
    /// Lists the numbers of the backups that still hold erased notes.
    std::vector<int> backups;
    /// Another program was reading the file, so it holds traces until Ebbing next tidies it.
    bool has_traces = false;
    /// The sync folder was out of reach, so it holds the notes until the next sync.
    bool is_in_sync_folder = false;
};

/// Returns words such as "Erased 2 notes for good. Backup 4 still holds erased notes."
[[nodiscard]] std::string describe(const EraseReport& report);

} // namespace ebbing
