#pragma once

#include "import/banks/bank.hpp"

namespace ebbing::importing::banks {

/// Holds, for each note, its entries in lists of keys.
using ListedKeys = std::vector<std::vector<const KeyEntry*>>;

/// Pairs notes with entries. A list answers the notes since the list before it. Where numbers
/// repeat, they are paired by their sections' names, or else in order, or else not at all.
[[nodiscard]] ListedKeys match_key_lists(const Bank& bank, const std::vector<KeyList>& lists);

} // namespace ebbing::importing::banks
