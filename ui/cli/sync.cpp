#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/watch.hpp"

namespace ebbing::cli {
namespace {

SyncReport watch_sync(Collection& collection) {
    SyncReport report;
    watch("Syncing", [&](Progress& progress) { report = sync(collection, progress); });
    return report;
}

} // namespace

void run_sync(const Arguments& arguments) {
    const bool chooses = !arguments.subject.empty();
    Collection collection =
        open_collection(arguments, chooses ? Collection::Access::write : Collection::Access::read);
    if (chooses || arguments.off) {
        choose_sync_folder(collection, arguments.subject);
    }
    const SyncReport report = arguments.off ? SyncReport{} : watch_sync(collection);
    if (arguments.json) {
        return print_json(report, sync_folder(collection));
    }
    say(arguments.off ? "This copy no longer syncs. The folder was left as it is."
                      : describe(report));
}

void sync_if_chosen(const Arguments& arguments) {
    try {
        if (Collection collection = open_collection(arguments); !sync_folder(collection).empty()) {
            say(describe(watch_sync(collection)), Ink::dim);
        }
    } catch (const Damaged&) {
        throw;
    } catch (const Error& error) {
        complain(error.what());
    }
}

} // namespace ebbing::cli
