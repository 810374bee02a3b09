#pragma once

#include "desktop/toolkit/controls.hpp"
#include "model/card.hpp"

namespace ebbing::desktop {

/// Returns a command for each flag, with Ctrl and its number as the key.
[[nodiscard]] Buttons flag_commands(const std::function<void(Flag)>& choose);

/// Draws a small flag in a row of this height. For no flag it takes no room.
void draw_flag(Flag flag, float height);

} // namespace ebbing::desktop
