#include "platform/partial_names.hpp"

#include "base/path.hpp"
#include "base/random.hpp"
#include "platform/platform.hpp"

namespace ebbing {
namespace {

constexpr std::string_view partial_prefix = ".ebbing-partial-";

} // namespace

std::filesystem::path hidden_name_in(const std::filesystem::path& folder) {
    return folder / (std::string(partial_prefix) + Random::from_entropy().token());
}

void remove_abandoned_files(const std::filesystem::path& folder, std::chrono::hours age) {
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const std::string name = path_text(entry.path().filename());
        if (!name.starts_with(partial_prefix)) {
            continue;
        }
        // SQLite's own files beside a database, such as NAME-wal, go by that database's lock.
        const std::filesystem::path owner =
            entry.path().parent_path() /
            to_path(name.substr(0, name.find('-', partial_prefix.size())));
        const bool is_young =
            age.count() > 0 &&
            entry.last_write_time(ignored) > std::filesystem::file_time_type::clock::now() - age;
        if (!is_young && !is_being_written(owner)) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

} // namespace ebbing
