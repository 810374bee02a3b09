#pragma once

#include "content/speech.hpp"
#include <string>
#include <thread>
#include <variant>
#include <vector>

namespace ebbing::desktop {

/// Plays sounds on another thread. With no device, or a file that it cannot read, it stays silent.
class Speaker {
public:
    /// It is a file's bytes, or words for the system's voice.
    using Item = std::variant<std::string, Speech>;

    /// Plays these in turn, in place of whatever is playing.
    void play(std::vector<Item> items);

private:
    std::jthread thread_;
};

} // namespace ebbing::desktop
