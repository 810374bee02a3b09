#include "platform/partial_names.hpp"

#include "base/path.hpp"
#include "base/random.hpp"
#include "platform/platform.hpp"

namespace ebbing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view partial_prefix = ".ebbing-partial-";

} // namespace

fs::path hidden_name_in(const fs::path& folder) {
    return folder / (std::string(partial_prefix) + Random::from_entropy().token());
}

void remove_abandoned_files(const fs::path& folder, std::chrono::hours age) {
    std::error_code ignored;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const std::string name = path_text(entry.path().filename());
        if (!name.starts_with(partial_prefix)) {
            continue;
        }
        // SQLite's own files beside a database, such as NAME-wal, go by that database's lock.
        const fs::path owner = entry.path().parent_path() /
                               to_path(name.substr(0, name.find('-', partial_prefix.size())));
        const bool is_young = age.count() > 0 && entry.last_write_time(ignored) >
                                                     fs::file_time_type::clock::now() - age;
        if (!is_young && !is_being_written(owner)) {
            fs::remove(entry.path(), ignored);
        }
    }
}

} // namespace ebbing
