#pragma once

#include "store/operations.hpp"

#include <map>
#include <string>
#include <vector>

/// Decks and settings. Both are named values with versions, so that each merges on its own.
namespace ebbing::store {

using Properties = std::map<std::string, std::string, std::less<>>;

/// The owner of the properties that belong to no deck.
inline constexpr std::string_view whole_collection = "collection";

/// Set in a deck that was deleted. It keeps its name, for notes that come back from the trash.
inline constexpr std::string_view deleted_deck = "deleted";

struct DeckRecord {
    DeckKey key{};
    /// The owner of its properties.
    std::string id;
    std::string name;
    Properties properties;
};

[[nodiscard]] Properties properties_of(const Database& database, std::string_view owner);

/// Sets a property, or with no value unsets it. Writes nothing if it is so already.
void set_property(const Change& change, std::string_view owner, std::string_view name,
                  const std::optional<std::string>& value);

/// Makes the latest value of each property current. Of two set apart, the later by the clock.
void settle_properties(Database& database, std::string_view owner);

[[nodiscard]] std::string deck_id(const Database& database, DeckKey deck);
/// Even if the deck is deleted, or its making was undone.
[[nodiscard]] std::string last_deck_name(const Database& database, DeckKey deck);

/// Every deck that is not deleted, in order of creation.
[[nodiscard]] std::vector<DeckRecord> load_decks(const Database& database);

/// Empty if there is no such deck.
[[nodiscard]] Properties properties_of_deck(const Database& database, std::string_view name);

/// The deck with this name, made or brought back with its parents if need be.
[[nodiscard]] DeckKey claim_deck(const Change& change, const std::string& name);

/// Values of this copy alone, which have no versions. An empty one is unset.
[[nodiscard]] std::string load_preference(const Database& database, std::string_view name);
void save_preference(Database& database, std::string_view name, std::string_view value);

} // namespace ebbing::store
