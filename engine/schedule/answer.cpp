#include "schedule/answer.hpp"

#include "schedule/sm2.hpp"

#include <algorithm>

namespace ebbing {
namespace {

constexpr Days shortest_shifted_interval{7};
constexpr Days widest_leeway{7};
constexpr int leeway_divisor = 20;

/// Returns the day with the fewest cards due around the interval's end. On a tie, the nearest wins.
Day quiet_day(Day today, Days interval, const DayLoad& load) {
    const Day ideal = today + interval;
    Days leeway = due_leeway(interval);
    // Even a short interval may move by a day to avoid a rest day.
    if (interval > Days{1} && load(ideal) == resting) {
        leeway = std::max(leeway, Days{1});
    }
    Day best = ideal;
    int least = leeway > Days{0} ? load(ideal) : 0;
    for (Days shift{1}; shift <= leeway && least > 0; ++shift) {
        for (const Day day : {ideal - shift, ideal + shift}) {
            const int cards = load(day);
            if (cards < least && day - today <= sm2::longest_interval) {
                best = day;
                least = cards;
            }
        }
    }
    return best;
}

bool is_repeat(const Schedule& before, Grade grade, Day today) {
    const bool reviewed_already = before.last_review && today <= *before.last_review;
    const bool is_extra_pass = reviewed_already && grade != Grade::again;
    return before.repeat_on == today || is_extra_pass;
}

/// If a clock that ran ahead dated the last review, nobody knows how long ago it was. Taking it to
/// be yesterday's makes a pass keep the interval, and count it from today.
Schedule with_believable_dates(Schedule state, Day today) {
    if (state.last_review > today + clock_tolerance) {
        state.last_review = today - Days{1};
        state.repeat_on.reset();
    }
    return state;
}

/// Returns SM-2's next state. An early pass only stretches the time that has really gone by, and
/// never shortens the interval.
Sm2State next_memory(const Schedule& before, Grade grade, Day today) {
    Sm2State memory = before.memory;
    if (grade != Grade::again && before.last_review && before.due) {
        const Days elapsed = today - *before.last_review;
        if (elapsed < memory.interval && today < *before.due) {
            memory.interval = std::max(memory.interval, sm2::stretched(elapsed, memory.ease));
            return memory;
        }
    }
    return sm2::next_state(memory, grade);
}

} // namespace

Days due_leeway(Days interval) {
    if (interval < shortest_shifted_interval) {
        return Days{0};
    }
    return std::clamp(interval / leeway_divisor, Days{1}, widest_leeway);
}

Outcome outcome_of(const Schedule& stored, Grade grade, Day today, const DayLoad& load,
                   std::optional<Days> modelled) {
    const Schedule before = with_believable_dates(stored, today);
    const bool earned_good = grade >= Grade::good;
    Schedule after = before;
    after.buried_until.reset();
    after.repeat_on = earned_good ? std::nullopt : std::optional(today);
    if (earned_good) {
        after.phase = Phase::review;
    } else if (before.phase == Phase::unseen) {
        after.phase = Phase::learning;
    }
    const auto follow_model = [&] {
        after.memory.interval = *modelled;
        // If SM-2 takes over again, it must go on from here and not from its two fixed first steps.
        constexpr int fixed_steps = 2;

        if (*modelled >= sm2::second_interval) {
            after.memory.repetitions = std::max(after.memory.repetitions, fixed_steps);
        }
    };
    if (is_repeat(before, grade, today)) {
        if (modelled && before.repeat_on == today) {
            follow_model();
            after.due = quiet_day(today, *modelled, load);
        }
        return {EntryKind::repeat, after};
    }
    if (grade == Grade::again && before.phase == Phase::review) {
        after.phase = Phase::relearning;
        ++after.lapses;
    }
    after.memory = next_memory(before, grade, today);
    if (modelled) {
        follow_model();
    }
    after.last_review = today;
    after.due = quiet_day(today, after.memory.interval, load);
    return {EntryKind::review, after};
}

std::string describe(const Schedule& before, const Schedule& after, Day today) {
    std::string words =
        after.repeat_on == today ? "again today" : describe_wait(after.due.value_or(today) - today);
    if (after.memory.ease != before.memory.ease) {
        words += after.memory.ease < before.memory.ease ? ", gaps shrink" : ", gaps grow";
    } else if (after.memory.repetitions < before.memory.repetitions) {
        words += ", starts over";
    }
    return words;
}

bool is_leech(const Schedule& schedule, const DeckSettings& settings) {
    return schedule.lapses >= settings.leech_lapses;
}

} // namespace ebbing
