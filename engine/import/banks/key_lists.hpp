#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

struct KeyEntry {
    /// This is the question's number, or 0 in a list with no numbers.
    int question = 0;
    /// The first line is the key, and any others explain it.
    std::string text;
    /// These two are lines of the source.
    int first_line = 0;
    int last_line = 0;
    /// Holds the letters of the heading that it stands under in its list.
    std::string section;
};

/// A key list answers many questions at once, as "1-B, 2-A" or a section "Answers" does.
using KeyList = std::vector<KeyEntry>;

/// Takes the lists of keys out of the lines. A list of somebody's own answers is dropped.
[[nodiscard]] std::vector<KeyList> take_key_lists(Lines& lines);

} // namespace ebbing::importing::banks
