#pragma once

#include <filesystem>
#include <thread>

namespace ebbing::desktop {

/// Starts a thread that wakes the window after anything in the folder is written. Where the system
/// cannot tell, it does nothing.
[[nodiscard]] std::jthread watch_folder(const std::filesystem::path& folder);

/// A commit shows only a moment after its last write, so the window is woken once all is quiet.
constexpr int quiet_milliseconds = 100;

} // namespace ebbing::desktop
