#include "engine/safety/disk.hpp"
#include "engine/safety/routine.hpp"

#include <sqlite3.h>

namespace ebbing::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("A power cut at any write loses nothing that was acknowledged", "[safety]") {
    const Routine routine;
    const Scratch folder;
    const Scratch cuts;
    Random random(2);
    std::vector<std::size_t> acknowledged_at;
    {
        Disk disk;
        std::size_t acknowledged = 0;
        const auto cut = [&](std::size_t loss) {
            const fs::path to = cuts.path / std::to_string(acknowledged_at.size());
            fs::create_directory(to);
            disk.cut_power(folder.path, to, random, loss);
            acknowledged_at.push_back(acknowledged);
        };
        disk.before_write = [&] {
            if (random.below(rounds(12, 1)) == 0) {
                cut(std::array{100, 50, 2}.at(random.below(3)));
            }
            return 0;
        };
        routine.run(routine.prepared(folder), [&] {
            ++acknowledged;
            cut(100);
        });
    }
    for (std::size_t i = 0; i < acknowledged_at.size(); ++i) {
        routine.check(cuts.path / std::to_string(i), acknowledged_at[i]);
    }
    CHECK(acknowledged_at.size() > 2 * Routine::steps.size());
    fmt::print("Power cuts: {}\n", acknowledged_at.size());
}

TEST_CASE("A full or failing disk at any write is reported, and loses nothing", "[safety]") {
    const Routine routine;
    const auto [code, cause] =
        GENERATE(std::pair{SQLITE_FULL, "disk is full"},
                 std::pair{SQLITE_IOERR_WRITE, "could not be read or written"});
    int failures = 0;
    for (int first_bad = 1, writes = 1; writes >= first_bad - rounds(29, 1);
         first_bad += rounds(29, 1)) {
        const Scratch folder;
        std::size_t acknowledged = 0;
        writes = 0;
        try {
            Disk disk;
            disk.before_write = [&, failure = code] { return ++writes >= first_bad ? failure : 0; };
            routine.run(routine.prepared(folder), [&] { ++acknowledged; });
        } catch (const Unsaved& error) {
            REQUIRE_THAT(error.what(), mentions(cause));
            ++failures;
        }
        routine.check(folder.path, acknowledged);
    }
    CHECK(failures > 10);
    fmt::print("Runs stopped by “{}”: {}\n", cause, failures);
}

} // namespace
} // namespace ebbing::test
