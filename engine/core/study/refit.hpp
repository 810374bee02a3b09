#pragma once

#include "core/collection.hpp"
#include "model/reports/evaluation.hpp"
#include "schedule/fit.hpp"

namespace ebbing {

/// Fits the memory model to the learner, in slices between which other work can go on. The result
/// is kept only if a fit on the earlier reviews predicts the later ones better than the weights in
/// use. Of a long history, an even sample of the cards is used.
class Refit {
public:
    explicit Refit(const Collection& collection);

    /// Does one slice. After the last it stores the weights, and returns the outcome.
    std::optional<Fitting> advance(Collection& collection);

private:
    enum class Stage { reading, preparing, trying, fitting };

    void read_some(const Collection& collection);
    [[nodiscard]] bool fit_some();
    [[nodiscard]] Fitting finish(Collection& collection, Fitting outcome) const;
    /// The trial is fitted to the rows before this one, and scored on the rest.
    [[nodiscard]] std::size_t first_scored() const { return log_.size() * 4 / 5; }

    Stage stage_ = Stage::reading;
    int answers_ = 0;
    std::vector<CardKey> unread_;
    fsrs::Log log_;
    double present_loss_ = 0;
    std::optional<fsrs::Fit> fit_;
};

/// Returns whether the history has grown enough since the last fit to be worth another.
[[nodiscard]] bool is_fit_due(const Collection& collection);

/// Runs a whole Refit.
Fitting fit_model(Collection& collection, Progress& progress);

} // namespace ebbing
