#include "engine/safety/routine.hpp"
#include "safety/backups.hpp"

#include <fmt/ranges.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace ebbing::test {
namespace {

TEST_CASE("A kill at any moment loses nothing that was acknowledged", "[safety]") {
    const Routine routine;
    Random random(1);
    // How long each step takes here, so that the kills fall in all of them.
    std::vector<std::chrono::steady_clock::time_point> ends{std::chrono::steady_clock::now()};
    routine.run(routine.prepared(Scratch()),
                [&] { ends.push_back(std::chrono::steady_clock::now()); });
    std::map<std::string_view, int> killed_in;
    for (int kill = 0; kill < rounds(48, 1000); ++kill) {
        const Scratch folder;
        const std::filesystem::path& path = routine.prepared(folder);
        std::array<int, 2> pipe_ends{};
        REQUIRE(pipe(pipe_ends.data()) == 0);
        const pid_t child = fork();
        if (child == 0) {
            routine.run(path, [&] { std::ignore = ::write(pipe_ends[1], "!", 1); });
            _exit(0);
        }
        close(pipe_ends[1]);
        const std::size_t step = kill % Routine::steps.size();
        std::size_t acknowledged = 0;
        char mark = 0;
        for (; acknowledged < step && ::read(pipe_ends[0], &mark, 1) == 1; ++acknowledged) {
        }
        std::this_thread::sleep_for((ends[step + 1] - ends[step]) * random.below(1000) / 1000);
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        for (; ::read(pipe_ends[0], &mark, 1) == 1; ++acknowledged) {
        }
        close(pipe_ends[0]);
        REQUIRE(acknowledged >= step);
        routine.check(path, acknowledged);
        ++killed_in[acknowledged < Routine::steps.size() ? Routine::steps.at(acknowledged)
                                                         : "closing"];
    }
    fmt::print("Kills, by what was under way: {}\n", killed_in);
}

TEST_CASE("A kill during the migration from format 1 loses nothing", "[safety]") {
    const std::filesystem::path fixture = SOURCE_FOLDER "/tests/formats/1";
    Learner learner;
    const auto open = [&](const Scratch& folder) {
        return open_safely(folder.path, Collection::Access::existing, learner.surroundings());
    };
    const auto prepare = [&](const Scratch& folder) {
        folder.write(Collection::file_name, folder.read(fixture / Collection::file_name));
    };
    const Scratch timed;
    prepare(timed);
    const auto start = std::chrono::steady_clock::now();
    open(timed);
    const auto whole = std::chrono::steady_clock::now() - start;
    const int kills = rounds(24, 500);
    std::map<int, int> formats_left;
    for (int kill = 0; kill < kills; ++kill) {
        const Scratch folder;
        prepare(folder);
        const pid_t child = fork();
        if (child == 0) {
            open(folder);
            _exit(0);
        }
        std::this_thread::sleep_for(whole * 3 * kill / (2 * kills));
        ::kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        ++formats_left[store::Database(folder.path / Collection::file_name,
                                       store::Database::Mode::read_only)
                           .count("PRAGMA user_version")];
        const std::unique_ptr<Collection> opened = open(folder);
        REQUIRE(store::faults_of(opened->database()).empty());
        REQUIRE(picture_of(*opened) == folder.read(fixture / "contents.txt"));
        REQUIRE(count_wrong_tallies(*opened) == 0);
        REQUIRE(!list_backups(folder.path).empty());
    }
    fmt::print("Kills, by the format that they left: {}\n", formats_left);
}

} // namespace
} // namespace ebbing::test
