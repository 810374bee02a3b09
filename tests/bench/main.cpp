#include "base/text.hpp"
#include "bench/bench.hpp"

#include <fmt/core.h>

namespace ebbing::bench {

void report(std::string_view what, double value, double floor, std::string_view unit) {
    fmt::print("{:<50} {:>10.2f} {}{}\n", what, value, unit,
               floor > 0 ? fmt::format("   floor {:.2f}, {:.2f}x", floor, value / floor) : "");
    std::fflush(stdout);
}

} // namespace ebbing::bench

/// Arguments: a folder to work in, a number of notes, and the parts to run if not all.
int main(int count, char** values) {
    using namespace ebbing::bench;
    try {
        const std::vector<std::string> words(values + 1, values + count);
        const Site site{fs::absolute(words.at(0)) / words.at(1), std::stoi(words.at(1))};
        const auto wants = [&](const char* part) {
            return words.size() == 2 || std::ranges::count(words, part) > 0;
        };
        fmt::print("{} notes\n", site.notes);
        seed(site);
        for (const auto& [part, measure] : {std::pair{"engine", &measure_engine},
                                            {"commands", measure_commands},
                                            {"window", measure_window},
                                            {"merging", measure_merging},
                                            {"table", measure_table},
                                            {"package", measure_package},
                                            {"rival", measure_rival}}) {
            if (wants(part)) {
                measure(site);
            }
        }
        if (wants("reading")) {
            measure_reading();
        }
        fs::remove_all(site.folder / "work");
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
