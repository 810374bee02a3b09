#pragma once

#include "schedule/fsrs.hpp"

namespace ebbing::fsrs {

/// Runs the Adam optimiser, with a pull towards the default weights.
class Descent {
public:
    /// Takes one step. `share` is the fraction of all predicted reviews that `gradient` covers.
    void step(const Weights& gradient, double share, double rate);

    Weights weights = default_weights;

private:
    Weights mean_{};
    Weights square_{};
    int steps_ = 0;
};

} // namespace ebbing::fsrs
