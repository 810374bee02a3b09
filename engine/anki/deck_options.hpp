#pragma once

#include "anki/message.hpp"
#include "model/deck.hpp"

#include <nlohmann/json.hpp>

namespace ebbing::anki {

// Anki keeps a deck's options in a preset, which several decks may share.

/// Reads the options of a deck from its JSON and from the package's presets.
[[nodiscard]] AnkiDeckOptions options_of(const nlohmann::json& deck, const nlohmann::json& presets);

/// These convert the newest packages' protobuf for a deck's kind and for a preset to the older
/// packages' JSON, as far as `options_of` reads it.
[[nodiscard]] nlohmann::json deck_kind_json(const Message& kind);
[[nodiscard]] nlohmann::json preset_json(const Message& config);

/// Returns the whole JSON of a preset with these options.
[[nodiscard]] nlohmann::json preset_for(std::int64_t id, const std::string& name,
                                        const AnkiDeckOptions& options);

} // namespace ebbing::anki
