#pragma once

#include "base/progress.hpp"
#include "desktop/platform/input.hpp"

#include <optional>

/// These functions ask the desktop. They block, so they belong in a Job.
namespace ebbing::desktop {

/// Lets the user choose files through the desktop portal. The result is empty if
/// they chose none, and unset if the desktop has no portal.
[[nodiscard]] std::optional<Paths> choose_files(const char* title, Progress& progress);
[[nodiscard]] std::optional<Paths> choose_folder(const char* title, Progress& progress);

[[nodiscard]] bool desktop_prefers_dark();

/// Hands a web address to the user's browser, and returns at once. Throws Error for any other kind
/// of address, or if there is no browser.
void open_link(const std::string& address);

} // namespace ebbing::desktop
