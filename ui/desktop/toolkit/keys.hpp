#pragma once

#include "desktop/toolkit/surface.hpp"

namespace ebbing::desktop {

// Keys are bound anew in each frame, and are written as `Key::is` reads them. The first binding
// that takes a key has it.

/// Returns the keys that a command has now, which the user may have changed.
[[nodiscard]] std::string keys_for(std::string_view meaning, std::string_view usual);

/// With a `meaning` it is a command: the palette offers it, even if it has no keys.
void bind_key(std::string_view keys, Action action, std::string_view meaning = {});
/// Offers every key to a handler. `keys` is only for the list of keys.
void bind_handler(KeyHandler handler, std::string_view keys = {}, std::string_view meaning = {});
/// Keeps keys from doing what they do elsewhere.
void ignore_keys(std::string_view keys);
/// Adds a line to the list of keys.
void explain_key(std::string_view keys, std::string_view meaning);
/// Drops all that this frame has bound so far, so that what is drawn next has the keyboard alone.
void take_keyboard();

} // namespace ebbing::desktop
