#include "engine/safety/routine.hpp"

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

} // namespace
} // namespace ebbing::test
