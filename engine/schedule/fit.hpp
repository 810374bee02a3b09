#pragma once

#include "base/progress.hpp"
#include "base/random.hpp"
#include "schedule/descent.hpp"
#include "schedule/fsrs.hpp"
#include "schedule/tape.hpp"

/// These functions fit the model to a learner, and score it. Only a review on a later study day
/// than its card's previous one is predicted.
namespace ebbing::fsrs {

struct LoggedReview {
    std::int64_t card = 0;
    Review review;
};

/// Lists reviews in order of time.
using Log = std::vector<LoggedReview>;

void sort_by_time(Log& log);

/// Holds one review of a card, as the fit replays it.
struct Step {
    double elapsed = 0;
    Grade grade{};
    /// Gives the review's weight in the loss, which is 0 if the review is not predicted.
    double weight = 0;
};

using History = std::vector<Step>;

/// Fits the weights to a log, one batch of cards at a time.
class Fit {
public:
    explicit Fit(std::span<const LoggedReview> log);
    /// Takes one step, of about a millisecond, unless the fit is done. Returns whether it is.
    bool advance();
    /// Returns the share of the steps that have been taken.
    [[nodiscard]] double fraction() const;
    /// These stay the default weights if the log is too short.
    [[nodiscard]] const Weights& weights() const { return descent_.weights; }

private:
    std::vector<History> histories_;
    /// The next batch starts with this history.
    std::size_t next_ = 0;
    // These four count predicted reviews: in the log, in a batch, in all passes, and so far.
    std::size_t predicted_ = 0;
    std::size_t batch_ = 0;
    std::size_t total_ = 0;
    std::size_t done_ = 0;
    Random random_{1};
    Tape tape_;
    Descent descent_;
};

/// Returns the weights that fit the log, or the default weights if the log is too short.
[[nodiscard]] Weights fit(std::span<const LoggedReview> log, Progress& progress);

struct Prediction {
    /// Gives the predicted review's row in the log.
    std::size_t row = 0;
    double chance = 0;
};

/// Predicts the rows from `first` on, each from the rows before it.
[[nodiscard]] std::vector<Prediction> predict(const Log& log, std::size_t first,
                                              const Weights& weights);
/// Predicts by reading SM-2 as a model, in which recall falls to 90% as the interval runs out.
[[nodiscard]] std::vector<Prediction> predict_by_sm2(const Log& log, std::size_t first);
[[nodiscard]] double log_loss(const Log& log, const std::vector<Prediction>& predictions);

} // namespace ebbing::fsrs
