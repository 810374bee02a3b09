#include "cli/watch.hpp"
#include "platform/terminal.hpp"

#include <fmt/core.h>

#include <csignal>
#include <future>

namespace ebbing::cli {

void watch(std::string_view activity, const std::function<void(Progress&)>& work) {
    static Progress progress;
    // A second Ctrl+C ends work that does not stop by itself.
    std::signal(SIGINT, [](int /*signal*/) {
        progress.cancel();
        std::signal(SIGINT, SIG_DFL);
    });
    auto result = std::async(std::launch::async, [&] { work(progress); });
    constexpr std::chrono::milliseconds refresh_period{250};
    bool shown = false;
    while (result.wait_for(refresh_period) != std::future_status::ready) {
        if (terminal::is_screen(terminal::Stream::errors)) {
            shown = true;
            terminal::write(terminal::Stream::errors,
                            fmt::format("\r{} {:3.0f}%", activity, progress.fraction() * 100));
        }
    }
    if (shown) {
        // Erases the line of progress.
        terminal::write(terminal::Stream::errors, "\r\x1B[K");
    }
    result.get();
}

} // namespace ebbing::cli
