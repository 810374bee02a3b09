#include "desktop/toolkit/menu.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

Action closing_menu(Action action) {
    return [action = std::move(action)] {
        Surface::current().menu.reset();
        action();
    };
}

void bind_menu_keys(Menu& menu) {
    take_keyboard();
    const std::size_t count = menu.entries.size();
    bind_key("Esc", closing_menu([] {}));
    bind_key("↓", [&menu, count] { menu.cursor = menu.cursor ? (*menu.cursor + 1) % count : 0; });
    bind_key("↑", [&menu, count] { menu.cursor = (menu.cursor.value_or(0) + count - 1) % count; });
    if (menu.cursor && *menu.cursor < count) {
        bind_key("Enter or Space", closing_menu(menu.entries[*menu.cursor].action));
    }
    for (const MenuEntry& entry : menu.entries) {
        bind_key(entry.key, closing_menu(entry.action));
    }
}

Rect place_of(const Menu& menu) {
    float width = theme::name_column;
    for (const MenuEntry& entry : menu.entries) {
        width = std::max(width, text_width(entry.label, style::cell) +
                                    text_width(entry.key, style::key) + 2 * theme::loose);
    }
    const float height =
        static_cast<float>(menu.entries.size()) * theme::low_row + 2 * theme::tight;
    const Rect window = inset(whole_window(), theme::gap, theme::gap);
    return {std::max(window.x, std::min(menu.corner.x, window.right() - width)),
            std::max(window.y, std::min(menu.corner.y, window.bottom() - height)), width, height};
}

} // namespace

void open_menu(const void* owner) {
    const Rect window = whole_window();
    const Point corner = Surface::current().was_key_last
                             ? Point{window.width / 2, window.height / 3}
                             : mouse_place();
    Surface::current().menu = Menu{owner, corner};
}

void open_menu_on(Rect place, const void* owner, const Action& chosen) {
    if (is_right_clicked(place)) {
        Surface::current().post([owner, chosen, corner = mouse_place()] {
            chosen();
            Surface::current().menu = Menu{owner, corner};
        });
    }
}

void fill_menu(const void* owner, const MenuEntries& entries) {
    std::optional<Menu>& menu = Surface::current().menu;
    if (!menu || menu->owner != owner || !entries) {
        return;
    }
    for (Button& button : entries()) {
        menu->entries.push_back(
            {button.label, keys_for(button.label, button.key), std::move(button.action)});
    }
}

void draw_menu() {
    std::optional<Menu>& menu = Surface::current().menu;
    if (!menu || menu->entries.empty()) {
        return menu.reset();
    }
    bind_menu_keys(*menu);
    const Overlay overlay("menu", closing_menu([] {}));
    const Region region(place_of(*menu));
    const Panel panel({.padding = theme::tight, .edge = Ink::dim});
    for (std::size_t i = 0; i < menu->entries.size(); ++i) {
        const MenuEntry& entry = menu->entries[i];
        command_row(entry.label, entry.key, menu->cursor == i, closing_menu(entry.action));
    }
}

} // namespace ebbing::desktop
