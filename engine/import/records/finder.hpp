#pragma once

#include "import/source/trees/tree.hpp"

#include <deque>

namespace ebbing::importing {

struct Member {
    std::string_view name;
    const Tree* value = nullptr;
};

/// A candidate is a part of a tree that may be one note. It points into the tree.
struct Candidate {
    /// The members of a list have no names.
    std::vector<Member> members;
    /// Holds the titles of the objects around it, as a deck's path.
    std::string path;
    int first_line = 0;
    int last_line = 0;
};

/// Finds what may be notes, at any depth: objects, rows of values, the items of parallel lists,
/// and the entries of a map from questions to answers. The names of such entries are kept in
/// `made`.
[[nodiscard]] std::vector<Candidate> find_candidates(const Trees& trees, std::deque<Tree>& made);

} // namespace ebbing::importing
