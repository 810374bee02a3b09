#pragma once

#include <future>

namespace ebbing {

/// Launches a task on another thread. Where there is none, the task runs when its result is wanted.
#ifdef __EMSCRIPTEN__
constexpr std::launch in_background = std::launch::deferred;
#else
constexpr std::launch in_background = std::launch::async | std::launch::deferred;
#endif

} // namespace ebbing
