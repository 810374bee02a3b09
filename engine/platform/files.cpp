#include "platform/files.hpp"

#include "base/limits.hpp"
#include "base/path.hpp"

#include <fmt/format.h>

#include <fstream>

namespace ebbing {
namespace fs = std::filesystem;

std::string load_file(const fs::path& file, std::size_t limit) {
    const auto require_room = [&](std::uintmax_t size) {
        if (size > limit) {
            throw Error(fmt::format("{}: it is larger than the limit of {} MB", path_text(file),
                                    limit / limits::megabyte));
        }
    };
    std::string bytes;
    std::error_code unknown;
    const std::uintmax_t file_size = fs::file_size(file, unknown);
    if (!unknown) {
        require_room(file_size);
        bytes.reserve(static_cast<std::size_t>(file_size));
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
            // The report shows no progress, but lets the work be cancelled.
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

void save_result(const fs::path& file, std::string_view bytes, std::string_view signature) {
    const std::string start = read_part(file, 0, signature.size());
    if (!start.empty() && start != signature) {
        throw Error(fmt::format("{}: a file of another kind has this name; choose another",
                                path_text(file)));
    }
    save_file(file, bytes);
}

std::string read_part(const fs::path& file, std::uint64_t offset, std::size_t count) {
    std::ifstream stream(file, std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(offset));
    std::string bytes(count, '\0');
    stream.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

fs::perms permissions_of_copy(const fs::path& original) {
    constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    std::error_code missing;
    const fs::file_status file = fs::status(original, missing);
    return missing ? own : file.permissions() | own;
}

void remove_if_older(const fs::path& file, std::chrono::hours age) {
    std::error_code ignored;
    if (fs::last_write_time(file, ignored) < fs::file_time_type::clock::now() - age) {
        fs::remove(file, ignored);
    }
}

} // namespace ebbing
