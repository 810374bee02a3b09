#pragma once

#include "model/ids.hpp"
#include "store/sqlite/database.hpp"

#include <filesystem>
#include <string>

namespace ebbing {

/// Marks the moment before a merge. The collection keeps its whole history, so this is enough to
/// rebuild it as it was then.
struct RestorePoint {
    /// This was the collection's latest operation.
    RecordId revision{};
    int notes = 0;
    int answers = 0;
};

inline constexpr std::string_view restore_point_extension = ".point";

[[nodiscard]] RestorePoint present_point(const store::Database& database);

[[nodiscard]] std::string to_string(const RestorePoint& point);

/// Throws Error if the file cannot be read, or is not a restore point.
[[nodiscard]] RestorePoint read_restore_point(const std::filesystem::path& file);

} // namespace ebbing
