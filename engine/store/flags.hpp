#pragma once

#include "model/card.hpp"
#include "store/operations.hpp"

#include <map>
#include <optional>

namespace ebbing::store {

/// A card's flag is a property, so it is undone and merged apart from the card's schedule.
struct StoredFlag {
    Flag flag = Flag::none;
    Instant set_at;
};

/// Returns nothing if the card's flag has never been set.
[[nodiscard]] std::optional<StoredFlag> load_flag(const Database& database, CardKey card);

[[nodiscard]] Flag flag_of(const Database& database, CardKey card);

void set_flag(const Change& change, CardKey card, Flag flag);

/// Returns every card whose flag has been set, even to none.
[[nodiscard]] std::map<CardKey, Flag> all_flags(const Database& database);

/// Says whether the operation changed one card's flag, and nothing else.
[[nodiscard]] bool is_flagging(const Database& database, OperationKey operation);

} // namespace ebbing::store
