#pragma once

#include <optional>
#include <string>
#include <string_view>

/// The terminal of the command line, in UTF-8 on every system.
namespace ebbing::terminal {

enum class Stream { output, errors };

void write(Stream stream, std::string_view words);
/// Whether a person is looking at the stream, in a terminal that obeys escape codes.
[[nodiscard]] bool is_screen(Stream stream);
/// Whether the input comes from a keyboard, and not from a pipe or a file.
[[nodiscard]] bool has_keyboard();

/// Reads one line, without its end. The result is unset at the end of input.
[[nodiscard]] std::optional<std::string> read_line();
/// Reads one key from the keyboard, with no echo and no need for Enter. A key that types nothing in
/// ASCII, such as an arrow, gives zero. The result is unset for Esc, and at the end of input.
[[nodiscard]] std::optional<char> read_key();

} // namespace ebbing::terminal
