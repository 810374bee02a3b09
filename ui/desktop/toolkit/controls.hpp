#pragma once

#include "desktop/toolkit/keys.hpp"
#include "desktop/toolkit/text.hpp"

namespace ebbing::desktop {

enum class Look { main, plain, quiet };

/// Drawing a button also binds its key.
struct Button {
    std::string label;
    /// It is printed on the button.
    std::string key;
    Action action;
    Look look = Look::quiet;
    /// A second line, which says what will happen.
    std::string detail;
};

using Buttons = std::vector<Button>;

/// Binds the keys of buttons that are not drawn, and offers them in the palette.
void bind_commands(const Buttons& all);

/// Draws a button that is as wide as the container.
void wide_button(const Button& button, float height);
/// Draws buttons side by side, in as many rows as they need.
void buttons(const Buttons& all, Align align = Align::left, float height = theme::control);
[[nodiscard]] float buttons_width(const Buttons& all);
/// Draws some buttons at each end of a row, or in two rows if they do not fit in one.
void button_bar(const Buttons& left, const Buttons& right, float height = theme::control);
/// Draws something with buttons at its right.
void beside_buttons(const Action& draw, const Buttons& all);

/// Draws a few values side by side, at the right, with one of them chosen.
void choices(const std::vector<std::string>& values, std::string_view chosen, bool is_focused,
             const std::function<void(std::size_t)>& choose, float height = theme::control);
[[nodiscard]] float choices_width(const std::vector<std::string>& values);

/// Draws a box that may be ticked. It is no control by itself.
void tick(bool is_ticked, float height);
/// Draws the box of a group of which only some are ticked.
void partial_tick(float height);
/// Draws a box with its label and key, which a click or that key turns over.
void checkbox(std::string_view label, std::string_view usual_key, bool is_ticked,
              const Action& toggle);
/// Draws a small round button that is on or off.
void chip(std::string_view label, bool is_on, Action toggle);
[[nodiscard]] float chip_width(std::string_view label);
/// Draws a small tinted label at the right of a row.
void pill(std::string_view words, Ink ink, float height = theme::pill_height);
[[nodiscard]] float pill_width(std::string_view words);
/// Draws a bar across the container, in the middle of a row.
void progress_bar(double fraction, float height = theme::bar_height);
/// Draws a row that a click or the palette acts on, and that is tinted under the pointer.
void link_row(std::string_view name, float height, const Action& action, const Action& draw);

/// Draws a row of a menu or a list of suggestions, with a key or a remark at its right.
void command_row(std::string_view label, std::string_view key, bool is_chosen,
                 const Action& action);

/// Draws a page's title, with a remark or buttons at its right.
void page_title(std::string_view title, std::string_view remark = {});
void page_title(std::string_view title, const Buttons& all);
/// Draws a panel in the middle of the page, with a heading, a few lines and then `controls`.
void message(std::string_view heading, std::string_view body, const Action& controls);
void message(std::string_view heading, std::string_view body, const Buttons& all);

} // namespace ebbing::desktop
