#pragma once

#include "import/banks/model/decode.hpp"

namespace ebbing::importing::banks {

/// A bank is a file's lines with their roles, cut into notes.
struct Bank {
    Lines lines;
    Decoding decoding;
    std::vector<Cut> cuts;
    Lesson lesson;
    /// Holds the leads that most notes have on a line of some role, which makes them its label.
    std::set<std::pair<std::string, Role>> usual_leads;

    [[nodiscard]] Role role(std::size_t at) const { return decoding.roles[at]; }
};

} // namespace ebbing::importing::banks
