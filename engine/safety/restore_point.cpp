#include "safety/restore_point.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "platform/files.hpp"
#include "store/tallies.hpp"

#include <fmt/core.h>
#include <sstream>

namespace ebbing {

RestorePoint present_point(const store::Database& database) {
    return {store::latest_operation(database).id, store::count_notes(database),
            store::count_answers(database)};
}

std::string to_string(const RestorePoint& point) {
    return fmt::format("{} {} {}\n", static_cast<std::int64_t>(point.revision), point.notes,
                       point.answers);
}

RestorePoint read_restore_point(const std::filesystem::path& file) {
    std::istringstream words(load_file(file, limits::megabyte));
    std::int64_t revision = 0;
    RestorePoint point;
    words >> revision >> point.notes >> point.answers;
    if (!words) {
        throw Error("this restore point is damaged").in_file(path_text(file));
    }
    point.revision = RecordId{revision};
    return point;
}

} // namespace ebbing
