#pragma once

#include "core/search/search.hpp"
#include "import/blueprint.hpp"

namespace ebbing {

/// Lists the blueprints in `blueprints` beside the collection, and those that come with the
/// program.
[[nodiscard]] std::vector<std::string> blueprint_names(const Collection& collection);

/// Returns the text of the blueprint with this name or path. Throws Error if there is none, or it
/// is malformed.
[[nodiscard]] std::string load_blueprint(const Collection& collection, const std::string& name);

/// Makes a blueprint of an exam guide's list of domains, saves it beside the collection, and
/// returns it. Throws Error if the guide has no such list, or the name is taken.
importing::Blueprint add_blueprint(const Collection& collection, std::string_view name,
                                   std::string_view guide);

/// Returns a search for the cards that any of the program's own blueprints takes. The search is
/// empty if the program has no blueprints.
[[nodiscard]] std::string within_known_exams();

/// Returns a search for the cards that match `query` in a deck, or in any deck if `deck` is empty.
[[nodiscard]] std::string within_deck(std::string_view deck, std::string_view query);

} // namespace ebbing
