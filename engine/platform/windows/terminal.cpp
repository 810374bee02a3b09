#include "platform/terminal.hpp"

#include "platform/windows/win32.hpp"

#include <array>
#include <cstdio>

namespace ebbing::terminal {
namespace {

HANDLE handle_of(Stream stream) {
    return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// The result is unset for a pipe or a file.
std::optional<DWORD> console_mode(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0 ? std::optional(mode) : std::nullopt;
}

/// Returns a line with its end, or an empty string at the end of input.
std::string typed_line() {
    std::wstring line;
    std::array<wchar_t, 1024> piece{};
    DWORD size = 0;
    while (!line.ends_with(L'\n') &&
           ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), piece.data(), piece.size(), &size,
                        nullptr) != 0 &&
           size > 0) {
        line.append(piece.data(), size);
    }
    constexpr wchar_t ctrl_z = L'\x1A';
    return line.starts_with(ctrl_z) ? "" : win32::narrow(line);
}

std::string piped_line() {
    std::string line;
    while (!line.ends_with('\n')) {
        const int c = std::getchar();
        if (c == EOF) {
            break;
        }
        line += static_cast<char>(c);
    }
    return line;
}

} // namespace

void write(Stream stream, std::string_view words) {
    if (!console_mode(handle_of(stream))) {
        std::fwrite(words.data(), 1, words.size(), stream == Stream::output ? stdout : stderr);
        return;
    }
    // A console takes any script as UTF-16, whatever its code page.
    const std::wstring wide = win32::wide(words);
    DWORD written = 0;
    WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &written,
                  nullptr);
}

bool is_screen(Stream stream) {
    const std::optional<DWORD> mode = console_mode(handle_of(stream));
    return mode &&
           SetConsoleMode(handle_of(stream), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool has_keyboard() {
    return console_mode(GetStdHandle(STD_INPUT_HANDLE)).has_value();
}

std::optional<std::string> read_line() {
    std::string line = has_keyboard() ? typed_line() : piped_line();
    if (line.empty()) {
        return std::nullopt;
    }
    return line.erase(line.find_last_not_of("\r\n") + 1);
}

std::optional<char> read_key() {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    const DWORD cooked = console_mode(input).value_or(0);
    // With no mode, Ctrl+C is a key like any other.
    SetConsoleMode(input, 0);
    wchar_t key = 0;
    DWORD size = 0;
    ReadConsoleW(input, &key, 1, &size, nullptr);
    SetConsoleMode(input, cooked);
    if (size == 0 || key == L'\x1B') {
        return std::nullopt;
    }
    return key <= L'\x7F' ? static_cast<char>(key) : '\0';
}

} // namespace ebbing::terminal
