#include "api/upkeep.hpp"

#include "base/path.hpp"
#include "core/study/refit.hpp"
#include "platform/partial_names.hpp"
#include "platform/platform.hpp"
#include "safety/backups.hpp"
#include "safety/erasing.hpp"

#include <fmt/core.h>

namespace ebbing {
namespace {

/// A collection of this many bytes takes about a tenth of a second to back up, or to fit.
constexpr std::uintmax_t largest_kept_up_at_once = 4'000'000;

/// This file is there during a backup or a fit, and after one that failed or was killed.
std::filesystem::path lock_file(const App& app, Chore chore) {
    return app.folder() / (chore == Chore::back_up ? "backup.lock" : "fit.lock");
}

} // namespace

std::string_view activity_of(Chore chore) {
    switch (chore) {
    case Chore::sync:
        return "Syncing";
    case Chore::finish_erasing:
        return "Erasing";
    case Chore::back_up:
        return "Backing up";
    case Chore::fit:
        break;
    }
    return "Fitting";
}

std::optional<Chore> Upkeep::next_chore(App& app, Moment moment) {
    if (moment == Moment::start || moment == Moment::exit) {
        const bool is_first_time = synced_at_.insert(moment).second;
        return is_first_time && is_due(app, Chore::sync) ? std::optional(Chore::sync)
                                                         : std::nullopt;
    }
    const Day today = app.today();
    for (const Chore chore : {Chore::finish_erasing, Chore::back_up, Chore::fit}) {
        const bool was_offered = offered_on_.contains(chore) && offered_on_[chore] == today;
        const bool must_wait = chore == Chore::fit && moment != Moment::rest;
        if (!was_offered && !must_wait && is_due(app, chore)) {
            offered_on_[chore] = today;
            return chore;
        }
    }
    return std::nullopt;
}

bool Upkeep::is_due(App& app, Chore chore) {
    switch (chore) {
    case Chore::sync:
        return !app.sync_folder().empty();
    case Chore::finish_erasing:
        return has_traces_of_erasing(app.collection());
    case Chore::back_up:
        return is_backup_due(app.collection());
    case Chore::fit:
        break;
    }
    return is_fit_due(app.collection());
}

ChoreResult Upkeep::run(App& app, Chore chore, Progress& progress) {
    switch (chore) {
    case Chore::sync: {
        const MergeReport received = app.sync({}, false, progress).received;
        const bool has_news = received.changes > 0;
        return {.notice = has_news ? describe(received) : "", .has_changed = has_news};
    }
    case Chore::finish_erasing:
        finish_erasing(app.collection());
        return {};
    case Chore::back_up:
        make_backup(app.folder(), app.today(), BackupReason::daily, progress);
        return {};
    case Chore::fit:
        break;
    }
    return {.has_changed = app.fit_model(progress) == Fitting::improved};
}

ChoreResult Upkeep::run_locked(App& app, Chore chore, Progress& progress) {
    FileLock lock(lock_file(app, chore));
    if (!lock.is_held()) {
        return {};
    }
    try {
        // Whoever had the lock may have done the chore since it was offered.
        ChoreResult result = is_due(app, chore) ? run(app, chore, progress) : ChoreResult{};
        lock.remove();
        return result;
    } catch (const Cancelled&) {
        lock.remove();
        throw;
    }
}

ChoreResult Upkeep::perform(App& app, Chore chore, Progress& progress) {
    try {
        const bool is_long = chore == Chore::back_up || chore == Chore::fit;
        return is_long ? run_locked(app, chore, progress) : run(app, chore, progress);
    } catch (const Damaged&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        return {.notice = fmt::format("{} failed: {}", activity_of(chore), error.what()),
                .has_failed = true};
    }
}

bool Upkeep::perform_slice(App& app, Progress& progress) {
    if (refit_) {
        // A slice that throws ends the fit.
        std::shared_ptr<Refit> refit = std::exchange(refit_, nullptr);
        if (!refit->advance(app.collection())) {
            refit_ = std::move(refit);
        }
        return true;
    }
    const std::optional<Chore> chore = next_chore(app, Moment::rest);
    if (chore == Chore::fit) {
        refit_ = std::make_shared<Refit>(app.collection());
    } else if (chore) {
        perform(app, *chore, progress);
    }
    return chore.has_value();
}

bool Upkeep::hand_over(App& app) {
    std::error_code ignored;
    for (const Chore chore : {Chore::back_up, Chore::fit}) {
        if (std::filesystem::exists(lock_file(app, chore), ignored)) {
            return is_being_written(lock_file(app, chore));
        }
    }
    const std::uintmax_t size =
        std::filesystem::file_size(app.folder() / Collection::file_name, ignored);
    if (size <= largest_kept_up_at_once ||
        !(is_due(app, Chore::back_up) || is_due(app, Chore::fit))) {
        return false;
    }
    return start_detached({"--data", path_text(std::filesystem::absolute(app.folder())), "upkeep"});
}

} // namespace ebbing
