#include "base/error.hpp"
#include "base/path.hpp"
#include "platform/partial_names.hpp"
#include "platform/platform.hpp"
#include "platform/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

/// Does nothing if `from` is missing, or the file system has no permissions.
void copy_access_list(const fs::path& from, const fs::path& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    if (GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) != 0) {
        SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, list.data());
    }
}

/// Renames a file in place of any other, and returns once that is on the disk.
bool replace_file(const fs::path& from, const fs::path& to) {
    // A virus scanner or the indexer may hold a new file open for a moment.
    constexpr int most_tries = 20;
    constexpr DWORD pause_milliseconds = 50;
    for (int tries = 1;; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return true;
        }
        const DWORD cause = GetLastError();
        if (tries == most_tries ||
            (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) {
            return false;
        }
        Sleep(pause_milliseconds);
    }
}

} // namespace

bool is_writable(const fs::path& path) {
    // On a folder, that attribute means something else.
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if ((attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) ==
        FILE_ATTRIBUTE_READONLY) {
        return false;
    }
    return win32::open_file(path, FILE_WRITE_DATA) || GetLastError() == ERROR_SHARING_VIOLATION;
}

void read_pieces(const fs::path& file, const std::function<void(std::string_view)>& sink) {
    win32::Handle opened;
    HANDLE handle = GetStdHandle(STD_INPUT_HANDLE);
    if (file != "-") {
        opened = win32::open_file(file, GENERIC_READ);
        handle = opened.get();
    }
    if (handle == nullptr) {
        win32::fail(file, "read");
    }
    std::array<char, 65'536> buffer{};
    DWORD size = 0;
    while (ReadFile(handle, buffer.data(), buffer.size(), &size, nullptr) != 0) {
        if (size == 0) {
            return;
        }
        sink({buffer.data(), size});
    }
    // A pipe ends by breaking.
    if (GetLastError() != ERROR_BROKEN_PIPE) {
        win32::fail(file, "read");
    }
}

// Every file has a name here. A handle fits in an int, since only 32 of its bits count.

PartialFile::PartialFile(const fs::path& folder, Name /*name*/)
    : folder_(folder.empty() ? "." : folder), path_(hidden_name_in(folder_)), has_name_(true) {
    win32::Handle opened = win32::open_file(path_, GENERIC_WRITE, CREATE_NEW);
    if (!opened) {
        win32::fail(folder_, "written to");
    }
    handle_ = HandleToLong(opened.release());
}

PartialFile::~PartialFile() {
    if (handle_ != -1) {
        CloseHandle(LongToHandle(handle_));
    }
    if (has_name_) {
        DeleteFileW(path_.c_str());
    }
}

void PartialFile::append(std::string_view bytes) {
    LARGE_INTEGER size{};
    if (GetFileSizeEx(LongToHandle(handle_), &size) == 0) {
        win32::fail(folder_, "written to");
    }
    write_at(static_cast<std::uint64_t>(size.QuadPart), bytes);
}

void PartialFile::write_at(std::uint64_t offset, std::string_view bytes) {
    constexpr std::size_t most_at_once = 1U << 24U;
    while (!bytes.empty()) {
        OVERLAPPED place{};
        place.Offset = static_cast<DWORD>(offset);
        place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
        const auto size = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        DWORD written = 0;
        if (WriteFile(LongToHandle(handle_), bytes.data(), size, &written, &place) == 0) {
            win32::fail(folder_, "written to");
        }
        bytes.remove_prefix(written);
        offset += written;
    }
}

void PartialFile::drop_name() {
    // A file that SQLite has open must keep its name.
}

void PartialFile::flush(const fs::path& file) const {
    if (FlushFileBuffers(LongToHandle(handle_)) == 0) {
        win32::fail(file, "written");
    }
}

fs::path PartialFile::keep_as(const fs::path& name, const fs::path& model) {
    fs::path file = folder_ / name;
    copy_access_list(model.empty() ? file : model, path_);
    flush(file);
    CloseHandle(LongToHandle(std::exchange(handle_, -1)));
    if (!replace_file(path_, file)) {
        win32::fail(file, "written");
    }
    has_name_ = false;
    return file;
}

FileLock::FileLock(fs::path file) : file_(std::move(file)) {
    // Nobody else can open the file with the right to delete it, as that right is not shared.
    win32::Handle opened = win32::open_file(file_, GENERIC_WRITE | DELETE, OPEN_ALWAYS);
    if (opened) {
        handle_ = HandleToLong(opened.release());
    } else if (GetLastError() != ERROR_SHARING_VIOLATION) {
        win32::fail(file_, "written");
    }
}

FileLock::~FileLock() {
    if (is_held()) {
        CloseHandle(LongToHandle(handle_));
    }
}

void FileLock::remove() {
    CloseHandle(LongToHandle(std::exchange(handle_, -1)));
    DeleteFileW(file_.c_str());
}

bool is_being_written(const fs::path& file) {
    // The writer does not share the right to delete it.
    return !win32::open_file(file, DELETE) && GetLastError() == ERROR_SHARING_VIOLATION;
}

bool keeps_other_files() {
    return true;
}

} // namespace ebbing
