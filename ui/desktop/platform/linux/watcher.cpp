#include "desktop/platform/watcher.hpp"

#include "desktop/platform/host.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>

namespace ebbing::desktop {
namespace {

void wake_after_writes(int events, int ending, const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [ending] { eventfd_write(ending, 1); });
    constexpr int forever = -1;
    std::array<pollfd, 2> sources{{{events, POLLIN}, {ending, POLLIN}}};
    std::array<char, 4096> ignored{};
    bool was_written = false;
    while (!stop.stop_requested()) {
        if (poll(sources.data(), sources.size(), was_written ? quiet_milliseconds : forever) == 0) {
            wake_window();
        }
        was_written =
            sources.front().revents != 0 && read(events, ignored.data(), ignored.size()) > 0;
    }
}

} // namespace

std::jthread watch_folder(const std::filesystem::path& folder) {
    const int events = inotify_init1(IN_CLOEXEC);
    const int ending = eventfd(0, EFD_CLOEXEC);
    const bool is_watching =
        ending >= 0 && inotify_add_watch(events, folder.c_str(), IN_MODIFY | IN_CLOSE_WRITE) >= 0;
    return std::jthread([=](const std::stop_token& stop) {
        if (is_watching) {
            wake_after_writes(events, ending, stop);
        }
        close(ending);
        close(events);
    });
}

} // namespace ebbing::desktop
