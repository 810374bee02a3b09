#pragma once

#include "desktop/platform/input.hpp"

#include <functional>

namespace ebbing::desktop {

/// Asks the user for some files, or for a folder.
struct FileRequest {
    enum class Wants { files, folder };

    const char* title = "";
    /// It gets at least one path. It is not called if the user cancels.
    std::function<void(const Paths&)> use;
    Wants wants = Wants::files;
};

} // namespace ebbing::desktop
