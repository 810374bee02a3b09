#pragma once

#include "import/banks/model/path.hpp"

#include <limits>

namespace ebbing::importing::banks {

/// This is the score of a role that cannot follow.
inline constexpr float impossible = -std::numeric_limits<float>::infinity();

/// Returns how well each role fits the line at `at`, after a path. These scores hold for any file:
/// the pattern only says which of a few general cases this one is.
[[nodiscard]] RoleScores prior_scores(const Lines& lines, std::size_t at, const Path& path,
                                      const Pattern& pattern);

/// Returns how well the path's open note would stand if it ended here.
[[nodiscard]] float closing_score(const Lines& lines, const Path& path, const Pattern& pattern);

} // namespace ebbing::importing::banks
