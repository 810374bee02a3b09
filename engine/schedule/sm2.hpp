#pragma once

#include "model/card.hpp"

namespace ebbing::sm2 {

/// A card waits this long after its second repetition, whatever its ease.
inline constexpr Days second_interval{6};

inline constexpr Days longest_interval{36'500};
inline constexpr int lowest_ease = 130;

/// Returns the state after `grade`. A failure restarts the card and leaves its ease alone.
[[nodiscard]] Sm2State next_state(Sm2State state, Grade grade);

/// Returns `interval` times `ease`, rounded up and capped.
[[nodiscard]] Days stretched(Days interval, int ease);

} // namespace ebbing::sm2
