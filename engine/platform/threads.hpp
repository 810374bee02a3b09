#pragma once

#include <future>

namespace ebbing {

/// Launches a task on another thread. Where there is none, the task runs when its result is wanted.
#ifdef __EMSCRIPTEN__
constexpr std::launch in_background = std::launch::deferred;
#else
constexpr std::launch in_background = std::launch::async | std::launch::deferred;
#endif

/// Calls `work(index)` for each index below `count`. A long run is shared with a second thread, so
/// the calls must not bear on each other.
template <typename Work>
void for_each_index(std::size_t count, const Work& work) {
    constexpr std::size_t fewest_shared = 2000;
    const auto run = [&work](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            work(index);
        }
    };
    if (count < fewest_shared) {
        run(0, count);
        return;
    }
    std::future<void> second_half = std::async(in_background, run, count / 2, count);
    run(0, count / 2);
    second_half.get();
}

} // namespace ebbing
