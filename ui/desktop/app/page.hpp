#pragma once

#include "desktop/app/command_palette.hpp"
#include "desktop/app/shell.hpp"

namespace ebbing::desktop {

/// Draws the whole window: the sidebar, the screen with its footer, and the keys that work
/// everywhere.
class Page {
public:
    explicit Page(Shell& shell) : shell_(shell) {}

    /// With `shows_work`, the progress of the shell's work takes the place of all that.
    void draw(bool shows_work);
    [[nodiscard]] float footer_height() const { return footer_height_; }
    [[nodiscard]] bool shows_palette() const { return palette_.is_open(); }

    /// How many notes a problem keeps out of reviews, for the sidebar.
    int held_back = 0;

private:
    /// Returns the sidebar's width.
    float draw_sidebar(Rect window);
    void open(Section section);
    void draw_section(Section section);
    void draw_screen(Rect place);
    void draw_keys(Rect window);
    void bind_common_keys();
    void bind_editing_keys();

    Shell& shell_;
    CommandPalette palette_{shell_};
    /// The footer is measured as it is drawn, and gets that room in the next frame.
    float footer_height_ = 0;
    /// The screen's keys with their meanings, from the last frame that showed it.
    std::vector<std::pair<std::string, std::string>> screen_keys_;
    std::vector<std::pair<std::string, std::string>> common_keys_;
};

} // namespace ebbing::desktop
