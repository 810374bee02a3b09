#include "store/file/open.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "platform/file_errors.hpp"
#include "platform/platform.hpp"
#include "store/sqlite/stale_log.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <thread>
#include <utility>

namespace ebbing::store {
namespace {

namespace fs = std::filesystem;

/// Every start checks a file of up to this many bytes in full, which costs a few milliseconds.
constexpr std::uintmax_t largest_checked = 2'000'000;

/// Throws Error if the file is another program's, has a format later than `newest`, or is damaged.
void verify(Database& database, const fs::path& file, std::size_t newest) {
    const Transaction snapshot(database, Transaction::Kind::reading);
    const bool blank = database.count("SELECT count(*) FROM sqlite_schema") == 0;
    if (!blank && database.count("PRAGMA application_id") != application_id) {
        throw Error(fmt::format("{}: this is a database of another program, not an Ebbing "
                                "collection; it was left as it is",
                                path_text(file)));
    }
    const int version = database.count("PRAGMA user_version");
    if (std::cmp_greater(version, newest)) {
        throw Error(fmt::format("{}: this collection is from a newer Ebbing (format {}; this one "
                                "reads up to {}). Update Ebbing; the file was left as it is",
                                path_text(file), version, newest));
    }
    if (fs::file_size(file) <= largest_checked &&
        database.find<std::string>("PRAGMA quick_check(1)") != "ok") {
        database.fail(SQLITE_CORRUPT, "its pages do not fit together");
    }
}

/// Turns the write-ahead log on. SQLite does not wait for the lock that this takes, so two first
/// starts can collide, and the loser tries again.
void use_write_ahead_log(Database& database) {
    constexpr int most_retries = 50;
    constexpr Milliseconds retry_delay{10};
    for (int retries = 0;; ++retries) {
        try {
            database.script("PRAGMA journal_mode = WAL");
            return;
        } catch (const Error&) {
            if (retries == most_retries) {
                throw;
            }
            std::this_thread::sleep_for(retry_delay);
        }
    }
}

/// A file that must not or cannot be changed is read through a private copy, which is migrated.
std::unique_ptr<Database> in_present_format(std::unique_ptr<Database> original,
                                            const fs::path& file) {
    if (original->count("PRAGMA user_version") == std::ssize(migrations())) {
        return original;
    }
    auto copy = std::make_unique<Database>(file, Database::Mode::temporary);
    copy->script("PRAGMA trusted_schema = OFF");
    copy->copy_from(*original);
    migrate(*copy, migrations());
    copy->forbid_changes();
    return copy;
}

std::unique_ptr<Database> open_checked(const fs::path& file, const Opening& how) {
    const fs::path folder = fs::absolute(file).parent_path();
    if (fs::exists(folder) && !fs::is_directory(folder)) {
        throw Error(fmt::format("{}: this is a file, but the data folder must be a folder",
                                path_text(folder)));
    }
    if (fs::is_directory(file)) {
        throw Error(fmt::format("{}: this is a folder, not a collection", path_text(file)));
    }
    const bool exists = fs::exists(file);
    if (!how.creates) {
        const bool holds_nothing = !exists || fs::file_size(file) == 0;
        if (holds_nothing) {
            auto database = std::make_unique<Database>(file, Database::Mode::temporary);
            migrate(*database, how.steps);
            return database;
        }
    }
    if (how.creates) {
        fs::create_directories(folder);
    }
    const bool is_read_only_file = exists && !is_writable(file);
    const bool writable = is_writable(folder) && !is_read_only_file;
    if (!exists && !writable) {
        throw Error(fmt::format("{}: the folder is read-only, so no collection can be made in it",
                                path_text(folder)));
    }
    if (has_stale_log(file)) {
        fs::rename(log_of(file), log_of(file).concat(".stale"));
        fs::remove(fs::path(file).concat("-shm"));
    }
    auto database = std::make_unique<Database>(file, writable ? Database::Mode::read_write
                                                              : Database::Mode::read_only);
    verify(*database, file, how.steps.size());
    if (!writable) {
        return in_present_format(std::move(database), file);
    }
    const int version = database->count("PRAGMA user_version");
    const bool has_earlier_format = version > 0 && version < std::ssize(how.steps);
    if (has_earlier_format && how.before_migration) {
        how.before_migration();
    }
    database->script(usual_settings);
    migrate(*database, how.steps);
    use_write_ahead_log(*database);
    database->trust();
    return database;
}

} // namespace

std::unique_ptr<Database> open(const fs::path& file, const Opening& how) {
    return naming_failures([&] { return open_checked(file, how); });
}

std::unique_ptr<Database> open_other(const fs::path& file) {
    return naming_failures([&] {
        if (fs::file_size(file) == 0) {
            throw Error(fmt::format("{}: the file is empty", path_text(file)));
        }
        auto database = std::make_unique<Database>(
            file, has_stale_log(file) ? Database::Mode::salvage_alone : Database::Mode::read_only);
        database->script("PRAGMA trusted_schema = OFF");
        verify(*database, file, migrations().size());
        return in_present_format(std::move(database), file);
    });
}

std::vector<std::string> faults_of(const Database& database) {
    std::vector<std::string> faults;
    Rows rows = database.query("SELECT * FROM pragma_integrity_check WHERE integrity_check != "
                               "'ok' UNION ALL SELECT DISTINCT 'rows of ' || \"table\" || ' refer "
                               "to missing ' || parent FROM pragma_foreign_key_check LIMIT 20");
    while (rows.next()) {
        faults.push_back(rows.get<std::string>());
    }
    return faults;
}

} // namespace ebbing::store
