#pragma once

#include "schedule/fsrs.hpp"

#include <cmath>

namespace ebbing::fsrs {

// For plain numbers, these stand beside the overloads for tracked ones.
using std::exp;
using std::log;

[[nodiscard]] inline double value_of(double number) {
    return number;
}

/// Holds the model's formulas, for plain numbers and for those that keep track of their gradients.
template <typename Number>
class BasicFormulas {
public:
    using State = BasicMemory<Number>;

    /// Holds the chance of recall, with the parts of it that an update needs again.
    struct Recall {
        Number whole;
        Number fast;
        Number log_slow;
        Number log_fast;
    };

    explicit BasicFormulas(const std::array<Number, 34>& weights)
        : w(weights), log_base_(log(w[25])), slow_factor_(exp(log(w[26]) / (0.0 - w[24])) - 1.0),
          balance_(w[28] / w[27]), easiest_(0.01 * first_difficulty(Grade::easy)) {}

    [[nodiscard]] State first(Grade grade) const {
        const Number& stability = w.at(static_cast<std::size_t>(grade));
        return bounded({stability, 0.8 * stability, first_difficulty(grade)});
    }

    [[nodiscard]] Recall recall(const State& state, double elapsed) const {
        const Number log_slow = log(state.slow);
        const Number log_fast = log(state.fast);
        const Number hardness = state.difficulty - 5.0;
        const Number decay = within(w[23] * exp(log_fast * (w[33] - 0.3)), 0.01, 0.95);
        const Number factor = exp(within(log_base_ / (0.0 - decay), 0, 60)) - 1.0;
        const Number fast = exp(0.0 - decay * log(factor * elapsed / state.fast + 1.0));
        const Number slow = exp(
            0.0 -
            w[24] * log(slow_factor_ * exp(hardness * (w[32] - 0.3)) * elapsed / state.slow + 1.0));
        const Number odds =
            balance_ * exp(log_slow * w[30] + hardness * (w[31] - 0.5) + log_fast * w[29]);
        return {0.99998 * ((fast + odds * slow) / (odds + 1.0)) + 0.00001, fast, log_slow,
                log_fast};
    }

    [[nodiscard]] State next(const State& state, const Recall& chance, Grade grade) const {
        // Each stability's eight weights start at these indexes.
        constexpr std::size_t slow_weights = 7;
        constexpr std::size_t fast_weights = 15;
        const Number slow = updated(state.slow, chance.log_slow, chance.whole, state.difficulty,
                                    grade, slow_weights);
        Number fast = updated(state.fast, chance.log_fast, chance.fast, state.difficulty, grade,
                              fast_weights);
        Number step = w[6] * (2.0 - static_cast<double>(grade));
        if (grade == Grade::again) {
            fast = least(fast, 0.8 * slow);
            step = step * (chance.whole + 0.1);
        }
        return bounded(
            {slow, fast,
             easiest_ + 0.99 * (state.difficulty + step * (10.0 - state.difficulty) * (1.0 / 9))});
    }

    std::array<Number, 34> w;

private:
    static Number least(const Number& one, const Number& other) {
        return value_of(one) < value_of(other) ? one : other;
    }

    /// Clamps a number. Multiplying by zero turns a bound into a `Number` with no gradient.
    static Number within(const Number& number, double lowest, double highest) {
        if (value_of(number) < lowest) {
            return 0.0 * number + lowest;
        }
        if (value_of(number) > highest) {
            return 0.0 * number + highest;
        }
        return number;
    }

    static State bounded(const State& state) {
        constexpr double lowest_stability = 0.0001;
        constexpr double highest_stability = 36'500;
        return {within(state.slow, lowest_stability, highest_stability),
                within(state.fast, lowest_stability, highest_stability),
                within(state.difficulty, 1, 10)};
    }

    [[nodiscard]] Number first_difficulty(Grade grade) const {
        return w[4] - exp(w[5] * static_cast<double>(grade)) + 1.0;
    }

    /// Returns a stability after an answer. One rule serves both stabilities, with the eight
    /// weights from `at` on.
    [[nodiscard]] Number updated(const Number& stability, const Number& its_log,
                                 const Number& chance, const Number& difficulty, Grade grade,
                                 std::size_t at) const {
        const Number surprise = 1.0 - chance;
        if (grade == Grade::again) {
            return least(stability, w[at + 3] * (exp(log(stability + 1.0) * w[at + 4]) - 1.0) *
                                        exp(w[at + 5] * surprise));
        }
        Number growth = exp(w[at] - 1.5 - its_log * w[at + 1]) * (11.0 - difficulty) *
                        (exp(w[at + 2] * surprise) - 1.0);
        if (grade == Grade::hard) {
            growth = growth * w[at + 6];
        } else if (grade == Grade::easy) {
            growth = growth * w[at + 7];
        }
        return stability * (growth + 1.0);
    }

    Number log_base_;
    Number slow_factor_;
    Number balance_;
    Number easiest_;
};

} // namespace ebbing::fsrs
