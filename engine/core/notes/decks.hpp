#pragma once

#include "base/progress.hpp"
#include "core/collection.hpp"
#include "model/deck.hpp"
#include "model/reports/overview.hpp"

namespace ebbing {

/// Lists every deck, empty ones too, each before the decks under it.
[[nodiscard]] std::vector<DeckSize> deck_sizes(const Collection& collection);

/// Throws Error if the name is empty or taken.
void create_deck(Collection& collection, std::string_view name);
/// Renames a deck. A new path moves it, with the decks under it. Throws Error if the new name is
/// taken, or lies inside the deck.
void rename_deck(Collection& collection, std::string_view name, std::string_view new_name);
/// Deletes a deck and the decks under it. Returns how many notes went to the trash; a note that has
/// cards in other decks stays.
int delete_deck(Collection& collection, std::string_view name, Progress& progress);

/// Moves a deck under another, or to the top if `parent` is empty. Returns its new name.
std::string move_deck(Collection& collection, std::string_view name, std::string_view parent);

/// Returns what a deck is about, in Markdown.
[[nodiscard]] std::string description_of(const Collection& collection, std::string_view name);

void describe_deck(Collection& collection, std::string_view name, std::string_view description);

} // namespace ebbing
