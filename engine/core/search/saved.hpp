#pragma once

#include "core/collection.hpp"
#include "model/search.hpp"

#include <string_view>
#include <vector>

namespace ebbing {

/// Lists the saved searches by name. They are synced, and saving one can be undone.
[[nodiscard]] std::vector<SavedSearch> saved_searches(const Collection& collection);

/// Replaces any search of that name. Throws Error if the name or the query is empty, or if the
/// query has a mistake.
void save_search(Collection& collection, const SavedSearch& search);

/// Throws Error if no search has this name.
void delete_search(Collection& collection, std::string_view name);

} // namespace ebbing
