#include "desktop/app/shell.hpp"

#include "desktop/platform/portal.hpp"
#include "desktop/screens/screens.hpp"

#include <algorithm>

namespace ebbing::desktop {

Shell::Shell(App& opened, Host& window)
    : app(opened), host(window), appearance(Appearance::load(opened)),
      saved_appearance_(appearance) {
    screens_.push_back(today_screen(*this));
}

void Shell::tell(const std::string& words) {
    if (!words.empty()) {
        notice_ = words;
    }
}

std::unique_ptr<Screen> Shell::take_kept(Section section) {
    return kept_ && kept_->section() == section ? std::exchange(kept_, nullptr) : nullptr;
}

void Shell::work(std::string activity, Work task, OnFailure on_failure) {
    activity_ = std::move(activity);
    on_failure_ = std::move(on_failure);
    working_ = start<std::string>(std::move(task));
}

void Shell::finish_work() {
    const std::unique_ptr<Job<std::string>> done = std::exchange(working_, nullptr);
    if (app.file_state() == FileState::present) {
        std::ignore = app.changed_elsewhere();
        screen().refresh();
    }
    try {
        tell(done->take());
    } catch (const Error& error) {
        if (!on_failure_ || !on_failure_(error)) {
            throw;
        }
    }
}

void Shell::apply(Cards cards, bulk::Action action) {
    bulk::validate(action, app.today());
    work("Working",
         [cards = std::move(cards), action = std::move(action)](App& own, Progress& progress) {
             const bulk::Done done = own.apply(cards, action, progress);
             return done.count > 0 ? done.words + " Ctrl+Z undoes it." : "Nothing needed changing.";
         });
}

void Shell::undo() {
    work("Undoing", [](App& own, Progress& /*progress*/) {
        const std::optional<UndoStep> step = own.undo();
        return step ? describe(*step) : "There is nothing to undo.";
    });
}

void Shell::redo() {
    work("Redoing", [](App& own, Progress& /*progress*/) {
        const std::optional<UndoStep> step = own.redo();
        return step ? describe(*step) : "There is nothing to redo.";
    });
}

void Shell::merge(const std::filesystem::path& other, bool join) {
    const auto explain = [this, other](const Error& error) {
        if (error.code == ErrorCode::pack_lacks_history) {
            tell(sentence(error.what()) + " Write a pack of everything in the other copy.");
            return true;
        }
        if (error.code == ErrorCode::strangers_pack) {
            prompt.confirm(sentence(error.what()) +
                               " If you join it, you get its notes, settings and exam plans.",
                           "Join", [this, other] { merge(other, true); });
            return true;
        }
        return false;
    };
    work(
        "Merging",
        [other, join](App& own, Progress& progress) {
            return describe(own.merge(other, progress, join));
        },
        explain);
}

void Shell::ask_for_files(const Screen& asker, FileRequest request) {
    if (dialog_) {
        return;
    }
    asking_screen_ = asker.number();
    file_request_ = std::move(request);
    dialog_ = std::make_unique<Job<std::optional<Paths>>>(
        [title = file_request_.title, wants = file_request_.wants](Progress& progress) {
            return wants == FileRequest::Wants::folder ? choose_folder(title, progress)
                                                       : choose_files(title, progress);
        });
}

bool Shell::poll_dialog() {
    std::optional<Paths> chosen;
    if (!collect(dialog_, chosen) || screen().number() != asking_screen_) {
        return false;
    }
    if (!chosen) {
        cover(chooser_screen(*this, file_request_));
    } else if (!chosen->empty()) {
        file_request_.use(*chosen);
    }
    return true;
}

void Shell::follow_requests() {
    if (goes_back_ || next_ || covering_) {
        prompt.close();
    }
    if (std::exchange(goes_back_, false)) {
        if (screens_.size() == 1) {
            next_ = today_screen(*this);
        } else {
            const std::unique_ptr<Screen> gone = std::move(screens_.back());
            screens_.pop_back();
            gone->leaving();
            screen().refresh();
        }
    }
    if (next_) {
        std::vector<std::unique_ptr<Screen>> gone = std::exchange(screens_, {});
        screens_.push_back(std::exchange(next_, nullptr));
        for (std::unique_ptr<Screen>& left : gone) {
            left->leaving();
            if (left->has_unsaved_work()) {
                tell("Your corrections wait under " + std::string(name_of(left->section())) + ".");
                kept_ = std::move(left);
            }
        }
    }
    if (covering_) {
        screens_.push_back(std::exchange(covering_, nullptr));
    }
    if (appearance != saved_appearance_) {
        saved_appearance_ = appearance;
        appearance.save(app);
    }
}

void Shell::leave_all() {
    working_.reset();
    std::ranges::for_each(screens_, &Screen::leaving);
}

} // namespace ebbing::desktop
