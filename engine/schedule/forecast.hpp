#pragma once

#include "model/exam.hpp"

#include <span>

namespace ebbing {

/// A first answer is the only one that shows what the learner would do with a new question.
struct FirstAnswer {
    /// This is an index of the exam's weights.
    std::size_t domain = 0;
    /// This is 1 or 0, or for a guess the chance of guessing right.
    double score = 0;
};

struct ExamShape {
    /// Gives each domain's share of the questions. They add up to 1.
    std::vector<double> weights;
    int questions = 0;
    /// The pass mark is in percent.
    int pass = 0;
};

/// Forecasts the score from first answers, oldest first. Recent ones weigh more, and a domain with
/// few is drawn towards the learner's overall rate. Returns nothing if there are too few.
[[nodiscard]] std::optional<Forecast> forecast_of(std::span<const FirstAnswer> answers,
                                                  const ExamShape& exam);

} // namespace ebbing
