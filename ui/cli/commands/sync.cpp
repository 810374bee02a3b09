#include "base/path.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/watch.hpp"

namespace ebbing::cli {

void run_merge(App& app, const Arguments& arguments) {
    MergeReport report;
    watch("Merging", [&](Progress& progress) {
        report = app.merge(to_path(arguments.subject), progress, arguments.join);
    });
    print_result(arguments.json, report);
}

void run_pack(App& app, const Arguments& arguments) {
    PackReport report;
    watch("Packing", [&](Progress& progress) {
        report = app.pack(to_path(arguments.subject), arguments.all, progress);
    });
    print_result(arguments.json, report);
}

void run_sync(App& app, const Arguments& arguments) {
    SyncReport report;
    if (arguments.off) {
        app.stop_syncing();
    } else {
        watch("Syncing", [&](Progress& progress) {
            report = app.sync(to_path(arguments.subject), arguments.join, progress);
        });
    }
    if (arguments.json) {
        return print_json(report, app.sync_folder());
    }
    say(arguments.off ? "This copy no longer syncs. The folder was left as it is."
                      : describe(report));
}

} // namespace ebbing::cli
