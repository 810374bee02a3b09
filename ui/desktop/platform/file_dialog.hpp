#pragma once

#include "desktop/platform/job.hpp"

#include <functional>
#include <memory>

namespace ebbing::desktop {

/// The desktop's dialog for choosing files, which is open while the window goes on.
class FileDialog {
public:
    enum class Wants { files, folder };

    /// Does nothing while it is open already.
    void open(const char* title, Wants wants = Wants::files);

    [[nodiscard]] bool is_open() const { return job_ != nullptr; }

    /// Once it has closed, calls `use` with the choice if there is one, or `lacking` if the desktop
    /// has no dialog. Says whether it has just closed.
    bool poll(const std::function<void(Paths)>& use, const std::function<void()>& lacking);

private:
    std::unique_ptr<Job<std::optional<Paths>>> job_;
};

} // namespace ebbing::desktop
