#pragma once

#include "base/progress.hpp"
#include "model/ids.hpp"
#include "model/row.hpp"
#include "platform/platform.hpp"

#include <filesystem>
#include <optional>

/// Packs are the files of a sync folder, and those that are carried by hand. docs/sync-format.md
/// has their layout.
namespace ebbing {

inline constexpr std::string_view pack_extension = ".ebbing-sync";

struct PackHeader {
    /// The head is the pack's last operation, which descends from all its others.
    RecordId head{};
    /// A copy must have these operations before it can take the pack.
    RecordIds needs;
    /// Counts the erasures that the writer knew of. If there are more now, the pack may hold what
    /// they erased.
    std::int64_t erasures = 0;
    /// A carried pack names the copy that wrote it. In a sync folder this is a random number, which
    /// keeps two copies from making the same file.
    RecordId writer{};
    std::int64_t format = 2;
};

/// Writes the header and the rows that `send` gives, and returns the hash of it all. Throws Error.
std::string write_pack(PartialFile& file, const PackHeader& header,
                       const std::function<void(const RowSink&)>& send);

/// Returns whether the file starts as a pack does.
[[nodiscard]] bool is_pack(const std::filesystem::path& file);

/// Returns whether the file's hash matches its name. The result is unset if it cannot be read.
[[nodiscard]] std::optional<bool> is_whole_pack(const std::filesystem::path& file,
                                                Progress& progress);

/// Both throw Damaged if the file is malformed, or from a newer Ebbing.
[[nodiscard]] PackHeader read_pack_header(const std::filesystem::path& file);
void read_pack(const std::filesystem::path& file, const RowSink& sink, Progress& progress);

/// Passes each whole row in a pack's unpacked body to `sink`. Returns how many bytes those rows
/// took; the rest is the start of another row. Throws Damaged if a row is malformed.
std::size_t decode_rows(std::string_view bytes, const RowSink& sink);

} // namespace ebbing
