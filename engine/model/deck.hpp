#pragma once

#include "model/ids.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

inline constexpr std::string_view deck_separator = "::";
inline constexpr std::string_view default_deck = "Default";

/// Their usual values are in collection/settings.cpp.
struct DeckSettings {
    int new_per_day = 0;
    /// Unset for no cap.
    std::optional<int> reviews_per_day;
    /// Cards of one note are not shown on the same day.
    bool separate_siblings = false;
    int leech_lapses = 0;
    /// Intervals come from the memory model, and aim at `retention` percent.
    bool uses_fsrs = false;
    int retention = 0;
};

struct Deck {
    DeckKey key{};
    /// The whole path, such as "Machine learning::Losses".
    std::string name;
    /// Its own settings, over those of the decks above it and of the collection.
    DeckSettings settings;
};

/// The levels of a path, each on one line, without empty ones.
[[nodiscard]] std::vector<std::string> deck_levels(std::string_view name);
/// `child` under `parent`, tidied. Either may be empty, and either may be a path.
[[nodiscard]] std::string deck_path(std::string_view parent, std::string_view child = {});
/// Empty for a deck at the top.
[[nodiscard]] std::string parent_deck(std::string_view name);
/// Whether `name` is `ancestor` or lies under it. Every deck lies under the empty name.
[[nodiscard]] bool is_within(std::string_view name, std::string_view ancestor);
/// "Machine learning › Losses".
[[nodiscard]] std::string deck_title(std::string_view name);

} // namespace ebbing
