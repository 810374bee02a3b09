#include "collection/places.hpp"

#include "exchange/files.hpp"
#include "model/error.hpp"

#include <algorithm>
#include <cstdlib>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

void keep_to_portable_folder() {
    std::error_code ignored;
    const fs::path cache = program_folder() / "data/cache";
    if (fs::is_directory(cache.parent_path(), ignored) &&
        (fs::create_directory(cache, ignored) || !ignored)) {
        setenv("TMPDIR", cache.c_str(), 1);
        setenv("XDG_CACHE_HOME", cache.c_str(), 1);
        exchange::remove_partial_files(cache, std::chrono::hours{24});
    }
}

fs::path home_folder() {
    return from_environment("HOME");
}

fs::path data_folder(const fs::path& chosen) {
    std::error_code ignored;
    if (!chosen.empty()) {
        return chosen;
    }
    if (fs::path named = from_environment("EBBING_DATA"); !named.empty()) {
        return named;
    }
    if (fs::path portable = program_folder() / "data"; fs::is_directory(portable, ignored)) {
        return portable;
    }
    if (const fs::path base = from_environment("XDG_DATA_HOME"); base.is_absolute()) {
        return base / "ebbing";
    }
    if (const fs::path home = home_folder(); !home.empty()) {
        return home / ".local/share/ebbing";
    }
    throw Error("there is no home folder to keep the collection in; name one with --data");
}

std::vector<fs::path> starter_decks() {
    std::vector<fs::path> decks;
    std::error_code ignored;
    for (const fs::directory_entry& entry :
         fs::directory_iterator(program_folder() / "decks", ignored)) {
        if (entry.path().extension() == ".md" && entry.path().filename() != "README.md") {
            decks.push_back(entry.path());
        }
    }
    std::ranges::sort(decks);
    return decks;
}

} // namespace ebbing
