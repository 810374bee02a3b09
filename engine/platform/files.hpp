#pragma once

#include "base/checksum.hpp"
#include "base/path.hpp"
#include "base/progress.hpp"
#include "platform/platform.hpp"

#include <limits>

namespace ebbing {

/// Returns a file's bytes; "-" is standard input. Throws Error if the file cannot be read or
/// exceeds `limit`.
[[nodiscard]] std::string load_file(const std::filesystem::path& file,
                                    std::size_t limit = std::numeric_limits<std::size_t>::max());

/// Replaces the file whole or not at all. Throws Error if it cannot be written.
void save_file(const std::filesystem::path& file, std::string_view bytes);

/// Saves a command's result as `save_file` does, but replaces only an earlier result of its kind:
/// a file that starts with the same `signature`. Throws Error for any other.
void save_result(const std::filesystem::path& file, std::string_view bytes,
                 std::string_view signature);

/// Returns up to `count` bytes of a file from `offset` on, or none if the file cannot be read.
[[nodiscard]] std::string read_part(const std::filesystem::path& file, std::uint64_t offset,
                                    std::size_t count);

/// Returns the file's hash, or an empty string if the file cannot be read.
[[nodiscard]] std::string checksum_of(const std::filesystem::path& file, Checksum::Kind kind,
                                      Progress& progress);

void remove_if_older(const std::filesystem::path& file, std::chrono::hours age);

/// Returns the permissions that make a copy as private as its original, even if that is missing.
[[nodiscard]] std::filesystem::perms permissions_of_copy(const std::filesystem::path& original);

} // namespace ebbing
