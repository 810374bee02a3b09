#include "platform/windows/win32.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <array>

namespace ebbing::win32 {

std::wstring wide(std::string_view utf8) {
    std::wstring utf16(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    utf16.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, utf16.data(), size));
    return utf16;
}

std::string narrow(std::wstring_view utf16) {
    constexpr std::size_t most_bytes_per_unit = 3;
    std::string utf8(utf16.size() * most_bytes_per_unit, '\0');
    utf8.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()),
                                    utf8.data(), static_cast<int>(utf8.size()), nullptr, nullptr));
    return utf8;
}

Handle open_file(const std::filesystem::path& file, DWORD access, DWORD disposition) {
    HANDLE handle = CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return Handle(handle != INVALID_HANDLE_VALUE ? handle : nullptr);
}

void fail(const std::filesystem::path& file, std::string_view action) {
    std::array<wchar_t, 512> words{};
    const DWORD size =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                       GetLastError(), 0, words.data(), words.size(), nullptr);
    std::string cause = text::one_line(narrow({words.data(), size}));
    if (cause.ends_with('.')) {
        cause.pop_back();
    }
    throw Error(fmt::format("{}: cannot be {}: {}", path_text(file), action, cause));
}

} // namespace ebbing::win32
