#pragma once

#include "import/reading.hpp"
#include "import/source/trees/tree.hpp"

namespace ebbing::importing {

/// Returns whether the trees are the JSON that Ebbing exports.
[[nodiscard]] bool is_own_json(const Trees& trees);

/// Throws Error if the export is from a newer Ebbing, or a note in it is not as Ebbing writes it.
[[nodiscard]] Reading read_own_json(const Trees& trees, std::string_view text);

} // namespace ebbing::importing
