#pragma once

#include "import/reading.hpp"
#include "import/source/trees/tree.hpp"

namespace ebbing::importing {

/// Says whether trees come from a file of data, or from a program that holds other things too.
enum class TreeOrigin { data, program };

/// Finds the questions in trees by their structure. `text` is what their line numbers refer to.
[[nodiscard]] Reading read_trees(const Trees& trees, TreeOrigin origin, std::string_view text,
                                 const ReadOptions& options);

} // namespace ebbing::importing
