#pragma once

#include "model/note.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

/// A matching or ordering note as its front spells it: a question, and then a list.
///
///     Match each loss to its task.          Put the steps in order.
///     - MSE -> regression                   - tokenize
///     - cross-entropy -> classification     - embed
struct Arrangement {
    struct Item {
        /// What the answer goes with: a term, or a place such as "1.". It is empty for an answer
        /// that goes with nothing, and is offered only to mislead.
        std::string prompt;
        std::string answer;
    };

    std::string question;
    std::vector<Item> items;
};

/// There are no items if the front does not end in a list.
[[nodiscard]] Arrangement read_arrangement(NoteKind kind, std::string_view front);

/// Returns the front that `read_arrangement` reads. Each item is put on one line.
[[nodiscard]] std::string write_arrangement(NoteKind kind, const Arrangement& arrangement);

/// Says what keeps the note from being asked, if anything does.
[[nodiscard]] std::optional<std::string> fault_in_arrangement(NoteKind kind,
                                                              std::string_view front);

} // namespace ebbing
