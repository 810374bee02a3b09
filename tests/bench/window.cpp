#include "bench/bench.hpp"
#include "core/places.hpp"
#include "core/study/refit.hpp"
#include "safety/backups.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

namespace ebbing::bench {

namespace {

void run_script(const test::Command& command) {
    const test::Result result =
        test::Process(command, {{"EBBING_NOW", present}, {"TZ", "UTC"}}).finish();
    fmt::print("{}", result.out);
    if (result.exit != 0) {
        throw Error(result.errors);
    }
}

} // namespace

void measure_window(const Site& site) {
    const fs::path folder = site.copy("window");
    {
        // As on any start but the day's first.
        Progress progress;
        Collection collection = opened(folder);
        report("Daily backup, in the background", median_time(1, [&] {
                   make_backup(folder, collection.today(), BackupReason::daily, progress);
               }));
        report("Fit the memory model, in the background",
               median_time(1, [&] { fit_model(collection, progress); }));
    }
    run_script({SOURCE_FOLDER "/tests/bench/windows.py", program_folder(), folder});
}

void measure_rival(const Site& site) {
    run_script({SOURCE_FOLDER "/tests/bench/rival.py", site.table(), site.fresh("rival")});
}

} // namespace ebbing::bench
