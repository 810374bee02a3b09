#pragma once

#include "api/app.hpp"
#include "desktop/app/appearance.hpp"
#include "desktop/app/file_request.hpp"
#include "desktop/app/prompt_bar.hpp"
#include "desktop/app/screen.hpp"
#include "desktop/platform/job.hpp"

#include <utility>

namespace ebbing::desktop {

/// What screens share, and what they may ask of the application.
class Shell {
public:
    /// It returns a notice for the user.
    using Work = std::function<std::string(App&, Progress&)>;
    /// It says whether it has dealt with the failure.
    using OnFailure = std::function<bool(const Error&)>;

    Shell(App& opened, Host& window);

    // A screen changes only once the key or click at hand has been dealt with.

    /// Replaces all screens.
    void open(std::unique_ptr<Screen> screen) { next_ = std::move(screen); }
    /// Covers the present screen until this one goes back.
    void cover(std::unique_ptr<Screen> screen) { covering_ = std::move(screen); }
    /// Returns to the screen under this one, or else to Today.
    void go_back() { goes_back_ = true; }
    /// Returns the screen of this section that was left with unsaved work, if there is one.
    [[nodiscard]] std::unique_ptr<Screen> take_kept(Section section);
    /// Shows a notice for a few seconds. An empty one is ignored.
    void tell(const std::string& words);

    /// Runs a task on another thread, with an App of its own.
    template <typename Result>
    [[nodiscard]] std::unique_ptr<Job<Result>>
    start(std::function<Result(App&, Progress&)> task) const {
        return std::make_unique<Job<Result>>(
            [own = app.for_another_thread(), task = std::move(task)](Progress& progress) mutable {
                // The file is closed on this thread too, since that can take a while.
                App closing = std::move(own);
                return task(closing, progress);
            });
    }

    /// Changes the collection on another thread, while keys wait and Escape cancels. The screen is
    /// refreshed afterwards.
    void work(std::string activity, Work task, OnFailure on_failure = {});
    /// Applies an action to cards as such work, and says what it did.
    void apply(Cards cards, bulk::Action action);
    void undo();
    void redo();
    void merge(const std::filesystem::path& other, bool join = false);
    /// Opens the desktop's file dialog, or where it has none, Ebbing's own. The choice is dropped
    /// if the asking screen has gone by then.
    void ask_for_files(const Screen& asker, FileRequest request);

    App& app;
    Host& host;
    Appearance appearance;
    PromptBar prompt;
    bool shows_keys = false;
    bool wants_palette = false;
    /// Drafts wait here while the collection's file is out of reach.
    std::vector<Draft> unsaved_drafts;

    // The rest is for the application.

    [[nodiscard]] Screen& screen() const { return *screens_.back(); }

    /// Does what has been asked for since the last call.
    void follow_requests();
    void leave_all();
    /// Says whether the desktop's file dialog has just closed.
    bool poll_dialog();
    [[nodiscard]] std::string take_notice() { return std::exchange(notice_, {}); }

    /// It is null unless work is under way.
    [[nodiscard]] Job<std::string>* working() const { return working_.get(); }
    [[nodiscard]] const std::string& activity() const { return activity_; }
    /// Call this once the work is done. It throws what the work threw.
    void finish_work();

private:
    /// The last is the one shown.
    std::vector<std::unique_ptr<Screen>> screens_;
    std::unique_ptr<Screen> next_;
    std::unique_ptr<Screen> covering_;
    std::unique_ptr<Screen> kept_;
    bool goes_back_ = false;

    Appearance saved_appearance_;
    std::string notice_;
    std::string activity_;
    OnFailure on_failure_;
    std::unique_ptr<Job<std::string>> working_;
    FileRequest file_request_;
    int asking_screen_ = 0;
    std::unique_ptr<Job<std::optional<Paths>>> dialog_;
};

} // namespace ebbing::desktop
