#pragma once

#include "base/progress.hpp"
#include "desktop/platform/input.hpp"

#include <optional>

/// These functions ask the desktop.
namespace ebbing::desktop {

/// Lets the user choose files in the desktop's own dialog. The result is empty if they chose none,
/// and unset if the desktop has no such dialog. These two block, so they belong in a Job.
[[nodiscard]] std::optional<Paths> choose_files(const char* title, Progress& progress);
[[nodiscard]] std::optional<Paths> choose_folder(const char* title, Progress& progress);

[[nodiscard]] bool desktop_prefers_dark();

/// Hands a web address to the user's browser, and returns at once. Throws Error for any other kind
/// of address, or if there is no browser.
void open_link(const std::string& address);
/// Does that for any address, and says whether it worked. Only `open_link` calls it.
[[nodiscard]] bool launch_browser(const std::string& address);

/// Returns the clipboard's picture as PNG, or an empty string if it holds none.
[[nodiscard]] std::string picture_on_clipboard();

/// Tells the user why there is no window.
void report_without_window(const std::string& message);

} // namespace ebbing::desktop
