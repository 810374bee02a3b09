#pragma once

#include "core/collection.hpp"
#include "model/deck.hpp"
#include "model/setting.hpp"

#include <array>
#include <utility>
#include <vector>

namespace ebbing {

/// Lists every deck with its settings, each before the decks under it.
[[nodiscard]] std::vector<Deck> all_decks(const Collection& collection);

[[nodiscard]] DeckSettings settings_of(const Collection& collection, DeckKey deck);

/// Returns the deck's name as the collection spells it. Case does not matter, and an empty name
/// means all decks. Throws Error if there is no such deck.
[[nodiscard]] std::string find_deck(const Collection& collection, std::string_view name);

/// Lists each setting's value for a deck, or for the collection if `deck` is empty.
[[nodiscard]] std::vector<SettingValue> list_settings(const Collection& collection,
                                                      std::string_view deck);

/// Changes a setting for a deck and the decks under it, or for all decks if `deck` is empty. The
/// value "default" unsets it. No due date moves.
void change_setting(Collection& collection, std::string_view deck, std::string_view name,
                    std::string_view value);

[[nodiscard]] std::chrono::hours day_start(const Collection& collection);

/// Says which weekdays are rest days, starting with Monday. A rest day gets a day's share of work
/// divided by `rest_day_divisor`.
using RestDays = std::array<bool, 7>;
inline constexpr int rest_day_divisor = 3;
[[nodiscard]] RestDays rest_days(const Collection& collection);

/// A preference, such as the theme, belongs to this copy alone. Undo and merging ignore it.
[[nodiscard]] std::string preference(const Collection& collection, std::string_view name);
void set_preference(Collection& collection, std::string_view name, const std::string& value);

/// Returns each deck's options as Anki would hold them.
[[nodiscard]] AnkiDecks options_for_anki(const Collection& collection);

/// Gives the decks that exist under `root` the options that their package chose. Anki's defaults
/// are no choice, and nothing that the user has set here is replaced.
void take_options_from_anki(const Collection& collection, const store::Change& change,
                            const AnkiDecks& decks, std::string_view root);

} // namespace ebbing
