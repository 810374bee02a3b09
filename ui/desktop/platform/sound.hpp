#pragma once

#include "content/speech.hpp"

#include <stop_token>
#include <string_view>

/// Both functions return when the sound has ended or is stopped, and at once if it cannot be made.
namespace ebbing::desktop {

void play_sound(std::string_view bytes, const std::stop_token& stop);
void say_aloud(const Speech& speech, const std::stop_token& stop);

} // namespace ebbing::desktop
