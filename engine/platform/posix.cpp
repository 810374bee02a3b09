#include "base/error.hpp"
#include "base/owned.hpp"
#include "base/path.hpp"
#include "platform/files.hpp"
#include "platform/partial_names.hpp"
#include "platform/platform.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <utility>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

constexpr mode_t owner_only = S_IRUSR | S_IWUSR;

/// The mask can only be read by setting it, so that is done before any thread starts.
const mode_t new_file_mask = []() noexcept {
    const mode_t mask = umask(0);
    umask(mask);
    return mask;
}();

/// Owns a file descriptor, which is -1 if the file could not be opened.
class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number(open(path.c_str(), flags | O_CLOEXEC)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number); }

    int number;
};

/// Throws the Error for the system call that has just failed.
[[noreturn]] void fail(const fs::path& file, std::string_view action) {
    throw Error(fmt::format("{}: cannot be {}: {}", path_text(file), action,
                            std::generic_category().message(errno)));
}

fs::path path_of_descriptor(int number) {
    return fmt::format("/proc/{}/fd/{}", getpid(), number);
}

/// Returns the permissions of the file that will be replaced, or else those of any new file.
fs::perms permissions_for(const fs::path& file) {
    constexpr mode_t read_and_write_for_all = 0666;
    std::error_code missing;
    const fs::file_status replaced = fs::status(file, missing);
    if (fs::is_regular_file(replaced)) {
        return replaced.permissions();
    }
    return static_cast<fs::perms>(read_and_write_for_all & ~new_file_mask);
}

} // namespace

std::vector<std::string> prepare_system(std::span<char*> words) {
    return {words.begin() + (words.empty() ? 0 : 1), words.end()};
}

std::string how_to_install(std::string_view /*project*/, std::string_view debian_package) {
    return fmt::format("Debian: {}", debian_package);
}

fs::path home_folder() {
    return environment("HOME");
}

fs::path temporary_folder() {
    // /tmp comes last, since it is often held in memory and a package may unpack to gigabytes.
    for (const std::string& folder : {environment("TMPDIR"), std::string("/var/tmp")}) {
        if (access(folder.c_str(), W_OK) == 0) {
            return folder;
        }
    }
    return "/tmp";
}

void keep_caches_in(const fs::path& folder) {
    setenv("TMPDIR", folder.c_str(), 1);
    setenv("XDG_CACHE_HOME", folder.c_str(), 1);
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::chrono::seconds local_offset(Instant time) {
    const std::time_t seconds =
        std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
    std::tm parts{};
    localtime_r(&seconds, &parts);
    return std::chrono::seconds{parts.tm_gmtoff};
}

bool is_writable(const fs::path& path) {
    // The permission bits count even for root, who could ignore them.
    constexpr auto any_write =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return access(path.c_str(), W_OK) == 0 &&
           (fs::status(path).permissions() & any_write) != fs::perms::none;
}

void read_pieces(const fs::path& file, const std::function<void(std::string_view)>& sink) {
    std::optional<Descriptor> opened;
    int number = STDIN_FILENO;
    if (file != "-") {
        number = opened.emplace(file, O_RDONLY).number;
    }
    if (number < 0) {
        fail(file, "read");
    }
    std::array<char, 65'536> buffer{};
    while (true) {
        const ssize_t size = read(number, buffer.data(), buffer.size());
        if (size == 0) {
            return;
        }
        if (size > 0) {
            sink({buffer.data(), static_cast<std::size_t>(size)});
        } else if (errno != EINTR) {
            fail(file, "read");
        }
    }
}

PartialFile::PartialFile(const fs::path& folder, Name name)
    : folder_(folder.empty() ? "." : folder) {
    if (name == Name::none && access("/proc/self/fd", X_OK) == 0) {
        handle_ = open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, owner_only);
        path_ = path_of_descriptor(handle_);
    }
    // FAT, among others, cannot hold a file that has no name.
    if (handle_ < 0) {
        path_ = hidden_name_in(folder_);
        handle_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, owner_only);
        has_name_ = true;
    }
    if (handle_ < 0) {
        fail(folder_, "written to");
    }
    // The lock tells `is_being_written` that the writer is alive.
    flock(handle_, LOCK_EX | LOCK_NB);
}

PartialFile::~PartialFile() {
    if (has_name_) {
        unlink(path_.c_str());
    }
    close(handle_);
}

void PartialFile::append(std::string_view bytes) {
    write_at(static_cast<std::uint64_t>(lseek(handle_, 0, SEEK_END)), bytes);
}

void PartialFile::write_at(std::uint64_t offset, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written =
            pwrite(handle_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
            offset += static_cast<std::uint64_t>(written);
        } else if (errno != EINTR) {
            fail(folder_, "written to");
        }
    }
}

void PartialFile::drop_name() {
    const fs::path nameless = path_of_descriptor(handle_);
    if (!has_name_ || access(nameless.c_str(), R_OK) != 0) {
        return;
    }
    if (unlink(path_.c_str()) == 0) {
        path_ = nameless;
        has_name_ = false;
    }
}

void PartialFile::flush(const fs::path& file) const {
    if (fsync(handle_) != 0) {
        fail(file, "written");
    }
}

fs::path PartialFile::keep_as(const fs::path& name, const fs::path& model) {
    fs::path file = folder_ / name;
    // A file system that has no permissions refuses this, and that is no failure.
    fchmod(handle_,
           static_cast<mode_t>(model.empty() ? permissions_for(file) : permissions_of_copy(model)));
    flush(file);
    // Only a rename can replace a file, so the file first needs a name to be renamed from.
    if (!has_name_) {
        const fs::path hidden = hidden_name_in(folder_);
        if (linkat(AT_FDCWD, path_.c_str(), AT_FDCWD, hidden.c_str(), AT_SYMLINK_FOLLOW) != 0) {
            fail(file, "written");
        }
        path_ = hidden;
        has_name_ = true;
    }
    if (std::rename(path_.c_str(), file.c_str()) != 0) {
        fail(file, "written");
    }
    has_name_ = false;
    // Some file systems cannot flush a folder, and need not.
    fsync(Descriptor(folder_, O_RDONLY).number);
    return file;
}

FileLock::FileLock(fs::path file)
    : file_(std::move(file)),
      handle_(open(file_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, owner_only)) {
    if (handle_ < 0) {
        fail(file_, "written");
    }
    // A file system that has no locks lets everybody in.
    if (flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(std::exchange(handle_, -1));
    }
}

FileLock::~FileLock() {
    close(handle_);
}

void FileLock::remove() {
    unlink(file_.c_str());
    close(std::exchange(handle_, -1));
}

bool is_being_written(const fs::path& file) {
    const Descriptor opened(file, O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
    return opened.number >= 0 && flock(opened.number, LOCK_EX | LOCK_NB) != 0;
}

std::optional<Converted> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    iconv_t handle = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        return std::nullopt;
    }
    const Owned<std::remove_pointer_t<iconv_t>, iconv_close> owner(handle);
    Converted converted;
    converted.text.reserve(bytes.size());
    std::array<char, 65'536> buffer{};
    // Converts one buffer's worth, and returns false if the input is not valid.
    const auto convert_piece = [&](char** input, std::size_t* input_left) {
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool has_stopped =
            iconv(handle, input, input_left, &output, &room) == static_cast<std::size_t>(-1);
        const bool can_go_on = !has_stopped || errno == E2BIG;
        converted.text.append(buffer.data(), output);
        return can_go_on;
    };
    char* input = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    while (left > 0) {
        if (!convert_piece(&input, &left)) {
            return converted;
        }
    }
    // With no input, iconv writes out the last letter, which it may have held back for an accent.
    converted.is_whole = convert_piece(nullptr, nullptr);
    return converted;
}

} // namespace ebbing
