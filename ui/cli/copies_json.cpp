#include "base/path.hpp"
#include "cli/json.hpp"
#include "cli/json_values.hpp"

namespace ebbing::cli {
namespace {

Json merge_json(const MergeReport& report) {
    return {{"changes", report.changes}, {"reviews", report.reviews},
            {"added", report.added},     {"updated", report.updated},
            {"deleted", report.deleted}, {"conflicts", report.conflicts},
            {"media", report.media},     {"erased", report.erased}};
}

Json backup_json(const Backup& backup) {
    return {{"number", backup.number},
            {"day", to_string(backup.day)},
            {"reason", name_of(backup.reason)},
            {"file", path_text(backup.file)},
            {"restore_point", backup.is_restore_point}};
}

Json path_json(const std::filesystem::path& path) {
    return path.empty() ? Json() : Json(path_text(path));
}

} // namespace

void print_json(const MergeReport& report) {
    print(merge_json(report));
}

void print_json(const PackReport& report) {
    print({{"changes", report.changes}, {"whole", report.is_whole}});
}

void print_json(const SyncReport& report, const std::filesystem::path& folder) {
    print({{"folder", path_json(folder)},
           {"received", merge_json(report.received)},
           {"sent", report.sent},
           {"waiting", report.waiting}});
}

void print_json(const std::vector<ListedBackup>& backups) {
    Json list = Json::array();
    for (const ListedBackup& listed : backups) {
        list.push_back(backup_json(listed.backup));
    }
    print(list);
}

void print_json(const EraseReport& report) {
    print({{"changed", report.notes}, {"backups", report.backups}});
}

void print_json(const Recovery& recovery) {
    print({{"backup", recovery.backup ? backup_json(*recovery.backup) : Json()},
           {"notes", recovery.notes},
           {"reviews", recovery.answers},
           {"unreadable", recovery.unreadable},
           {"missing_media", recovery.missing_media},
           {"damaged", path_json(recovery.damaged)}});
}

} // namespace ebbing::cli
