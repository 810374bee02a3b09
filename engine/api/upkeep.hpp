#pragma once

#include "api/app.hpp"

#include <map>
#include <set>

namespace ebbing {

class Refit;

/// Work that Ebbing does without being asked.
enum class Chore { sync, finish_erasing, back_up, fit };

/// Names a chore that is under way, such as "Backing up".
[[nodiscard]] std::string_view activity_of(Chore chore);

struct ChoreResult {
    /// What the user should be told, if anything.
    std::string notice;
    /// The notice tells of a failure, which stopped nothing else.
    bool has_failed = false;
    /// What a front end shows may be out of date.
    bool has_changed = false;
};

/// Decides which chores are due. A front end asks at each moment, and performs them one at a time.
class Upkeep {
public:
    enum class Moment {
        /// No card has been shown yet. Wait for these chores, so that no card is asked that another
        /// copy has answered.
        start,
        /// The user is at work, and has paused.
        pause,
        /// The user has finished something, so a chore may take the processor for a while.
        rest,
        exit
    };

    /// Returns the next chore that is due. One that has been offered is not offered again that day,
    /// even if it failed, except that a sync is offered both at the start and at the exit.
    [[nodiscard]] std::optional<Chore> next_chore(App& app, Moment moment);

    /// It may run on any thread, with that thread's App. A backup or a fit is skipped if another
    /// process is at the same. Only damage and cancelling throw.
    static ChoreResult perform(App& app, Chore chore, Progress& progress);

    /// Does a small part of the chores that are due at rest, for a front end that has only one
    /// thread. Returns whether there may be more.
    bool perform_slice(App& app, Progress& progress);

    /// Leaves the backup and the fit to a detached `ebbing upkeep`, if they would keep the user
    /// waiting. Returns whether they are in another's hands. After an attempt that failed or was
    /// killed it returns false, so that the caller sees what goes wrong.
    [[nodiscard]] static bool hand_over(App& app);

private:
    [[nodiscard]] static bool is_due(App& app, Chore chore);
    [[nodiscard]] static ChoreResult run(App& app, Chore chore, Progress& progress);
    [[nodiscard]] static ChoreResult run_locked(App& app, Chore chore, Progress& progress);

    std::map<Chore, Day> offered_on_;
    std::set<Moment> synced_at_;
    std::shared_ptr<Refit> refit_;
};

} // namespace ebbing
