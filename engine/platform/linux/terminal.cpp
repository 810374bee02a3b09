#include "platform/terminal.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdio>

namespace ebbing::terminal {

void write(Stream stream, std::string_view words) {
    std::fwrite(words.data(), 1, words.size(), stream == Stream::output ? stdout : stderr);
}

bool is_screen(Stream stream) {
    return isatty(stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

bool has_keyboard() {
    return isatty(STDIN_FILENO) != 0;
}

std::optional<std::string> read_line() {
    std::string line;
    char c = 0;
    // The read is unbuffered, so that keys typed ahead are left for `read_key`.
    while (read(STDIN_FILENO, &c, 1) == 1) {
        if (c == '\n') {
            return line;
        }
        line += c;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

std::optional<char> read_key() {
    termios cooked{};
    tcgetattr(STDIN_FILENO, &cooked);
    termios raw = cooked;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    char key = 0;
    bool got = read(STDIN_FILENO, &key, 1) == 1;
    if (key == '\x1B') {
        // An arrow key ends in a letter, which must not pick an option. So the rest of the
        // sequence is read and dropped, with a wait of at most a tenth of a second.
        raw.c_cc[VMIN] = 0;
        raw.c_cc[VTIME] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
        std::array<char, 16> rest{};
        got = read(STDIN_FILENO, rest.data(), rest.size()) > 0;
        key = 0;
    }
    tcsetattr(STDIN_FILENO, TCSANOW, &cooked);
    if (!got) {
        return std::nullopt;
    }
    return (key & '\x80') == 0 ? key : '\0';
}

} // namespace ebbing::terminal
