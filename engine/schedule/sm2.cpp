#include "schedule/sm2.hpp"

#include <algorithm>
#include <cstdint>

namespace ebbing::sm2 {
namespace {

constexpr Days first_interval{1};

constexpr int hard_penalty = 14;
constexpr int easy_bonus = 10;

} // namespace

Days stretched(Days interval, int ease) {
    // Ease is in hundredths, and adding 99 makes the division round up.
    const std::int64_t days = (std::int64_t{interval.count()} * ease + 99) / 100;
    return Days{static_cast<int>(std::min<std::int64_t>(days, longest_interval.count()))};
}

Sm2State next_state(Sm2State state, Grade grade) {
    if (grade == Grade::again) {
        return {.repetitions = 0, .interval = first_interval, .ease = state.ease};
    }
    ++state.repetitions;
    if (state.repetitions == 1) {
        state.interval = first_interval;
    } else if (state.repetitions <= 2) {
        state.interval = second_interval;
    } else {
        state.interval = stretched(state.interval, state.ease);
    }
    if (grade == Grade::hard) {
        state.ease = std::max(lowest_ease, state.ease - hard_penalty);
    } else if (grade == Grade::easy) {
        state.ease += easy_bonus;
    }
    return state;
}

} // namespace ebbing::sm2
