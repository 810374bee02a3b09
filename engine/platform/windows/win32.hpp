#pragma once

#include "base/owned.hpp"

#include <windows.h>

#include <filesystem>
#include <string>
#include <string_view>

/// What all code that calls Windows needs.
namespace ebbing::win32 {

[[nodiscard]] std::wstring wide(std::string_view utf8);
[[nodiscard]] std::string narrow(std::wstring_view utf16);

using Handle = Owned<void, CloseHandle>;

/// Opens a file or a folder, and leaves others free to read and write it. Returns null if it fails.
[[nodiscard]] Handle open_file(const std::filesystem::path& file, DWORD access,
                               DWORD disposition = OPEN_EXISTING);

/// Throws the Error for the call that has just failed.
[[noreturn]] void fail(const std::filesystem::path& file, std::string_view action);

} // namespace ebbing::win32
