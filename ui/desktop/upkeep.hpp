#pragma once

#include "desktop/screen.hpp"

namespace ebbing::desktop {

/// What the window does unasked, on another thread and one thing at a time: a sync at the start, a
/// backup each day, and fitting the memory model.
class Upkeep {
public:
    explicit Upkeep(Shell& shell);

    /// Starts what is due. Call while the window is idle.
    void start(bool may_fit);
    /// Says whether the screen should be refreshed. Throws what the work threw.
    bool poll();
    [[nodiscard]] bool is_working() const { return job_ != nullptr; }
    /// Drops the work under way, and syncs once more.
    void finish();

private:
    struct Outcome {
        std::string notice;
        bool has_changed = false;
    };

    Shell& shell_;
    std::unique_ptr<Job<Outcome>> job_;
    std::optional<Day> backed_up_;
    bool has_fitted_ = false;
};

} // namespace ebbing::desktop
