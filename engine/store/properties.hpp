#pragma once

#include "store/operations.hpp"

#include <map>
#include <string>

/// Properties are named values with versions, so that each merges on its own. They hold settings,
/// plans and decks' names.
namespace ebbing::store {

using Properties = std::map<std::string, std::string, std::less<>>;

/// This owner has the properties that belong to no deck.
inline constexpr std::string_view whole_collection = "collection";
inline constexpr std::string_view owner_of_searches = "searches";
/// This and a note's id make the owner of its cards' flags.
inline constexpr std::string_view flag_owner_prefix = "flag ";

/// Returns whether an owner is a deck's id.
[[nodiscard]] bool is_deck_id(std::string_view owner);

[[nodiscard]] Properties properties_of(const Database& database, std::string_view owner);

/// Sets a property, or with no value unsets it. Writes nothing if it is so already.
void set_property(const Change& change, std::string_view owner, std::string_view name,
                  const std::optional<std::string>& value);

/// Makes the latest value of each property current. Of two values that were set apart, the later by
/// the clock wins.
void recompute_properties(Database& database, std::string_view owner);

} // namespace ebbing::store
