#include "safety/backups.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "platform/file_errors.hpp"
#include "platform/files.hpp"
#include "store/erasures.hpp"
#include "store/file/copies.hpp"
#include "store/file/open.hpp"
#include "store/media.hpp"
#include "store/operations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view copy_extension = ".ebbing";

fs::path backups_in(const fs::path& folder) {
    return folder / "backups";
}

/// Parses a backup's file name, such as "0007_2026-03-02_daily.ebbing".
std::optional<Backup> backup_named(const fs::path& file) {
    const std::string stem = path_text(file.stem());
    const std::vector<std::string_view> parts = text::split(stem, "_");
    const bool is_point = file.extension() == restore_point_extension;
    if ((file.extension() != copy_extension && !is_point) || parts.size() != 3) {
        return std::nullopt;
    }
    const auto number = text::to_int(parts[0]);
    const auto day = parse_day(parts[1]);
    const auto reason = from_name<BackupReason>(parts[2]);
    if (!number || !day || !reason) {
        return std::nullopt;
    }
    return Backup{*number, *day, *reason, file, is_point};
}

/// Returns the name of the next backup's file.
std::string next_name(const fs::path& folder, Day today, BackupReason reason,
                      std::string_view extension) {
    const std::vector<Backup> earlier = list_backups(folder);
    const int number = earlier.empty() ? 1 : earlier.front().number + 1;
    return fmt::format("{:04}_{}_{}{}", number, to_string(today), name_of(reason), extension);
}

void back_up_media(const fs::path& folder, const store::Database& live, Progress& progress) {
    const std::vector<std::string> digests = store::file_digests(live);
    for (std::size_t i = 0; i < digests.size(); ++i) {
        progress.report(i, digests.size());
        const std::string& sha1 = digests[i];
        const fs::path file = backed_up_media(folder) / sha1;
        if (!fs::exists(file)) {
            fs::create_directory(file.parent_path());
            PartialFile copy(file.parent_path());
            store::read_file(live, sha1, [&](std::string_view part) { copy.append(part); });
            // A file that the collection has lost must not keep all the rest from being backed up.
            if (checksum_of(copy.path(), Checksum::Kind::sha1, progress) == sha1) {
                copy.keep_as(sha1, folder / Collection::file_name);
            }
        }
    }
}

/// Lets only those who can read the collection into the folder of backups. That also covers the
/// backups that were made before the collection became private.
void protect_backups(const fs::path& folder) {
    using fs::perms;
    const perms of_file = permissions_of_copy(folder / Collection::file_name);
    perms of_folder = of_file | perms::owner_all;
    for (const auto& [read, enter] : {std::pair{perms::group_read, perms::group_exec},
                                      {perms::others_read, perms::others_exec}}) {
        if ((of_file & read) != perms::none) {
            of_folder |= enter;
        }
    }
    // Some file systems have no permissions.
    std::error_code ignored;
    fs::permissions(backups_in(folder), of_folder, ignored);
}

/// Removes the media that neither the collection nor any backup names.
void drop_unneeded_media(const fs::path& folder) {
    std::vector<fs::path> files{folder / Collection::file_name};
    for (const Backup& backup : list_full_backups(folder)) {
        files.push_back(backup.file);
    }
    std::set<std::string> needed;
    try {
        for (const fs::path& file : files) {
            const std::vector<std::string> digests =
                store::file_digests({file, store::Database::Mode::read_only});
            needed.insert(digests.begin(), digests.end());
        }
    } catch (const Error&) {
        // There is no telling which media a damaged file needs, so all media stay.
        return;
    }
    std::error_code ignored;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(backed_up_media(folder), ignored)) {
        const std::string name = path_text(entry.path().filename());
        if (!name.starts_with('.') && !needed.contains(name)) {
            fs::remove(entry.path(), ignored);
        }
    }
}

/// Adds to `kept` the number of the first daily backup in each of the latest `count` periods. A
/// period is `days` long, and `backups` must be newest first.
void keep_periods(std::set<int>& kept, const std::vector<Backup>& backups, std::size_t count,
                  int days) {
    std::map<int, int> firsts;
    for (const Backup& backup : backups) {
        if (backup.reason != BackupReason::daily) {
            continue;
        }
        const int period = backup.day.time_since_epoch().count() / days;
        if (firsts.size() < count || firsts.contains(period)) {
            firsts[period] = backup.number;
        }
    }
    for (const auto& [period, number] : firsts) {
        kept.insert(number);
    }
}

/// Keeps every backup that was made by hand, the last 7 daily ones, the first of each of 4 weeks
/// and of 6 months, and the last 3 for each other reason.
void rotate_backups(const fs::path& folder) {
    constexpr int daily_kept = 7;
    constexpr int others_kept = 3;
    constexpr std::size_t weeks_kept = 4;
    constexpr std::size_t months_kept = 6;
    constexpr int days_per_week = 7;
    constexpr int days_per_month = 30;
    const std::vector<Backup> backups = list_backups(folder);
    std::set<int> kept;
    keep_periods(kept, backups, weeks_kept, days_per_week);
    keep_periods(kept, backups, months_kept, days_per_month);
    std::map<BackupReason, int> seen;
    bool has_removed_copy = false;
    for (const Backup& backup : backups) {
        const int most = backup.reason == BackupReason::daily ? daily_kept : others_kept;
        ++seen[backup.reason];
        const bool is_recent = seen[backup.reason] <= most;
        if (!is_recent && backup.reason != BackupReason::manual && !kept.contains(backup.number)) {
            fs::remove(backup.file);
            has_removed_copy = has_removed_copy || !backup.is_restore_point;
        }
    }
    if (has_removed_copy) {
        drop_unneeded_media(folder);
    }
}

} // namespace

fs::path backed_up_media(const fs::path& folder) {
    return backups_in(folder) / "media";
}

std::vector<Backup> list_backups(const fs::path& folder) {
    std::vector<Backup> backups;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(backups_in(folder), ignored)) {
        if (std::optional<Backup> backup = backup_named(entry.path())) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, std::greater{}, &Backup::number);
    return backups;
}

std::vector<Backup> list_full_backups(const fs::path& folder) {
    std::vector<Backup> backups = list_backups(folder);
    std::erase_if(backups, [](const Backup& backup) { return backup.is_restore_point; });
    return backups;
}

std::string describe(const Backup& backup) {
    const bool is_event =
        backup.reason != BackupReason::daily && backup.reason != BackupReason::manual;
    std::string contents;
    try {
        const RestorePoint moment =
            backup.is_restore_point
                ? read_restore_point(backup.file)
                : present_point({backup.file, store::Database::Mode::read_only});
        contents =
            text::counted(moment.notes, "note") + ", " + text::counted(moment.answers, "answer");
    } catch (const Error&) {
        contents = "it cannot be read";
    }
    return fmt::format("{}, {}{}: {}", to_string(backup.day), is_event ? "before a " : "",
                       name_of(backup.reason), contents);
}

std::optional<Backup> make_backup(const fs::path& folder, Day today, BackupReason reason,
                                  Progress& progress) {
    return naming_failures([&]() -> std::optional<Backup> {
        const fs::path file = folder / Collection::file_name;
        if (!fs::exists(file) || !keeps_other_files()) {
            return std::nullopt;
        }
        const store::Database live(file, store::Database::Mode::reading_live);
        if (store::latest_operation(live).key == OperationKey{}) {
            return std::nullopt;
        }
        fs::create_directory(backups_in(folder));
        protect_backups(folder);
        remove_abandoned_files(backups_in(folder));
        remove_abandoned_files(backed_up_media(folder));
        PartialFile copy(backups_in(folder), PartialFile::Name::hidden);
        // An earlier format, which is backed up before its migration, has no erasures.
        const auto count_erasures = [&] {
            return reason == BackupReason::migration ? 0 : store::count_erasures(live);
        };
        const int erasures = count_erasures();
        try {
            store::write_copy(file, copy.path(), progress);
        } catch (const Damaged&) {
            if (store::faults_of(live).empty()) {
                throw Error(fmt::format("{}: the backup did not read back as it was written, "
                                        "although the collection is sound. The disk may be failing",
                                        path_text(backups_in(folder))));
            }
            throw Damaged(
                fmt::format("{}: the collection is damaged, as no sound backup can be made of it",
                            path_text(file)),
                true);
        }
        back_up_media(folder, live, progress);
        // This takes long, and meanwhile another process may erase notes, or take the next number.
        copy.flush(backups_in(folder));
        if (count_erasures() != erasures) {
            throw Error("notes were erased while the backup was being made, so it was not kept");
        }
        const fs::path made = copy.keep_as(next_name(folder, today, reason, copy_extension), file);
        rotate_backups(folder);
        return backup_named(made);
    });
}

void keep_restore_point(const Collection& collection, const RestorePoint& point) {
    if (point.revision == RecordId{} || !keeps_other_files()) {
        return;
    }
    naming_failures([&] {
        const fs::path& folder = collection.folder();
        fs::create_directory(backups_in(folder));
        protect_backups(folder);
        PartialFile file(backups_in(folder));
        file.append(to_string(point));
        file.keep_as(
            next_name(folder, collection.today(), BackupReason::merge, restore_point_extension),
            folder / Collection::file_name);
        rotate_backups(folder);
    });
}

Backup find_backup(const fs::path& folder, int number) {
    const std::vector<Backup> backups = list_backups(folder);
    const auto found = std::ranges::find(backups, number, &Backup::number);
    if (found == backups.end()) {
        throw Error(fmt::format("there is no backup {}", number), ErrorCode::no_such_backup);
    }
    return *found;
}

void delete_backup(const fs::path& folder, int number) {
    naming_failures([&] {
        fs::remove(find_backup(folder, number).file);
        drop_unneeded_media(folder);
    });
}

bool is_backup_due(const Collection& collection) {
    const store::Operation latest = store::latest_operation(collection.database());
    const std::vector<Backup> backups = list_backups(collection.folder());
    const auto last = std::ranges::find(backups, BackupReason::daily, &Backup::reason);
    if (last == backups.end()) {
        return latest.key != OperationKey{} && keeps_other_files();
    }
    if (last->day == collection.today()) {
        return false;
    }
    try {
        return store::latest_operation({last->file, store::Database::Mode::read_only}) != latest;
    } catch (const Error&) {
        return true;
    }
}

std::unique_ptr<Collection> open_safely(const fs::path& folder, Collection::Access access,
                                        const Surroundings& world) {
    const fs::path file = folder / Collection::file_name;
    std::error_code failure;
    const bool is_empty = fs::file_size(file, failure) == 0;
    const bool is_missing =
        failure == std::errc::no_such_file_or_directory && access != Collection::Access::existing;
    const bool is_lost = is_empty || is_missing;
    if (is_lost && !list_full_backups(folder).empty()) {
        throw Damaged(fmt::format("{}: the collection is {}, though it has backups. To start "
                                  "afresh instead, move the folder “backups” away",
                                  path_text(file), is_missing ? "missing" : "empty"));
    }
    const auto back_up = [&] {
        Progress unwatched;
        make_backup(folder, world.date(), BackupReason::migration, unwatched);
    };
    return std::make_unique<Collection>(folder, access, world, back_up);
}

} // namespace ebbing
