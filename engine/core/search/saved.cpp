#include "core/search/saved.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/search/filter.hpp"
#include "store/properties.hpp"

#include <fmt/core.h>

namespace ebbing {

std::vector<SavedSearch> saved_searches(const Collection& collection) {
    std::vector<SavedSearch> searches;
    for (const auto& [name, query] :
         store::properties_of(collection.database(), store::owner_of_searches)) {
        searches.push_back({name, query});
    }
    return searches;
}

void save_search(Collection& collection, const SavedSearch& search) {
    const std::string name = text::one_line(text::valid_utf8(search.name));
    const std::string query(text::trim(text::valid_utf8(search.query)));
    if (name.empty() || query.empty()) {
        throw Error("A saved search needs a name, and something to search for.");
    }
    // Compiling the query finds its mistakes.
    std::ignore = filter_for(collection, query);
    collection.transact("saving of a search", [&](const store::Change& change) {
        store::set_property(change, store::owner_of_searches, name, query);
    });
}

void delete_search(Collection& collection, std::string_view name) {
    collection.transact("deletion of a search", [&](const store::Change& change) {
        if (!store::properties_of(change.database, store::owner_of_searches).contains(name)) {
            throw Error(fmt::format("there is no saved search \"{}\"", name));
        }
        store::set_property(change, store::owner_of_searches, name, std::nullopt);
    });
}

} // namespace ebbing
