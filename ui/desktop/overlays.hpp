#pragma once

#include "desktop/screen.hpp"

/// What the application draws over, or in place of, a screen.
namespace ebbing::desktop {

void draw_notice(Canvas& canvas, std::string_view words);
/// Across the top, for as long as nothing can be saved.
void draw_alarm(Canvas& canvas, std::string_view words);
/// The screen's own keys, and those that work everywhere.
void draw_keys(Canvas& canvas, const KeyList& own, const Action& close);
/// Long work, with a way to cancel it.
void draw_work(Canvas& canvas, Rect area, std::string_view activity, Progress& progress);

} // namespace ebbing::desktop
