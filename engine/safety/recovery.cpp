#include "safety/recovery.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "core/history/recompute.hpp"
#include "platform/file_errors.hpp"
#include "platform/files.hpp"
#include "safety/lost_media.hpp"
#include "store/file/copies.hpp"
#include "store/file/open.hpp"
#include "store/file/salvage.hpp"
#include "store/notes.hpp"
#include "store/rewind.hpp"
#include "store/tallies.hpp"
#include "store/transfer/graph.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

bool is_sound_backup(const Backup& backup) {
    try {
        return store::faults_of(*store::open_other(backup.file)).empty();
    } catch (const Error&) {
        return false;
    }
}

/// Returns the newest sound backup whose history goes through a restore point.
Backup backup_through(const fs::path& folder, RecordId revision) {
    for (const Backup& backup : list_full_backups(folder)) {
        if (is_sound_backup(backup) &&
            store::find_operation(*store::open_other(backup.file), revision)) {
            return backup;
        }
    }
    throw Error("that backup is a restore point, and no sound copy of the collection reaches that "
                "point; choose another");
}

/// Puts a new collection together, beside the one that it will replace.
class Rebuilding {
public:
    Rebuilding(fs::path folder, const std::optional<Backup>& backup)
        : result{backup}, folder_(std::move(folder)), file_(folder_, PartialFile::Name::hidden) {
        if (backup) {
            read_pieces(backup->file, [&](std::string_view piece) { file_.append(piece); });
        }
        database_ = store::open(file_.path(), {.creates = true});
    }

    /// Adds all that can still be read of the damaged file.
    void salvage(Surroundings world, Progress& progress) {
        store::Transaction transaction(*database_, store::Transaction::Kind::writing);
        const auto begin = [&] {
            const store::Change change = store::begin_operation(
                *database_, world.random, {world.clock(), world.date()}, "recovery");
            store::hide_from_undo(change);
            return change;
        };
        const store::Change change = begin();
        const store::Salvage found = store::salvage(change, folder_ / Collection::file_name);
        result.unreadable = found.lost;
        recompute_present(change, {change.operation}, std::nullopt, progress);
        for (const store::Operation& undone : found.undone) {
            take_back(begin(), undone);
        }
        transaction.commit();
    }

    /// Drops all the operations that `revision` does not descend from.
    void rewind(RecordId revision, Surroundings world, Progress& progress) {
        store::Database& database = *database_;
        database.script("PRAGMA foreign_keys = OFF");
        store::Transaction transaction(database, store::Transaction::Kind::writing);
        const std::vector<OperationKey> later =
            store::stretch_to(database, store::latest_operation(database).id, {revision})
                .operations;
        const store::Change change = store::begin_operation(
            database, world.random, {world.clock(), world.date()}, "restore", RecordIds{revision});
        store::hide_from_undo(change);
        recompute_present(change, store::withdraw_operations(database, later), std::nullopt,
                          progress);
        store::delete_operations(change, later);
        store::drop_if_empty(change);
        if (const std::vector<std::string> faults = store::faults_of(database); !faults.empty()) {
            throw Error(fmt::format("the collection could not be rebuilt up to that point ({}), so "
                                    "it was left as it is",
                                    faults.front()));
        }
        transaction.commit();
    }

    /// Adds the media, closes the file and returns its path.
    const fs::path& finish(Progress& progress) {
        store::Transaction transaction(*database_, store::Transaction::Kind::writing);
        std::optional<store::Database> present;
        if (fs::exists(folder_ / Collection::file_name)) {
            present.emplace(folder_ / Collection::file_name, store::Database::Mode::salvage);
        }
        result.missing_media = fill_lost_media(*database_, backed_up_media(folder_),
                                               present ? &*present : nullptr, progress);
        result.notes = store::count_notes(*database_);
        result.answers = store::count_answers(*database_);
        transaction.commit();
        if (!store::scrub_file(*database_) || !database_->checkpoint()) {
            throw Unsaved(
                fmt::format("{}: the rebuilt collection cannot be written", path_text(folder_)));
        }
        database_.reset();
        return file_.path();
    }

    /// Copies the damaged file to a folder of its own, and puts the rebuilt file in its place.
    void replace_damaged(Day today, Progress& progress) {
        finish(progress);
        const fs::path file = folder_ / Collection::file_name;
        if (fs::exists(file)) {
            result.damaged = create_folder_for_damaged(today);
        }
        for (const fs::path& part : {file, store::log_of(file)}) {
            if (fs::exists(part) && !result.damaged.empty()) {
                PartialFile copy(result.damaged);
                read_pieces(part, [&](std::string_view piece) { copy.append(piece); });
                copy.keep_as(part.filename(), file);
            }
        }
        fs::remove(store::log_of(file));
        fs::remove(fs::path(file).concat("-shm"));
        file_.keep_as(Collection::file_name, file);
    }

    Recovery result;

private:
    /// Makes the folder "damaged-DATE", with a number after it if that name is taken.
    [[nodiscard]] fs::path create_folder_for_damaged(Day today) const {
        fs::path candidate = folder_ / ("damaged-" + to_string(today));
        int number = 1;
        while (!fs::create_directory(candidate)) {
            ++number;
            candidate = folder_ / fmt::format("damaged-{}-{}", to_string(today), number);
        }
        return candidate;
    }

    fs::path folder_;
    PartialFile file_;
    std::unique_ptr<store::Database> database_;
};

} // namespace

bool is_sound(const fs::path& folder, const Surroundings& world, Progress& progress) {
    if (!fs::exists(folder / Collection::file_name)) {
        return false;
    }
    try {
        const std::unique_ptr<Collection> opened =
            open_safely(folder, Collection::Access::read, world);
        const Collection& collection = *opened;
        store::Database& database = collection.database();
        database.watch(progress);
        const store::Transaction snapshot(database, store::Transaction::Kind::reading);
        // Loading a version throws Damaged if it cannot be read.
        for (const VersionKey version : store::live_versions(database)) {
            std::ignore = store::load_version(database, version);
        }
        return store::faults_of(database).empty();
    } catch (const Damaged&) {
        return false;
    }
}

Recovery restore_backup(const fs::path& folder, int number, const Surroundings& world,
                        Progress& progress) {
    const Backup backup = find_backup(folder, number);
    return naming_failures([&] {
        std::optional<Collection> present;
        if (is_sound(folder, world, progress)) {
            present.emplace(folder, Collection::Access::existing, world);
        }
        const RecordId point =
            backup.is_restore_point ? read_restore_point(backup.file).revision : RecordId{};
        // An older backup is copied first, as making another may rotate it away.
        std::optional<Rebuilding> rebuilding;
        if (!backup.is_restore_point) {
            if (!is_sound_backup(backup)) {
                throw Error(fmt::format("backup {} is damaged; choose another", number));
            }
            rebuilding.emplace(folder, backup);
        } else if (!present || !store::find_operation(present->database(), point)) {
            rebuilding.emplace(folder, backup_through(folder, point));
        }
        std::optional<Backup> replaced;
        if (present) {
            replaced = make_backup(folder, present->today(), BackupReason::restore, progress);
        }
        if (!rebuilding) {
            rebuilding.emplace(folder, replaced.value());
        }
        if (backup.is_restore_point) {
            rebuilding->rewind(point, world, progress);
        }
        rebuilding->result.backup = backup;
        rebuilding->result.replaced = replaced;
        if (present) {
            store::replace_contents(present->database(), rebuilding->finish(progress));
        } else {
            rebuilding->replace_damaged(world.date(), progress);
        }
        return rebuilding->result;
    });
}

Recovery recover(const fs::path& folder, const Surroundings& world, Progress& progress) {
    return naming_failures([&] {
        const bool exists = fs::exists(folder / Collection::file_name);
        const std::vector<Backup> backups = list_full_backups(folder);
        if (!exists && backups.empty()) {
            throw Error("there is no collection and no backup in " + path_text(folder));
        }
        if (is_sound(folder, world, progress)) {
            throw Error("the collection is not damaged", ErrorCode::not_damaged);
        }
        const auto backup = std::ranges::find_if(backups, is_sound_backup);
        Rebuilding rebuilding(folder,
                              backup != backups.end() ? std::optional(*backup) : std::nullopt);
        if (exists) {
            rebuilding.salvage(world, progress);
        }
        rebuilding.replace_damaged(world.date(), progress);
        return rebuilding.result;
    });
}

} // namespace ebbing
