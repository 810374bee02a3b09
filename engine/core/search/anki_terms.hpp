#pragma once

#include "core/collection.hpp"
#include "model/search.hpp"

#include <optional>
#include <string_view>

namespace ebbing {

/// Finds the cards for one of Anki's terms that must read whole notes: `re:`, `w:`, `note:`,
/// `card:`, `added:`, `nid:` or a field's name. The name comes folded, and the value as it was
/// written. The cards are sorted by key.
///
/// Returns nothing if the name is none of these, so that "10:30" is only text. Throws Error for a
/// term that Anki has and Ebbing lacks, and for a note type or a template that does not exist.
[[nodiscard]] std::optional<Cards>
cards_for_anki_term(const Collection& collection, std::string_view name, std::string_view value);

} // namespace ebbing
