#include "bench/bench.hpp"
#include "core/study/refit.hpp"
#include "platform/platform.hpp"
#include "support/process.hpp"

#include <thread>

namespace ebbing::bench {
namespace {

void run_command(const fs::path& folder, test::Command words) {
    words.insert(words.begin(), program_folder() / "ebbing");
    const test::Result result =
        test::Process(words, {{"EBBING_DATA", folder}, {"EBBING_NOW", present}, {"TZ", "UTC"}})
            .finish();
    if (result.exit != 0) {
        throw Error(result.errors);
    }
}

} // namespace

void measure_commands(const Site& site) {
    const fs::path folder = site.copy("commands");
    const auto time_of = [&](std::size_t runs, const test::Command& words) {
        return median_time(runs, [&] { run_command(folder, words); });
    };
    const double start = time_of(9, {"--version"});
    report("`ebbing list` for two words, start and printing included",
           time_of(9, {"list", "gorfe wolchi"}), start);
    report("A command after which a backup and a fit are due",
           time_of(1, {"settings", "new-per-day", "21"}), start);
    report("  until they are done, in the background", median_time(1, [&] {
               while (is_fit_due(opened(folder)) || fs::exists(folder / "fit.lock")) {
                   std::this_thread::sleep_for(Milliseconds{100});
               }
           }));
}

} // namespace ebbing::bench
