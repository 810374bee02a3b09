#include "desktop/platform/watcher.hpp"

#include "desktop/platform/host.hpp"
#include "platform/windows/win32.hpp"

#include <array>

namespace ebbing::desktop {

std::jthread watch_folder(const std::filesystem::path& folder) {
    HANDLE writes = FindFirstChangeNotificationW(
        folder.c_str(), FALSE, FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE);
    if (writes == INVALID_HANDLE_VALUE) {
        return {};
    }
    return std::jthread([writes](const std::stop_token& stop) {
        const Owned<void, FindCloseChangeNotification> owner(writes);
        const win32::Handle ending(CreateEventW(nullptr, TRUE, FALSE, nullptr));
        const std::stop_callback on_stop(stop, [&ending] { SetEvent(ending.get()); });
        const std::array sources{ending.get(), writes};
        DWORD longest = INFINITE;
        while (true) {
            const DWORD event = WaitForMultipleObjects(2, sources.data(), FALSE, longest);
            if (event == WAIT_TIMEOUT) {
                wake_window();
                longest = INFINITE;
            } else if (event == WAIT_OBJECT_0 + 1 && FindNextChangeNotification(writes) != 0) {
                longest = quiet_milliseconds;
            } else {
                return;
            }
        }
    });
}

} // namespace ebbing::desktop
