#include "desktop/platform/linux/programs.hpp"

#include "base/owned.hpp"
#include "desktop/platform/portal.hpp"

#include <algorithm>
#include <gio/gio.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ebbing::desktop {

std::optional<std::string> output_of(const std::vector<std::string>& command,
                                     std::string_view input, const std::stop_token& stop) {
    const Owned<GSubprocessLauncher, g_object_unref> launcher(
        g_subprocess_launcher_new(static_cast<GSubprocessFlags>(
            G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE)));
    const int file = memfd_create("input", MFD_CLOEXEC);
    g_subprocess_launcher_take_stdin_fd(launcher.get(), file);
    if (pwrite(file, input.data(), input.size(), 0) != std::ssize(input)) {
        return std::nullopt;
    }
    std::vector<const char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), &std::string::c_str);
    const Owned<GSubprocess, g_object_unref> process(
        g_subprocess_launcher_spawnv(launcher.get(), words.data(), nullptr));
    if (!process) {
        return std::nullopt;
    }
    const std::stop_callback ending(stop, [&process] { g_subprocess_force_exit(process.get()); });
    GBytes* printed = nullptr;
    const bool has_ended =
        g_subprocess_communicate(process.get(), nullptr, nullptr, &printed, nullptr, nullptr) != 0;
    const Owned<GBytes, g_bytes_unref> owned(printed);
    if (!has_ended || g_subprocess_get_successful(process.get()) == 0) {
        return std::nullopt;
    }
    gsize size = 0;
    const auto* bytes = static_cast<const char*>(g_bytes_get_data(printed, &size));
    return std::string(bytes, bytes + size);
}

std::string picture_on_clipboard() {
    // The program that owns the clipboard may never reply.
    std::vector<std::string> command{"timeout",    "5",         "xclip",   "-out",
                                     "-selection", "clipboard", "-target", "image/png"};
    if (std::getenv("WAYLAND_DISPLAY") != nullptr) {
        command = {"timeout", "5", "wl-paste", "--type", "image/png"};
    }
    return output_of(command).value_or("");
}

} // namespace ebbing::desktop
