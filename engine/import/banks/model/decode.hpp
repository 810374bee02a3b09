#pragma once

#include "base/progress.hpp"
#include "import/banks/model/pattern.hpp"

namespace ebbing::importing::banks {

struct Decoding {
    Roles roles;
    /// These are the roles by the priors alone, before the file's pattern was learned.
    Roles first_roles;
    Pattern pattern;
};

/// Gives each line its role. It decodes the lines by the priors, learns the file's pattern from the
/// result, and decodes them again, until the roles stay the same.
[[nodiscard]] Decoding decode_lines(const Lines& lines, const Pattern& first, Progress& progress);

} // namespace ebbing::importing::banks
