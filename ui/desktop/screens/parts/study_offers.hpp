#pragma once

#include "desktop/app/shell.hpp"

namespace ebbing::desktop {

/// Draws a button for each thing that could be studied beyond the day's work.
void draw_study_offers(Shell& shell, const std::vector<StudyOffer>& offers);

} // namespace ebbing::desktop
