#include "schedule/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

namespace ebbing {
namespace {

/// An answer weighs half as much after this many more.
constexpr double half_life = 100;
/// A domain starts as if it had this many answers at the learner's overall rate.
constexpr double prior_answers = 10;
/// Four in five draws from a normal distribution lie within this many deviations of its mean.
constexpr double deviations_in_range = 1.2816;

/// Holds a weighted count of answers.
struct Evidence {
    double weight = 0;
    double score = 0;
    double squared_weight = 0;

    void add(double answer_weight, double answer_score) {
        weight += answer_weight;
        score += answer_weight * answer_score;
        squared_weight += answer_weight * answer_weight;
    }
    /// Returns how many equal answers would tell as much.
    [[nodiscard]] double worth() const {
        return weight == 0 ? 0 : weight * weight / squared_weight;
    }
};

} // namespace

std::optional<Forecast> forecast_of(std::span<const FirstAnswer> answers, const ExamShape& exam) {
    if (std::ssize(answers) < fewest_first_answers) {
        return std::nullopt;
    }
    Evidence all;
    std::vector<Evidence> domains(exam.weights.size());
    for (std::size_t age = 0; const FirstAnswer& answer : answers | std::views::reverse) {
        const double weight = std::exp2(-static_cast<double>(age++) / half_life);
        all.add(weight, answer.score);
        domains.at(answer.domain).add(weight, answer.score);
    }
    const double overall = (all.score + 1) / (all.weight + 2);
    Forecast forecast;
    // The score varies because the rates are not known exactly, and because an exam is a sample.
    double variance = 0;
    double share_from_overall = 0;
    for (std::size_t i = 0; i < domains.size(); ++i) {
        const double share = exam.weights[i];
        const double trust = domains[i].weight / (domains[i].weight + prior_answers);
        const double rate =
            (domains[i].score + prior_answers * overall) / (domains[i].weight + prior_answers);
        const double spread = rate * (1 - rate);
        forecast.by_domain.push_back(rate);
        forecast.expected += share * rate;
        variance += share * share * spread / (domains[i].worth() + prior_answers + 1) +
                    share * spread / exam.questions;
        share_from_overall += share * (1 - trust);
    }
    variance +=
        share_from_overall * share_from_overall * overall * (1 - overall) / (all.worth() + 2);
    const double deviation = std::sqrt(variance);
    forecast.low = std::max(0.0, forecast.expected - deviations_in_range * deviation);
    forecast.high = std::min(1.0, forecast.expected + deviations_in_range * deviation);
    const int right_to_pass = (exam.pass * exam.questions + 99) / 100;
    const double mark = (right_to_pass - 0.5) / exam.questions;
    forecast.passing =
        std::erfc((mark - forecast.expected) / (deviation * std::numbers::sqrt2)) / 2;
    return forecast;
}

} // namespace ebbing
