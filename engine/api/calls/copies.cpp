#include "api/app.hpp"
#include "safety/backups.hpp"
#include "safety/recovery.hpp"
#include "sync/carrying.hpp"
#include "sync/merge.hpp"
#include "sync/pack.hpp"
#include "sync/sync.hpp"

namespace ebbing {

MergeReport App::merge(const std::filesystem::path& other, Progress& progress, bool join) {
    if (is_pack(other)) {
        return merge_pack(collection_on_disk(), other, join, progress);
    }
    return merge_from(collection_on_disk(), other, progress);
}

PackReport App::pack(const std::filesystem::path& file, bool all, Progress& progress) {
    return write_carried_pack(collection(), file, all, progress);
}

int App::count_unsent() {
    return ebbing::count_unsent(collection());
}

std::filesystem::path App::sync_folder() {
    return ebbing::sync_folder(collection());
}

SyncReport App::sync(const std::filesystem::path& folder, bool join, Progress& progress) {
    if (folder.empty()) {
        return ebbing::sync(collection(), progress, join);
    }
    return start_syncing(collection_on_disk(), folder, progress, join);
}

void App::stop_syncing() {
    ebbing::stop_syncing(collection());
}

std::vector<ListedBackup> App::backups() const {
    std::vector<ListedBackup> listed;
    for (const Backup& backup : list_backups(folder_)) {
        listed.push_back({backup, describe(backup)});
    }
    return listed;
}

void App::back_up(Progress& progress) {
    if (!make_backup(folder_, today(), BackupReason::manual, progress)) {
        throw Error("the collection is empty, so there is nothing to back up");
    }
}

void App::delete_backup(int number) const {
    ebbing::delete_backup(folder_, number);
}

Recovery App::restore_backup(int number, Progress& progress) const {
    return ebbing::restore_backup(folder_, number, world_(), progress);
}

bool App::is_sound(Progress& progress) const {
    return ebbing::is_sound(folder_, world_(), progress);
}

Recovery App::recover(Progress& progress) const {
    return ebbing::recover(folder_, world_(), progress);
}

} // namespace ebbing
