#pragma once

#include "desktop/toolkit/controls.hpp"

namespace ebbing::desktop {

// One menu is open at a time. Its owner fills it in each frame, so that no entry outlives what it
// acts on; a menu that is not filled closes.

using MenuEntries = std::function<Buttons()>;

/// Opens the owner's menu at the pointer, or in the middle of the window if the pointer is outside.
void open_menu(const void* owner);

/// Opens the owner's menu after a right click on a place. `chosen` runs before that.
void open_menu_on(Rect place, const void* owner, const Action& chosen = [] {});

/// Gives the owner's menu its entries, if it is open.
void fill_menu(const void* owner, const MenuEntries& entries);

/// Draws the open menu over all else, and gives it the keyboard.
void draw_menu();

} // namespace ebbing::desktop
