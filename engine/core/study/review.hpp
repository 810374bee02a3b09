#pragma once

#include "content/face.hpp"
#include "content/prompt.hpp"
#include "core/collection.hpp"
#include "model/card.hpp"

#include <array>

namespace ebbing {

struct Answer {
    Grade grade = Grade::good;
    std::vector<OptionId> picks;
    Milliseconds duration{0};
};

/// Throws Error if there is no card with this id.
[[nodiscard]] Card find_card(const Collection& collection, std::string_view id);

[[nodiscard]] Prompt prompt_for(Collection& collection, CardKey card);
/// Returns the card to study now in a deck, or in any deck if `deck` is empty. Returns nothing when
/// no card is left for today.
[[nodiscard]] std::optional<Prompt> next_prompt(Collection& collection, std::string_view deck);

/// A choice card grades itself: Good for all the right options and no wrong one, else Again.
[[nodiscard]] Answer answer_from_picks(const Face& face, std::vector<OptionId> picks);
/// Finds options by their ids or exact texts. Throws Error if a name matches no option.
[[nodiscard]] std::vector<OptionId> find_options(const Face& face,
                                                 const std::vector<std::string>& names);

// Each of these returns the card as it is afterwards, once the change is on disk.

Card answer_card(Collection& collection, CardKey card, const Answer& answer);
/// Replaces the card's answer, which must still be the latest change, with another.
Card change_answer(Collection& collection, CardKey card, const Answer& answer,
                   EntryKind kind = EntryKind::review);
/// Logs the answer and leaves the schedule alone.
Card practise_card(Collection& collection, CardKey card, const Answer& answer);
/// Hides the card until tomorrow.
Card bury_card(Collection& collection, CardKey card);

/// Moves the due date on, and leaves the interval alone.
Card postpone_card(Collection& collection, CardKey card, Days delay);

[[nodiscard]] Flag flag_of(const Collection& collection, CardKey card);

} // namespace ebbing
