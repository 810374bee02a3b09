#pragma once

#include <filesystem>

namespace ebbing {

/// Returns a new name for a PartialFile, by which `remove_abandoned_files` will know it.
[[nodiscard]] std::filesystem::path hidden_name_in(const std::filesystem::path& folder);

/// Whether a living process holds this file as a PartialFile or a FileLock. Each system
/// implements it.
[[nodiscard]] bool is_being_written(const std::filesystem::path& file);

} // namespace ebbing
