#include "desktop/toolkit/controls.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

Style label_style(const Button& button) {
    if (button.look == Look::quiet) {
        return style::quiet;
    }
    return style::strong.in(button.look == Look::main ? Ink::on_accent : Ink::text);
}

Style key_style(const Button& button) {
    return style::key.in(button.look == Look::main ? Ink::dim_on_accent : Ink::dim);
}

float content_width(const Button& button) {
    const std::string keys = keys_for(button.label, button.key);
    const float key = keys.empty() ? 0 : theme::gap + text_width(keys, key_style(button));
    return text_width(button.label, label_style(button)) + key;
}

float button_width(const Button& button) {
    return content_width(button) + 2 * (button.look == Look::quiet ? theme::gap : theme::wide_gap);
}

void draw_button(Rect place, const Button& button) {
    const bool hovered = clickable(button.label, place, button.action).is_hovering;
    bind_key(button.key, button.action, button.label);
    if (button.look == Look::main) {
        fill(place, palette().accent.ink, theme::corner);
    } else if (button.look == Look::plain) {
        fill(place, palette().card, theme::corner);
        outline(place, hovered ? palette().dim : palette().line, theme::corner);
    }
    if (hovered) {
        fill(place, palette().text, theme::corner, theme::faint);
    }
    Rect words = place;
    if (!button.detail.empty()) {
        words = centred(place, 2 * theme::line_height);
        words.height = theme::line_height;
        const Rect below{words.x, words.bottom(), words.width, words.height};
        paint_line(inset(below, theme::tight, 0), button.detail,
                   style::small.in(key_style(button).ink), Align::centre);
    }
    words = inset(words, std::max(0.0F, (words.width - content_width(button)) / 2), 0);
    paint_line(words, button.label, label_style(button));
    paint_line(words, keys_for(button.label, button.key), key_style(button), Align::right);
}

float choice_width(const std::string& value) {
    return text_width(value, style::quiet) + 2 * theme::inset;
}

} // namespace

void bind_commands(const Buttons& all) {
    for (const Button& button : all) {
        bind_key(button.key, button.action, button.label);
    }
}

void wide_button(const Button& button, float height) {
    draw_button(reserve(room(), height), button);
}

float buttons_width(const Buttons& all) {
    float width = 0;
    for (const Button& button : all) {
        width += button_width(button) + (width > 0 ? theme::gap : 0);
    }
    return width;
}

void buttons(const Buttons& all, Align align, float height) {
    const float whole = room();
    if (align == Align::right && !all.empty()) {
        align_right(buttons_width(all));
    }
    float used = 0;
    for (const Button& button : all) {
        const float width = button_width(button);
        if (used > 0 && used + width <= whole + theme::tight) {
            same_line();
        } else if (used > 0) {
            reserve(0, theme::tight);
            used = 0;
        }
        draw_button(centred(reserve(width, height), std::min(height, theme::control)), button);
        used += width + theme::gap;
    }
}

void beside_buttons(const Action& draw, const Buttons& all) {
    Columns columns({share(), fixed(buttons_width(all))}, theme::gap);
    draw();
    columns.next();
    buttons(all);
}

void button_bar(const Buttons& left, const Buttons& right, float height) {
    const float right_width = buttons_width(right);
    Columns columns({share(), fixed(right_width)}, theme::gap,
                    buttons_width(left) + theme::gap + right_width);
    buttons(left, Align::left, height);
    columns.next();
    buttons(right, Align::right, height);
}

float choices_width(const std::vector<std::string>& values) {
    float width = theme::tight;
    for (const std::string& value : values) {
        width += choice_width(value);
    }
    return width;
}

void choices(const std::vector<std::string>& values, std::string_view chosen, bool is_focused,
             const std::function<void(std::size_t)>& choose, float height) {
    align_right(choices_width(values));
    const Rect whole = centred(reserve(choices_width(values), height), theme::row);
    fill(whole, palette().card, theme::corner);
    outline(whole, is_focused ? palette().accent.ink : palette().line, theme::corner);
    Rect place = inset(whole, theme::tight / 2, theme::tight / 2);
    for (std::size_t i = 0; i < values.size(); ++i) {
        place.width = choice_width(values[i]);
        const bool is_chosen = values[i] == chosen;
        if (clickable(values[i], place, [choose, i] { choose(i); }).is_hovering || is_chosen) {
            fill(place, palette().accent.tint, theme::corner, is_chosen ? 1 : theme::half);
        }
        paint_line(place, values[i], style::quiet.in(is_chosen ? Ink::accent : Ink::dim),
                   Align::centre);
        place.x = place.right();
    }
}

void tick(bool is_ticked, float height) {
    const Rect box = centred(reserve(theme::tick_size, height), theme::tick_size);
    fill(box, is_ticked ? palette().accent.ink : palette().card, theme::small_corner);
    if (is_ticked) {
        paint_line(box, "✓", style::label.in(Ink::on_accent), Align::centre);
    } else {
        outline(box, palette().dim, theme::small_corner);
    }
}

void partial_tick(float height) {
    const Rect box = centred(reserve(theme::tick_size, height), theme::tick_size);
    outline(box, palette().accent.ink, theme::small_corner);
    paint_line(box, "–", style::label.in(Ink::accent), Align::centre);
}

void checkbox(std::string_view label, std::string_view usual_key, bool is_ticked,
              const Action& toggle) {
    const std::string key = keys_for(label, usual_key);
    const float width = theme::tick_size + text_width(label, style::cell) +
                        text_width(key, style::key) + 2 * theme::gap;
    clickable(label, {cursor().x, cursor().y, width, theme::pill_height}, toggle);
    bind_key(usual_key, toggle, label);
    tick(is_ticked, theme::pill_height);
    same_line();
    line(label, style::cell, theme::pill_height);
    same_line();
    line(key, style::key, theme::pill_height);
}

float chip_width(std::string_view label) {
    return text_width(label, style::small) + 2 * theme::inset;
}

void chip(std::string_view label, bool is_on, Action toggle) {
    const Style style = style::small.in(is_on ? Ink::accent : Ink::dim);
    const Rect place = reserve(chip_width(label), theme::pill_height);
    const bool hovered = clickable(label, place, std::move(toggle)).is_hovering;
    fill(place, is_on ? palette().accent.tint : palette().line, place.height / 2,
         is_on || hovered ? 1 : theme::half);
    paint_line(place, label, style, Align::centre);
}

float pill_width(std::string_view words) {
    return text_width(words, style::label) + 2 * theme::gap;
}

void pill(std::string_view words, Ink ink, float height) {
    align_right(pill_width(words));
    const Rect place = centred(reserve(pill_width(words), height), theme::pill_height);
    fill(place, tint_behind(ink, palette()), place.height / 2);
    paint_line(place, words, style::label.in(ink), Align::centre);
}

void progress_bar(double fraction, float height) {
    Rect bar = centred(reserve(room(), height), theme::bar_height);
    fill(bar, palette().line, bar.height / 2);
    if (fraction > 0) {
        bar.width = std::max(bar.height, bar.width * static_cast<float>(std::min(fraction, 1.0)));
        fill(bar, palette().accent.ink, bar.height / 2);
    }
}

void link_row(std::string_view name, float height, const Action& action, const Action& draw) {
    const Rect place = inset({cursor().x, cursor().y, room(), height}, -theme::gap, 0);
    bind_key("", action, name);
    if (clickable(name, place, action).is_hovering) {
        fill(place, palette().accent.tint, theme::corner);
    }
    draw();
}

void command_row(std::string_view label, std::string_view key, bool is_chosen,
                 const Action& action) {
    const Rect row{cursor().x, cursor().y, room(), theme::low_row};
    if (clickable(label, row, action).is_hovering || is_chosen) {
        fill(row, is_chosen ? palette().accent.tint : palette().line, theme::corner,
             is_chosen ? 1 : theme::half);
    }
    const Inset inside(theme::gap, theme::gap);
    line_with_remark(label, style::cell, key, style::key, theme::low_row);
}

void page_title(std::string_view title, std::string_view remark) {
    line(title, style::title, theme::control);
    same_line(theme::padding);
    line(remark, style::remark, theme::control, Align::right);
}

void page_title(std::string_view title, const Buttons& all) {
    beside_buttons([title] { line(title, style::title, theme::control); }, all);
}

void message(std::string_view heading, std::string_view body, const Action& controls) {
    const float side = std::max(0.0F, (room() - theme::message) / 2);
    const Inset middle(side, side);
    const float height =
        paragraph_height(body, style::lead, room() - 2 * theme::loose) + 2 * theme::summary_panel;
    // A panel looks centred when it stands a little above the middle.
    const float below = std::min(room_below(), visible_area().height);
    reserve(0, std::max(0.0F, (below - height) / 3));
    const Panel panel({.padding = theme::loose});
    paragraph(heading, style::heading);
    gap(theme::inset);
    paragraph(body, style::lead);
    gap(theme::padding);
    controls();
}

void message(std::string_view heading, std::string_view body, const Buttons& all) {
    message(heading, body, [&all] { buttons(all); });
}

} // namespace ebbing::desktop
