#pragma once

#include "model/card.hpp"

namespace ebbing::desktop {

/// Draws a card's answers and changes under a heading, the newest first.
void draw_history(const std::vector<LogEntry>& history);

} // namespace ebbing::desktop
