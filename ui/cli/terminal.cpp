#include "cli/terminal.hpp"

#include "base/text.hpp"
#include "platform/terminal.hpp"

#include <cstdio>

namespace ebbing::cli {

std::optional<std::string> read_line() {
    std::fflush(stdout);
    const std::optional<std::string> line = terminal::read_line();
    return line ? std::optional(text::valid_utf8(*line)) : std::nullopt;
}

std::optional<std::string> read_key() {
    if (!terminal::has_keyboard()) {
        // Each line stands for a key.
        const std::optional<std::string> line = read_line();
        if (!line) {
            return std::nullopt;
        }
        return text::trim(*line).empty() ? " " : text::folded(text::trim(*line));
    }
    constexpr char ctrl_c = '\x03';
    constexpr char ctrl_d = '\x04';
    std::fflush(stdout);
    const std::optional<char> key = terminal::read_key();
    if (!key || key == ctrl_c || key == ctrl_d) {
        return std::nullopt;
    }
    return key == '\n' || key == '\r' ? " " : text::folded(std::string(1, *key));
}

} // namespace ebbing::cli
