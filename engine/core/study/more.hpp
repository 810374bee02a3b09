#pragma once

#include "core/collection.hpp"
#include "model/reports/study_offer.hpp"

namespace ebbing {

/// Returns what could be studied beyond the day's work. Each offer has some cards.
[[nodiscard]] std::vector<StudyOffer> study_offers(const Collection& collection);

/// Returns a few cards of other notes that are most like this card in their words. Unseen questions
/// are left out, since showing them would spoil their first answers.
[[nodiscard]] Cards related_cards(const Collection& collection, CardKey card);

} // namespace ebbing
