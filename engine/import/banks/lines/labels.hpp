#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

/// A known word that is used as a label, with the number and the text that follow it.
struct LabelMatch {
    Label label = Label::none;
    std::optional<Word> word;
    int number = 0;
    std::string_view rest;
};

/// Returns the label that a line starts with. A known word that only starts a sentence is none.
[[nodiscard]] std::optional<LabelMatch> match_label(std::string_view source);

/// Removes the emoji and other signs that decorate a label.
void skip_ornaments(std::string_view& rest);

} // namespace ebbing::importing::banks
