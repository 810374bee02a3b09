#include "exchange/files.hpp"

#include "exchange/limits.hpp"
#include "model/owned.hpp"
#include "model/random.hpp"
#include "model/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace ebbing::exchange {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view partial_prefix = ".ebbing-partial-";

void close_stream(std::FILE* stream) {
    if (stream != stdin) {
        std::fclose(stream);
    }
}

[[noreturn]] void fail(const fs::path& file, std::string_view action, int code) {
    throw Error(fmt::format("{}: cannot be {}: {}", file.string(), action,
                            std::generic_category().message(code)));
}

/// A file or a folder. Returns 0, or the error's number.
int flush_to_disk(const fs::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int code = descriptor < 0 || fsync(descriptor) != 0 ? errno : 0;
    close(descriptor);
    return code;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

} // namespace

void read_pieces(const fs::path& file, const std::function<void(std::string_view)>& sink) {
    const Owned<std::FILE, close_stream> stream(file == "-" ? stdin
                                                            : std::fopen(file.c_str(), "rb"));
    if (!stream) {
        fail(file, "read", errno);
    }
    std::array<char, 65'536> buffer{};
    while (std::feof(stream.get()) == 0) {
        const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), stream.get());
        if (std::ferror(stream.get()) != 0) {
            fail(file, "read", errno);
        }
        sink({buffer.data(), size});
    }
}

std::string load_file(const fs::path& file, std::size_t limit) {
    const auto require_room = [&](std::uintmax_t size) {
        if (size > limit) {
            throw Error(fmt::format("{}: it is larger than the limit of {} MB", file.string(),
                                    limit / limits::megabyte));
        }
    };
    std::string bytes;
    std::error_code unknown;
    if (const std::uintmax_t size = fs::file_size(file, unknown); !unknown) {
        require_room(size);
        bytes.reserve(size);
    }
    read_pieces(file, [&](std::string_view piece) {
        require_room(bytes.size() + piece.size());
        bytes += piece;
    });
    return bytes;
}

std::string checksum_of(const fs::path& file, Checksum::Kind kind, Progress& progress) {
    Checksum sum(kind);
    try {
        read_pieces(file, [&](std::string_view piece) {
            progress.report(0, 1);
            sum.add(piece);
        });
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        return "";
    }
    return sum.finish();
}

void save_file(const fs::path& file, std::string_view bytes) {
    PartialFile partial(file.parent_path());
    partial.append(bytes);
    partial.keep_as(file.filename());
}

PartialFile::PartialFile() {
    // Not /tmp, if it can be helped: that is often held in memory.
    const char* chosen = std::getenv("TMPDIR");
    const char* folder = chosen != nullptr && *chosen != '\0' ? chosen : "/var/tmp";
    create(access(folder, W_OK) == 0 ? folder : "/tmp", S_IRUSR | S_IWUSR);
}

PartialFile::PartialFile(const fs::path& folder) {
    create(folder, S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH);
}

void PartialFile::create(const fs::path& folder, int permissions) {
    path_ = folder / (std::string(partial_prefix) + Random::from_entropy().token());
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    if (descriptor_ < 0) {
        fail(folder_of(path_), "written to", errno);
    }
}

PartialFile::~PartialFile() {
    close(descriptor_);
    std::remove(path_.c_str());
}

void PartialFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            fail(folder_of(path_), "written to", errno);
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

fs::path PartialFile::keep_as(const fs::path& name) {
    fs::path file = path_.parent_path() / name;
    if (const int code = flush_to_disk(path_);
        code != 0 || std::rename(path_.c_str(), file.c_str()) != 0) {
        fail(file, "written", code != 0 ? code : errno);
    }
    // Some file systems cannot do this, and need not.
    std::ignore = flush_to_disk(folder_of(file));
    return file;
}

void remove_if_older(const fs::path& file, std::chrono::hours age) {
    std::error_code ignored;
    if (fs::last_write_time(file, ignored) < fs::file_time_type::clock::now() - age) {
        fs::remove(file, ignored);
    }
}

void remove_partial_files(const fs::path& folder, std::chrono::hours age) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with(partial_prefix)) {
            remove_if_older(entry.path(), age);
        }
    }
}

std::string extension_of(const fs::path& file) {
    return text::letters(text::valid_utf8(file.extension().string()));
}

} // namespace ebbing::exchange
