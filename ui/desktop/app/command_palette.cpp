#include "desktop/app/command_palette.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/toolkit/row_list.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace ebbing::desktop {

void CommandPalette::open() {
    is_open_ = true;
    is_rebinding_ = false;
    query_.reset("");
    cursor_ = 0;
}

void CommandPalette::run_awaited() {
    Surface& surface = Surface::current();
    if (!awaited_ || shell_.screen().is_busy()) {
        return;
    }
    const DistantCommand wanted = *std::exchange(awaited_, std::nullopt);
    const auto command = std::ranges::find(surface.bindings, wanted.meaning, &Binding::meaning);
    if (command != surface.bindings.end()) {
        surface.post(command->action);
    } else {
        surface.post(
            [this] { shell_.tell("That cannot be done just now. This screen shows what can."); });
    }
}

std::vector<Binding> CommandPalette::commands() {
    std::vector<Binding> all;
    for (const Binding& binding : Surface::current().bindings) {
        const bool is_listed = std::ranges::count(all, binding.meaning, &Binding::meaning) > 0;
        if (binding.action && !binding.meaning.empty() && !is_listed) {
            all.push_back(binding);
        }
    }
    for (const DistantCommand& command : distant_commands) {
        if (command.section == shell_.screen().section()) {
            continue;
        }
        std::string keys(name_of(command.section));
        text::append(keys, ", ", keys_for(command.meaning, command.key));
        const auto run = [this, command] {
            shell_.open(screen_of(shell_, command.section));
            awaited_ = command;
        };
        all.push_back({.keys = keys, .meaning = std::string(command.label), .action = run});
    }
    return all;
}

std::vector<Binding> CommandPalette::matching(std::vector<Binding> all) const {
    const std::string typed = text::unaccented(text::trim(query_.text()));
    std::erase_if(all, [&typed](const Binding& command) {
        const std::string name = text::unaccented(command.meaning);
        return !std::ranges::all_of(text::words(typed), [&name](std::string_view word) {
            return text::contains(name, word);
        });
    });
    std::ranges::stable_partition(all, [&typed](const Binding& command) {
        return text::unaccented(command.meaning).starts_with(typed);
    });
    return all;
}

Action CommandPalette::running(const Binding& command) {
    return [this, action = command.action] {
        is_open_ = false;
        action();
    };
}

void CommandPalette::choose_key(const Binding& command, const std::string& key) {
    Keymap& keymap = Surface::current().keymap;
    keymap.choose(command.meaning, command.usual_keys, key);
    shell_.app.set_preference("keys", keymap.saved());
    is_rebinding_ = false;
}

void CommandPalette::draw_rebinding(const Binding& command, const std::vector<Binding>& taken) {
    paragraph(fmt::format("Press the new key for “{}”.", command.meaning));
    if (!refusal_.empty()) {
        warning(refusal_);
    }
    gap(theme::gap);
    buttons({{"Use the usual key", "Backspace", [this, command] { choose_key(command, ""); },
              Look::plain},
             {"Cancel", "Esc", [this] { is_rebinding_ = false; }}},
            Align::left, theme::row);
    bind_handler([this, command, taken](const Key& key) {
        const auto rival = std::ranges::find_if(taken, [&](const Binding& other) {
            return other.action && !other.meaning.empty() && other.meaning != command.meaning &&
                   key.is(other.keys);
        });
        if (rival != taken.end()) {
            refusal_ = fmt::format("{} is the key for “{}”. Change that first.", key.written(),
                                   rival->meaning);
        } else if (!key.written().empty()) {
            choose_key(command, key.written());
        }
        return true;
    });
}

void CommandPalette::draw_search(const std::vector<Binding>& found) {
    // The screen's own field keeps its focus, since a command may act on it.
    Surface& surface = Surface::current();
    const int focused = surface.focused_field;
    query_.focus();
    query_.draw({.name = "Command", .placeholder = "Type a command", .changed = [this] {
                     cursor_ = 0;
                     shows_cursor_next_ = true;
                 }});
    surface.focused_field = focused;

    bind_key("Esc", [this] { is_open_ = false; });
    bind_handler([this, count = found.size()](const Key& key) {
        cursor_ = row_after_key(key, cursor_, count).value_or(cursor_);
        shows_cursor_next_ = true;
        return false;
    });
    if (found.empty()) {
        return line("No command here has those words", style::remark, theme::control);
    }
    bind_key("Enter", running(found[cursor_]));
    Buttons offered;
    if (found[cursor_].handler) {
        offered.push_back({"Change its key", "F2", [this] {
                               is_rebinding_ = true;
                               refusal_.clear();
                           }});
    }
    reserve(0, theme::tight);
    beside_buttons([] { line("Enter runs it", style::small, theme::control); }, offered);
}

void CommandPalette::draw_list(const std::vector<Binding>& found) {
    const Inset beside_bar(0, theme::gap);
    const ScrollArea area("commands", ScrollArea::Keys::none, theme::tight);
    if (std::exchange(shows_cursor_next_, false)) {
        scroll_to_rows(cursor_, cursor_ + 1, theme::low_row);
    }
    draw_rows(found.size(), theme::low_row, [&](std::size_t row) {
        const Rect place{cursor().x, cursor().y, room(), theme::low_row};
        if (is_right_clicked(place)) {
            Surface::current().post([this, row] { cursor_ = row; });
        }
        command_row(found[row].meaning, found[row].keys, row == cursor_, running(found[row]));
    });
}

void CommandPalette::draw() {
    run_awaited();
    if (!is_open_) {
        return;
    }
    const std::vector<Binding> taken = Surface::current().bindings;
    const std::vector<Binding> found = matching(commands());
    cursor_ = std::min(cursor_, found.empty() ? 0 : found.size() - 1);
    take_keyboard();

    const Overlay overlay("palette", [this] { is_open_ = false; });
    const Rect window = whole_window();
    fill(window, palette().background, 0, theme::half);
    const float width = std::min(theme::message, window.width - 2 * theme::margin);
    const Region region(
        {std::floor((window.width - width) / 2), theme::margin, width,
         std::min(theme::form_beside_preview_from, window.height - 2 * theme::margin)});
    const Panel panel({.padding = theme::inset, .fills = true, .edge = Ink::dim});
    if (is_rebinding_ && !found.empty()) {
        draw_rebinding(found[cursor_], taken);
    } else {
        draw_search(found);
    }
    draw_list(found);
}

} // namespace ebbing::desktop
