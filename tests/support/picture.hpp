#pragma once

#include "core/collection.hpp"

#include <string>

namespace ebbing::test {

/// All that a learner can see of a collection, as text. Copies that are alike give the same.
[[nodiscard]] std::string picture_of(const Collection& collection);

/// `usual`, or `long_run` if EBBING_ENDURE is set.
[[nodiscard]] int rounds(int usual, int long_run);

/// Counts the rows of the tallies of days that differ from a fresh sum of the log.
[[nodiscard]] int count_wrong_tallies(const Collection& collection);

} // namespace ebbing::test
