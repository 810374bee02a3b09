#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/upkeep.hpp"
#include "cli/watch.hpp"

#include <fmt/core.h>

namespace ebbing::cli {

void run_backups(App& app, const Arguments& arguments) {
    const std::vector<ListedBackup> backups = app.backups();
    if (arguments.json) {
        return print_json(backups);
    }
    for (const auto& [backup, description] : backups) {
        say(fmt::format("{:4}  {}", backup.number, description));
    }
    say(backups.empty() ? "There are no backups yet. One is made on each day that has a change."
                        : "`ebbing backups restore NUMBER` goes back to one.",
        Ink::dim);
}

void run_create_backup(App& app, const Arguments& arguments) {
    watch("Backing up", [&](Progress& progress) { app.back_up(progress); });
    run_backups(app, arguments);
}

void run_delete_backup(App& app, const Arguments& arguments) {
    app.delete_backup(arguments.backup);
    run_backups(app, arguments);
}

void run_restore_backup(App& app, const Arguments& arguments) {
    Recovery recovery;
    watch("Rebuilding",
          [&](Progress& progress) { recovery = app.restore_backup(arguments.backup, progress); });
    print_result(arguments.json, recovery);
}

void run_upkeep(App& app, const Arguments& /*arguments*/) {
    keep_up(app, Upkeep::Moment::rest);
}

void run_recover(App& app, const Arguments& arguments) {
    Recovery recovery;
    watch("Rebuilding", [&](Progress& progress) { recovery = app.recover(progress); });
    print_result(arguments.json, recovery);
}

} // namespace ebbing::cli
