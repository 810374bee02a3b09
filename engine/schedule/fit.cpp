#include "schedule/fit.hpp"

#include "schedule/fsrs_formulas.hpp"
#include "schedule/sm2.hpp"

#include <algorithm>
#include <numbers>
#include <unordered_map>

namespace ebbing::fsrs {
namespace {

constexpr std::size_t fewest_predicted = 32;
constexpr std::size_t longest_history = 256;
constexpr std::size_t largest_batch = 512;
/// The number of passes is chosen so that about this many reviews are replayed in all.
constexpr std::size_t reviews_to_replay = 180'000;
constexpr std::size_t fewest_passes = 2;
constexpr std::size_t most_passes = 12;
/// Batches are sized so that the descent takes about this many steps.
constexpr std::size_t steps_wanted = 400;
/// The first step of the descent is this share of a weight's range.
constexpr double first_step = 0.012;

/// Splits the log by card. Each history ends with a predicted review.
std::vector<History> histories_of(std::span<const LoggedReview> log) {
    std::vector<History> histories;
    std::unordered_map<std::int64_t, std::pair<std::size_t, Review>> latest;
    for (std::size_t row = 0; row < log.size(); ++row) {
        const Review& review = log[row].review;
        const auto [entry, is_new] = latest.try_emplace(log[row].card, histories.size(), review);
        if (is_new) {
            histories.emplace_back();
        }
        auto& [index, before] = entry->second;
        // Recent reviews say most about how the learner is now.
        constexpr double oldest_weight = 0.25;
        const double recency = static_cast<double>(row) / static_cast<double>(log.size());
        const double weight = oldest_weight + (1 - oldest_weight) * recency * recency * recency;
        if (histories[index].size() < longest_history) {
            histories[index].push_back({days_between(before.time, review.time), review.grade,
                                        review.day > before.day ? weight : 0});
        }
        before = review;
    }
    for (History& history : histories) {
        while (!history.empty() && history.back().weight == 0) {
            history.pop_back();
        }
    }
    std::erase_if(histories, [](const History& history) { return history.empty(); });
    return histories;
}

std::size_t predicted_in(const History& history) {
    return std::ranges::count_if(history, [](const Step& step) { return step.weight > 0; });
}

/// Returns the gradient of the batch's summed cross-entropy. Each card is replayed once.
Weights gradient_of(Tape& tape, const Weights& weights, std::span<const History> batch) {
    const std::uint32_t empty = tape.size();
    std::array<Tracked, std::tuple_size_v<Weights>> inputs;
    std::ranges::transform(weights, inputs.begin(),
                           [&](double weight) { return tape.input(weight); });
    const std::uint32_t after_inputs = tape.size();
    const BasicFormulas<Tracked> formulas(inputs);
    const std::uint32_t shared = tape.size();
    for (const History& history : batch) {
        BasicMemory<Tracked> state = formulas.first(history.front().grade);
        for (const Step& step : std::span(history).subspan(1)) {
            const auto chance = formulas.recall(state, step.elapsed);
            tape.gradient(chance.whole) +=
                step.weight / ((step.grade == Grade::again ? 1 : 0) - chance.whole.value);
            if (&step != &history.back()) {
                state = formulas.next(state, chance, step.grade);
            }
        }
        tape.unwind(shared);
    }
    tape.unwind(after_inputs);
    Weights gradient{};
    std::ranges::transform(inputs, gradient.begin(),
                           [&](const Tracked& input) { return tape.gradient(input); });
    tape.unwind(empty);
    return gradient;
}

/// Replays the log, and returns the predictions from row `first` on. `step` moves a card's state
/// past one review, and returns the chance of recall that the review had.
template <typename State, typename Advance>
std::vector<Prediction> replay(const Log& log, std::size_t first, const Advance& step) {
    std::vector<Prediction> predictions;
    std::unordered_map<std::int64_t, std::pair<State, Day>> cards;
    for (std::size_t row = 0; row < log.size(); ++row) {
        const Review& review = log[row].review;
        const auto [entry, is_new] = cards.try_emplace(log[row].card, State{}, review.day);
        auto& [state, day] = entry->second;
        const double chance =
            step(state, review, is_new ? std::nullopt : std::optional(review.day - day));
        if (row >= first && review.day > day) {
            predictions.push_back({row, chance});
        }
        day = review.day;
    }
    return predictions;
}

} // namespace

void sort_by_time(Log& log) {
    std::ranges::stable_sort(log, {}, [](const LoggedReview& row) { return row.review.time; });
}

Fit::Fit(std::span<const LoggedReview> log) : histories_(histories_of(log)) {
    for (const History& history : histories_) {
        predicted_ += predicted_in(history);
    }
    if (predicted_ < fewest_predicted) {
        return;
    }
    const std::size_t passes =
        std::clamp(reviews_to_replay / log.size(), fewest_passes, most_passes);
    total_ = passes * predicted_;
    batch_ = std::clamp(total_ / steps_wanted, fewest_predicted, largest_batch);
}

bool Fit::advance() {
    if (done_ >= total_) {
        return true;
    }
    if (next_ == 0) {
        random_.shuffle(histories_);
    }
    const std::span<const History> left = std::span(histories_).subspan(next_);
    std::size_t cards = 0;
    std::size_t size = 0;
    while (cards < left.size() && size < batch_) {
        size += predicted_in(left[cards]);
        ++cards;
    }
    // The learning rate falls from `first_step` to zero along a cosine curve.
    const double rate = first_step * (1 + std::cos(std::numbers::pi * fraction())) / 2;
    const double share = static_cast<double>(size) / static_cast<double>(predicted_);
    descent_.step(gradient_of(tape_, descent_.weights, left.first(cards)), share, rate);
    done_ += size;
    next_ = (next_ + cards) % histories_.size();
    return done_ >= total_;
}

double Fit::fraction() const {
    return total_ == 0 ? 1 : static_cast<double>(done_) / static_cast<double>(total_);
}

Weights fit(std::span<const LoggedReview> log, Progress& progress) {
    constexpr std::uint64_t hundred = 100;
    Fit fitting(log);
    while (!fitting.advance()) {
        progress.report(static_cast<std::uint64_t>(fitting.fraction() * hundred), hundred);
    }
    return fitting.weights();
}

std::vector<Prediction> predict(const Log& log, std::size_t first, const Weights& weights) {
    return replay<std::optional<Trace>>(
        log, first,
        [model = Model(weights)](std::optional<Trace>& trace, const Review& review,
                                 std::optional<Days> /*gap*/) {
            const double chance = model.recall_at(trace, review.time);
            trace = model.after(trace, review.time, review.grade);
            return chance;
        });
}

std::vector<Prediction> predict_by_sm2(const Log& log, std::size_t first) {
    return replay<Sm2State>(
        log, first, [](Sm2State& state, const Review& review, std::optional<Days> gap) {
            constexpr double recall_when_due = 0.9;
            const auto elapsed = static_cast<double>(gap.value_or(Days{0}).count());
            const double chance =
                std::pow(recall_when_due, elapsed / std::max(1, state.interval.count()));
            // A second answer on the same day does not move SM-2.
            if (gap != Days{0}) {
                state = sm2::next_state(state, review.grade);
            }
            return chance;
        });
}

double log_loss(const Log& log, const std::vector<Prediction>& predictions) {
    // This floor keeps the logarithm finite.
    constexpr double least_chance = 1e-7;
    double sum = 0;
    for (const auto& [row, chance] : predictions) {
        const double outcome_chance = log[row].review.grade == Grade::again ? 1 - chance : chance;
        sum -= std::log(std::max(least_chance, outcome_chance));
    }
    return sum / static_cast<double>(std::max<std::size_t>(predictions.size(), 1));
}

} // namespace ebbing::fsrs
