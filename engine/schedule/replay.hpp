#pragma once

#include "model/history.hpp"

namespace ebbing {

/// A logged state stands. Where copies forked, what each did since is replayed from the fork, in
/// order of time. It reads nothing but the entries, so every copy gets the same result.
[[nodiscard]] Standing standing_of(const std::vector<Logged>& log);

} // namespace ebbing
