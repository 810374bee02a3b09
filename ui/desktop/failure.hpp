#pragma once

#include "desktop/platform/window.hpp"

#include <filesystem>
#include <optional>

namespace ebbing::desktop {

/// Shows why Ebbing cannot start, for those who started it with no terminal to read. Given the
/// folder of a damaged collection, offers to recover it; if that is done, returns what came of it.
[[nodiscard]] std::optional<std::string> show_failure(Window& window, std::string message,
                                                      const std::filesystem::path& damaged = {});

} // namespace ebbing::desktop
