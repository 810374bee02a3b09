#pragma once

#include "base/names.hpp"
#include "desktop/platform/input.hpp"
#include "desktop/toolkit/theme.hpp"
#include <array>

namespace ebbing::desktop {

/// The entries of the sidebar, in order. A screen that has none hides it.
enum class Section {
    none,
    today,
    browse,
    add,
    import,
    decks,
    problems,
    exam,
    statistics,
    settings,
    copies
};

constexpr auto names_of(Section /*tag*/) {
    return std::to_array<std::string_view>({"", "Today", "Browse", "Add", "Import", "Decks",
                                            "Needs fixing", "Exam", "Statistics", "Settings",
                                            "Copies"});
}

/// One page of the window. It turns the engine's views into controls, and holds no rules.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// No other screen has the same number.
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] virtual Section section() const = 0;
    /// It goes in the window's title.
    [[nodiscard]] virtual std::string title() const = 0;
    [[nodiscard]] virtual float widest() const { return theme::widest_page; }

    /// These two draw, and bind keys. They change nothing but what is shown.
    virtual void draw() = 0;
    /// The footer stays at the page's bottom, and a prompt takes its place.
    virtual void draw_footer() {}

    /// Says whether it used files that were dropped on the window. If not, they are imported.
    virtual bool take_files(const Paths& /*files*/) { return false; }
    /// It is called when the collection has been changed from elsewhere, or the day has turned.
    virtual void refresh() {}
    /// Collects the results of work on other threads, and says whether there were any.
    virtual bool poll() { return false; }
    /// While a screen is busy, keys other than Escape wait their turn.
    [[nodiscard]] virtual bool is_busy() const { return false; }
    /// Whether it must be polled even while nothing happens.
    [[nodiscard]] virtual bool has_clock() const { return false; }
    /// If so, the screen is kept when the user leaves it, and comes back with its section.
    [[nodiscard]] virtual bool has_unsaved_work() const { return false; }
    /// It is called when the screen is about to go, perhaps with the window.
    virtual void leaving() {}

private:
    static inline int screens_made = 0;
    int number_ = ++screens_made;
};

} // namespace ebbing::desktop
