#pragma once

#include "store/properties.hpp"

#include <vector>

/// A deck is an id; its name and all else about it are properties.
namespace ebbing::store {

/// This property is set in a deck that was deleted. The deck keeps its name, for notes that come
/// back from the trash.
inline constexpr std::string_view deleted_deck = "deleted";

/// This property holds what the deck is about, in Markdown.
inline constexpr std::string_view deck_description = "description";

struct DeckRecord {
    DeckKey key{};
    /// The deck's properties name this id as their owner.
    std::string id;
    std::string name;
    Properties properties;
};

[[nodiscard]] std::string deck_id(const Database& database, DeckKey deck);
/// Returns the deck's name, even if the deck is deleted or its making was undone.
[[nodiscard]] std::string last_deck_name(const Database& database, DeckKey deck);

[[nodiscard]] bool was_ever_named(const Database& database, DeckKey deck);

/// Returns every deck that is not deleted, in order of creation.
[[nodiscard]] std::vector<DeckRecord> load_decks(const Database& database);

/// Returns the properties of the deck with this name, or none if there is no such deck.
[[nodiscard]] Properties properties_of_deck(const Database& database, std::string_view name);

/// Returns the deck with this name, which is made or brought back with its parents if need be.
[[nodiscard]] DeckKey claim_deck(const Change& change, const std::string& name);

} // namespace ebbing::store
