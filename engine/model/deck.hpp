#pragma once

#include "model/ids.hpp"

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

inline constexpr std::string_view deck_separator = "::";
inline constexpr std::string_view default_deck = "Default";

/// The default values of these settings are in core/settings.cpp.
struct DeckSettings {
    int new_per_day = 0;
    /// Reviews have no cap if this is unset.
    std::optional<int> reviews_per_day;
    /// Cards of one note are not shown on the same day.
    bool separate_siblings = false;
    int leech_lapses = 0;
    /// Intervals come from the memory model, and aim at `retention` percent.
    bool uses_fsrs = false;
    int retention = 0;
    /// A choice card's options stay hidden until the learner has tried to recall the answer.
    bool recall_first = false;
    bool shuffles_new = false;
    std::vector<std::chrono::seconds> learning_steps;

    /// A missed card waits this long while there are others to show.
    [[nodiscard]] std::chrono::seconds repeat_wait() const {
        return learning_steps.empty() ? std::chrono::seconds{0} : learning_steps.back();
    }
};

struct Deck {
    DeckKey key{};
    /// The name is the whole path, such as "Machine learning::Losses".
    std::string name;
    /// The deck's own settings override those of the decks above it and of the collection.
    DeckSettings settings;
};

/// The options of a deck that Anki has too, with Anki's defaults.
struct AnkiDeckOptions {
    /// Anki has no way to set no limit, and this is the highest that it takes.
    static constexpr int unlimited = 9999;

    int new_per_day = 20;
    int reviews_per_day = 200;
    std::string learning_steps = "1m 10m";
    /// This is in percent.
    int retention = 90;
    /// This is Markdown.
    std::string description;
};

/// The keys are the decks' names.
using AnkiDecks = std::map<std::string, AnkiDeckOptions>;

/// Splits a path into its levels. Each is put on one line, and empty levels are dropped.
[[nodiscard]] std::vector<std::string> deck_levels(std::string_view name);
/// Returns the tidied path of `child` under `parent`. Either may be empty, and either may be a
/// path.
[[nodiscard]] std::string deck_path(std::string_view parent, std::string_view child = {});
/// Returns an empty name for a top-level deck.
[[nodiscard]] std::string parent_deck(std::string_view name);
/// Returns whether `name` is `ancestor` or lies under it. Every deck lies under the empty name.
[[nodiscard]] bool is_within(std::string_view name, std::string_view ancestor);
/// Formats a path for display, as in "Machine learning › Losses".
[[nodiscard]] std::string deck_title(std::string_view name);

/// Reads learning steps as Anki writes them, such as "30s 10m 1h 2d". A bare number is minutes.
/// Returns nothing if there is no step, or if one is malformed.
[[nodiscard]] std::optional<std::vector<std::chrono::seconds>> read_steps(std::string_view written);

[[nodiscard]] std::string write_steps(const std::vector<std::chrono::seconds>& steps);

} // namespace ebbing
