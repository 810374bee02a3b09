#pragma once

#include "model/checksum.hpp"
#include "model/progress.hpp"

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace ebbing::exchange {

/// A file's bytes; "-" is standard input. Throws Error if it cannot be read or exceeds `limit`.
[[nodiscard]] std::string load_file(const std::filesystem::path& file, std::size_t limit);
/// The same a piece at a time, with no limit.
void read_pieces(const std::filesystem::path& file,
                 const std::function<void(std::string_view)>& sink);
/// Empty if the file cannot be read.
[[nodiscard]] std::string checksum_of(const std::filesystem::path& file, Checksum::Kind kind,
                                      Progress& progress);

/// Replaces the file whole or not at all. Throws Error.
void save_file(const std::filesystem::path& file, std::string_view bytes);

/// A new file, which is removed when this goes unless it is kept. Throws Error if it cannot be
/// written.
class PartialFile {
public:
    /// A private one, in the temporary folder.
    PartialFile();
    explicit PartialFile(const std::filesystem::path& folder);
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile();

    void append(std::string_view bytes);
    /// A library may write to it, or replace it.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Gives it that name in its folder, in place of any other file, once it is on disk.
    std::filesystem::path keep_as(const std::filesystem::path& name);

private:
    void create(const std::filesystem::path& folder, int permissions);

    std::filesystem::path path_;
    int descriptor_ = -1;
};

/// Those that a crash left in the folder.
void remove_partial_files(const std::filesystem::path& folder, std::chrono::hours age);
void remove_if_older(const std::filesystem::path& file, std::chrono::hours age);

/// In lower case, without its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& file);

} // namespace ebbing::exchange
