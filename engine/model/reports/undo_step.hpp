#pragma once

#include "model/ids.hpp"

#include <optional>
#include <string>

namespace ebbing {

/// Describes a change that undo can take back, or that redo can make again.
struct UndoStep {
    std::string label;
    /// The card is set if the change was to one card's schedule.
    std::optional<CardKey> card;
    bool is_answer = false;
    /// The change was to one note, or to one card's flag.
    bool is_edit = false;
    /// Counts the notes that an undo left unchanged, since another copy has built on the change.
    int overtaken = 0;
    bool is_redone = false;
};

/// Returns words such as "Undid the edit of a note."
[[nodiscard]] std::string describe(const UndoStep& step);

} // namespace ebbing
