#include "sync/merge.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "core/history/recompute.hpp"
#include "platform/files.hpp"
#include "safety/backups.hpp"
#include "safety/erasing.hpp"
#include "safety/lost_media.hpp"
#include "store/file/open.hpp"
#include "store/media.hpp"
#include "store/notes.hpp"
#include "store/tallies.hpp"
#include "store/transfer/graph.hpp"
#include "store/transfer/transfer.hpp"
#include "sync/damage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

/// Finds the collection's file, given that file or its folder. Throws Error if there is none.
std::filesystem::path collection_in(const std::filesystem::path& place) {
    std::error_code ignored;
    // A portable folder keeps its collection in "data".
    for (const auto& file :
         {place / Collection::file_name, place / "data" / Collection::file_name, place}) {
        if (std::filesystem::is_regular_file(file, ignored)) {
            return file;
        }
    }
    throw Error(fmt::format("{}: {}", path_text(place),
                            std::filesystem::is_directory(place, ignored)
                                ? "this folder holds no collection.ebbing"
                                : "there is no such file or folder"));
}

/// Returns whether some of the received notes have no operation in common with `own`.
bool brings_strangers(const store::Database& database, const store::Receiver& receiver,
                      RecordId own) {
    if (!receiver.has_new_root) {
        return false;
    }
    const auto writes_notes = [&](OperationKey operation) {
        return store::has_versions(database, operation);
    };
    return std::ranges::any_of(receiver.tips, [&](RecordId tip) {
        const store::Stretch theirs = store::stretch_to(database, tip, {own});
        return theirs.needs.empty() && std::ranges::any_of(theirs.operations, writes_notes);
    });
}

} // namespace

MergeReport receive(Collection& collection, const std::function<void(const RowSink&)>& send,
                    Progress& progress, Merging merging) {
    store::Database& database = collection.database();
    MergeReport report;
    collection.write([&] {
        const RestorePoint before = present_point(database);
        const int media = store::count_media(database);
        store::Receiver receiver(database);
        send([&](const Row& row) { receiver.take(row); });
        receiver.finish();
        if (merging != Merging::deliberate && before.notes > 0 &&
            brings_strangers(database, receiver, before.revision)) {
            const bool is_sync = merging == Merging::routine;
            throw Error(
                fmt::format("it holds notes that share no history with yours, so nothing was {}",
                            is_sync ? "synced" : "merged"),
                is_sync ? ErrorCode::strangers_folder : ErrorCode::strangers_pack);
        }
        report.media = std::max(0, store::count_media(database) - media);
        if (receiver.operations.empty()) {
            return;
        }
        const store::Change change = collection.begin_operation(
            "merge", RecordIds(receiver.tips.begin(), receiver.tips.end()));
        store::hide_from_undo(change);
        report = recompute_present(change, receiver.operations, receiver.last_import, progress);
        store::drop_if_empty(change);
        report.changes = receiver.count;
        report.reviews = std::max(0, store::count_answers(database) - before.answers);
        report.media = std::max(0, store::count_media(database) - media);
        if (merging != Merging::routine) {
            keep_restore_point(collection, before);
        }
    });
    finish_erasing(collection);
    if (report.erased > 0) {
        report.backups_holding_erased = backups_holding_erased(collection);
    }
    return report;
}

MergeReport merge_from(Collection& collection, const std::filesystem::path& other,
                       Progress& progress) {
    const std::filesystem::path file = collection_in(other);
    if (text::is_listed(extension_of(file), " apkg colpkg ")) {
        throw Error(fmt::format("{}: that is an Anki package, which is imported and not merged",
                                path_text(file)));
    }
    if (std::error_code ignored;
        std::filesystem::equivalent(file, collection.folder() / Collection::file_name, ignored)) {
        throw Error(fmt::format("{}: that is this collection; name another copy", path_text(file)));
    }
    return naming_damage(path_text(other) + " was not merged", [&] {
        const std::unique_ptr<store::Database> theirs = store::open_other(file);
        const store::Transaction snapshot(*theirs, store::Transaction::Kind::reading);
        const auto is_known = [&](RecordId id) {
            return store::find_operation(collection.database(), id).has_value();
        };
        const std::vector<OperationKey> lacking =
            store::stretch_to(*theirs, store::latest_operation(*theirs).id, {}, is_known)
                .operations;
        return receive(
            collection,
            [&](const RowSink& sink) {
                store::send_operations(*theirs, lacking, sink, progress);
                // A backup keeps its media beside it.
                fill_lost_media(collection.database(), file.parent_path() / "media", theirs.get(),
                                progress);
            },
            progress);
    });
}

} // namespace ebbing
