#include "desktop/app/application.hpp"

#include "api/places.hpp"
#include "desktop/screens/screens.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

using namespace std::chrono_literals;

/// Work that is over this soon is not shown, and a key typed this soon does not cancel it.
constexpr auto unnoticed = 250ms;
constexpr auto progress_tick = 50ms;
constexpr auto clock_tick = 200ms;
/// An idle window wakes this often, to see whether the day has turned.
constexpr auto idle_tick = 60s;

bool is_escape(const Input& input) {
    const Key* key = std::get_if<Key>(&input);
    return key != nullptr && key->is("Esc");
}

} // namespace

Application::Application(Host& host, Equipment& equipment, const Handover& earlier)
    : host_(host), app_(equipment.app), surface_(host, equipment.setter), shell_(app_, host),
      today_(app_.today()) {
    page_.held_back = app_.count_held_back();
    surface_.keymap = Keymap(app_.preference("keys"));
    shell_.tell(earlier.notice);
    for (const Draft& draft : earlier.drafts) {
        attempt([&] { app_.keep_draft(draft); });
    }
    host_.show(app_.preference("window"));
}

void Application::step() {
    const bool is_stirred = host_.wait(sleep_time());
    attempt([this] { look_around(); });
    take_inputs();
    if (is_stirred || is_busy()) {
        // Dear ImGui sees some input a frame late.
        frames_left_ = 2;
    }
    if (frames_left_ > 0) {
        --frames_left_;
        paint();
    } else if (needs_tidying_) {
        attempt([this] { tidy_up(); });
    }
}

Handover Application::finish() {
    attempt([this] {
        shell_.leave_all();
        app_.set_preference("window", host_.size());
    });
    if (!is_replaced_) {
        host_.hide();
        chores_.finish();
    }
    const std::string& notice = notices_.notice();
    return {notice.empty() ? "The collection's file changed, and was opened again." : notice,
            shell_.unsaved_drafts};
}

Application::Clock::duration Application::sleep_time() const {
    if (is_busy()) {
        return progress_tick;
    }
    if (frames_left_ > 0) {
        return {};
    }
    if (needs_tidying_ || !notices_.alarm().empty() || shell_.screen().has_clock()) {
        return clock_tick;
    }
    return notices_.notice().empty() ? idle_tick : notices_.time_left();
}

void Application::invalidate() {
    is_layout_stale_ = true;
    frames_left_ = std::max(frames_left_, 1);
}

void Application::report_failure_of(const Action& action) {
    const std::string alarm = notices_.alarm();
    try {
        action();
        return;
    } catch (const Unsaved& error) {
        notices_.raise_alarm(sentence(error.what()));
        alarmed_at_ = app_.last_seen();
    } catch (const Damaged& error) {
        notices_.raise_alarm(sentence(error.what()) + " Check and repair it under Copies, Ctrl+0.");
        alarmed_at_ = app_.last_seen();
    } catch (const Error& error) {
        const bool is_new = sentence(error.what()) != notices_.notice();
        notices_.show(sentence(error.what()), true);
        if (is_new) {
            invalidate();
        }
    }
    if (notices_.alarm() != alarm) {
        invalidate();
    }
}

void Application::attempt(const Action& action) {
    const int screen = shell_.screen().number();
    const std::string earlier_notice = notices_.notice();
    report_failure_of(action);
    report_failure_of([this] { shell_.follow_requests(); });
    if (screen != shell_.screen().number()) {
        invalidate();
        // A notice about the last screen would only be in the way.
        if (notices_.notice() == earlier_notice) {
            notices_.dismiss();
        }
    }
    if (std::string notice = shell_.take_notice(); !notice.empty()) {
        notices_.show(std::move(notice), false);
        invalidate();
    }
}

void Application::act(const Action& action) {
    attempt(action);
    attempt([this] {
        shell_.screen().poll();
        if (shell_.screen().section() != Section::none && !is_busy()) {
            page_.held_back = app_.count_held_back();
        }
    });
    acted_at_ = Clock::now();
    needs_tidying_ = true;
    invalidate();
}

bool Application::watch_file() {
    const FileState state = app_.file_state();
    const bool was_cut_off = std::exchange(is_cut_off_, state != FileState::present);
    if (is_cut_off_) {
        is_replaced_ = state == FileState::replaced && shell_.working() == nullptr;
        notices_.raise_alarm("The collection's folder has gone. If it is on a stick, plug that "
                             "back in; all that was answered before is on it.");
    } else if (!notices_.alarm().empty() && (was_cut_off || app_.last_seen() != alarmed_at_)) {
        notices_.end_alarm();
        invalidate();
    }
    if (is_cut_off_ != was_cut_off) {
        invalidate();
    }
    return !is_cut_off_;
}

void Application::look_around() {
    if (shell_.working() != nullptr && shell_.working()->is_done()) {
        act([this] { shell_.finish_work(); });
    }
    if (notices_.expire()) {
        invalidate();
    }
    if (!watch_file()) {
        return;
    }
    bool has_changed = false;
    if (const std::optional<ChoreResult> result = chores_.poll()) {
        shell_.tell(result->notice);
        has_changed = result->has_changed;
        needs_tidying_ = true;
    }
    // A poll that throws may have changed the screen all the same.
    const bool was_stale = std::exchange(is_layout_stale_, true);
    if (shell_.poll_dialog() || shell_.screen().poll()) {
        needs_tidying_ = true;
        invalidate();
    } else {
        is_layout_stale_ = was_stale;
    }
    const Day today = app_.today();
    if (shell_.working() == nullptr &&
        (app_.changed_elsewhere() || today != today_ || has_changed)) {
        today_ = today;
        needs_tidying_ = true;
        invalidate();
        page_.held_back = app_.count_held_back();
        shell_.screen().refresh();
    }
}

void Application::take_inputs() {
    std::deque<Input>& inputs = host_.inputs;
    while (!inputs.empty()) {
        if (is_busy()) {
            const auto escape = std::ranges::find_if(inputs, is_escape);
            if (escape == inputs.end() || Clock::now() - acted_at_ < unnoticed) {
                return;
            }
            inputs.erase(inputs.begin(), escape);
            is_layout_stale_ = true;
        }
        // A key goes to what the screen shows now, even if no frame has shown that yet.
        while (is_layout_stale_) {
            run_frame(false);
        }
        const Input input = std::move(inputs.front());
        inputs.pop_front();
        if (const Key* key = std::get_if<Key>(&input)) {
            act([&] { surface_.press(*key); });
        } else {
            act([&] { take_files(std::get<Paths>(input)); });
        }
    }
}

void Application::take_files(const Paths& files) {
    if (is_collection_file(files.front()) || !shell_.screen().take_files(files)) {
        open_files(shell_, files);
    }
}

void Application::run_frame(bool painted) {
    const Appearance& appearance = shell_.appearance;
    const bool is_working = shell_.working() != nullptr;
    const bool shows_work = is_working && Clock::now() - acted_at_ >= unnoticed;
    is_layout_stale_ = false;
    report_failure_of([&] {
        surface_.frame(appearance.is_dark(host_.prefers_dark()) ? render::dark : render::light,
                       host_.scale(appearance.zoom()), painted, [&] {
                           page_.draw(shows_work);
                           notices_.draw(page_.footer_height());
                       });
    });
    // While work runs, the only click that counts is the one that cancels it.
    const Action click = surface_.take_click();
    if (click && !is_working) {
        act(click);
    } else if (click && shows_work) {
        click();
    }
    surface_.end_click();
}

void Application::paint() {
    if (is_layout_stale_) {
        run_frame(false);
    }
    run_frame(true);
    if (surface_.wants_frame) {
        frames_left_ = std::max(frames_left_, 1);
    }
    if (!is_layout_stale_) {
        host_.set_title(title() + " - Ebbing");
    }
}

void Application::tidy_up() {
    surface_.setter.prepare();
    // A checkpoint that fails must not be tried again and again.
    needs_tidying_ = false;
    if (!app_.checkpoint()) {
        needs_tidying_ = true;
    }
    chores_.start(shell_.screen().section() == Section::today ? Upkeep::Moment::rest
                                                              : Upkeep::Moment::pause);
}

std::string Application::title() const {
    if (!notices_.alarm().empty()) {
        return "Cannot save";
    }
    if (shell_.shows_keys) {
        return "Keys";
    }
    if (page_.shows_palette()) {
        return "Commands";
    }
    return shell_.working() != nullptr ? shell_.activity() : shell_.screen().title();
}

} // namespace ebbing::desktop
