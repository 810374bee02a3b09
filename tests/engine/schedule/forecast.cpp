#include "schedule/forecast.hpp"
#include "base/random.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cmath>

namespace ebbing::test {
namespace {

const ExamShape exam{{0.30, 0.24, 0.22, 0.14, 0.10}, 50, 70};

/// This learner follows an item-response model, which the forecast knows nothing of. Questions
/// differ in how hard they are, and a blind guess is right one time in four. Ability differs by
/// domain, and grows with each answer, at first quickly.
class Candidate {
public:
    explicit Candidate(std::uint64_t seed) : random_(seed), growth_(between(0, 1.2)) {
        const double general = between(-1.2, 1.2);
        for (double& ability : abilities_) {
            ability = general + between(-1, 1);
        }
    }

    FirstAnswer practise() {
        const std::size_t domain = random_.below(abilities_.size());
        ++answered_;
        return {domain, is_right(domain) ? 1.0 : 0.0};
    }

    double sit_exam() {
        int right = 0;
        for (std::size_t domain = 0; domain < abilities_.size(); ++domain) {
            for (int i = 0; i < std::lround(exam.weights[domain] * exam.questions); ++i) {
                right += is_right(domain) ? 1 : 0;
            }
        }
        return static_cast<double>(right) / exam.questions;
    }

    [[nodiscard]] double expected_score() const {
        constexpr int steps = 40;
        double score = 0;
        for (std::size_t domain = 0; domain < abilities_.size(); ++domain) {
            for (int step = 0; step < steps; ++step) {
                score += exam.weights[domain] *
                         chance(domain, hardest * ((2.0 * step + 1) / steps - 1)) / steps;
            }
        }
        return score;
    }

private:
    static constexpr double hardest = 2;

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(random_.below(1'000'000)) / 1e6;
    }

    [[nodiscard]] double chance(std::size_t domain, double difficulty) const {
        const double ability = abilities_.at(domain) + growth_ * (1 - std::exp(-answered_ / 150.0));
        return 0.25 + 0.75 / (1 + std::exp(difficulty - ability));
    }

    bool is_right(std::size_t domain) {
        const double difficulty = between(-hardest, hardest);
        return between(0, 1) < chance(domain, difficulty);
    }

    Random random_;
    double growth_;
    std::array<double, 5> abilities_{};
    int answered_ = 0;
};

TEST_CASE("The forecast is near the truth, and as sure as it should be", "[schedule][forecast]") {
    constexpr int candidates = 2000;
    const int count = GENERATE(20, 60, 200);
    double error = 0;
    double in_range = 0;
    double passes_forecast = 0;
    double passes = 0;
    for (int seed = 0; seed < candidates; ++seed) {
        Candidate candidate(seed);
        std::vector<FirstAnswer> answers(count);
        std::ranges::generate(answers, [&] { return candidate.practise(); });
        const Forecast forecast = forecast_of(answers, exam).value();
        const double score = candidate.sit_exam();
        error += std::abs(forecast.expected - candidate.expected_score()) / candidates;
        in_range += forecast.low <= score && score <= forecast.high ? 1.0 / candidates : 0;
        passes_forecast += forecast.passing / candidates;
        passes += std::lround(100 * score) >= exam.pass ? 1.0 / candidates : 0;
    }
    CAPTURE(count, error, in_range, passes_forecast, passes);
    CHECK(error <= (count < 200 ? 0.10 : 0.05));
    CHECK((in_range >= 0.75 && in_range <= 0.90));
    CHECK(std::abs(passes_forecast - passes) < 0.1);
}

TEST_CASE("The forecast waits for 20 answers, and weighs recent ones more", "[schedule]") {
    std::vector<FirstAnswer> answers(19, {0, 0});
    CHECK_FALSE(forecast_of(answers, exam));
    answers.resize(50, {0, 0});
    answers.resize(100, {0, 1});
    const Forecast improving = forecast_of(answers, exam).value();
    std::ranges::reverse(answers);
    CHECK(improving.expected > 0.55);
    CHECK(forecast_of(answers, exam).value().expected < 0.45);
}

} // namespace
} // namespace ebbing::test
