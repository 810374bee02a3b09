#include "schedule/descent.hpp"

#include <algorithm>
#include <cmath>

namespace ebbing::fsrs {
namespace {

constexpr Weights lowest_weights{
    0.0001, 0.0001, 0.0001, 0.0001, 1, 0.001, 0.1,  0,    0,   0.3, 0.01, 0.1, 0, 0,   1, 0, 0,
    0.5,    0.001,  0.001,  0,      0, 1,     0.01, 0.01, 0.2, 0.5, 0.01, 0.1, 0, 0.1, 0, 0, 0};
constexpr Weights highest_weights{50,   100,  100,  100, 10, 4,   4,   4, 1.2, 3,  1.5, 1,
                                  3.5,  1,    7,    4,   2,  6,   1.5, 1, 5,   1,  7,   0.25,
                                  0.95, 0.85, 0.99, 1,   1,  0.9, 1.1, 1, 0.6, 0.6};
/// The first stabilities span orders of magnitude, so they are fitted as logarithms.
constexpr std::size_t first_stabilities = 4;
/// A learner is expected to differ from the defaults by this share of a weight's range.
constexpr double spread = 0.1;

} // namespace

void Descent::step(const Weights& gradient, double share, double rate) {
    // These are Adam's usual constants. Each gain is one minus its decay.
    constexpr double mean_decay = 0.9;
    constexpr double mean_gain = 0.1;
    constexpr double square_decay = 0.999;
    constexpr double square_gain = 0.001;
    constexpr double epsilon = 1e-8;
    // A weight that is fitted as a logarithm is taken to have this range.
    constexpr double log_range = 10;
    ++steps_;
    const double mean_correction = 1 - std::pow(mean_decay, steps_);
    const double square_correction = 1 - std::pow(square_decay, steps_);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const bool is_log = i < first_stabilities;
        const double range = is_log ? log_range : highest_weights[i] - lowest_weights[i];
        const double away =
            (is_log ? std::log(weights[i] / default_weights[i]) : weights[i] - default_weights[i]) /
            range;
        const double slope =
            gradient[i] * range * (is_log ? weights[i] : 1) + share * away / (spread * spread);
        mean_[i] = mean_decay * mean_[i] + mean_gain * slope;
        square_[i] = square_decay * square_[i] + square_gain * slope * slope;
        const double move = rate * range * mean_[i] / mean_correction /
                            (std::sqrt(square_[i] / square_correction) + epsilon);
        weights[i] = std::clamp(is_log ? weights[i] * std::exp(-move) : weights[i] - move,
                                lowest_weights[i], highest_weights[i]);
    }
    // The first stabilities (0 to 3) must not fall as the grade rises, and the base of the slow
    // forgetting curve (26) must not be below that of the fast one (25).
    for (const std::size_t i : {1, 2, 3, 26}) {
        weights[i] = std::max(weights[i], weights[i - 1]);
    }
}

} // namespace ebbing::fsrs
