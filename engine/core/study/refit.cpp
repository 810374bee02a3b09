#include "core/study/refit.hpp"

#include "base/text.hpp"
#include "core/settings.hpp"
#include "core/study/memory.hpp"
#include "store/log.hpp"
#include "store/tallies.hpp"

namespace ebbing {
namespace {

/// Names the preference that holds how many answers there were at the last fit.
constexpr std::string_view answers_fitted = "memory-fitted";
constexpr int fewest_to_fit = 300;
constexpr std::size_t fewest_scored = 30;
/// The model has 34 weights, which more answers than this hardly move.
constexpr std::size_t most_sampled = 150'000;

// Either makes a slice of about ten milliseconds.
constexpr std::size_t answers_per_slice = 3000;
constexpr int steps_per_slice = 20;

int answers_at_last_fit(const Collection& collection) {
    return text::to_int(preference(collection, answers_fitted)).value_or(0);
}

/// Returns whether much of the last fit's history is gone, as after an import was undone.
bool has_shrunk(const Collection& collection, int answers) {
    const int before = answers_at_last_fit(collection);
    return answers < before - before / 5;
}

} // namespace

Refit::Refit(const Collection& collection)
    : answers_(store::count_answers(collection.database())),
      unread_(store::cards_with_entries(collection.database())) {
    Random(1).shuffle(unread_);
}

std::optional<Fitting> Refit::advance(Collection& collection) {
    switch (stage_) {
    case Stage::reading:
        read_some(collection);
        break;
    case Stage::preparing: {
        if (has_shrunk(collection, answers_)) {
            keep_weights(collection, fsrs::default_weights);
        }
        const std::vector<fsrs::Prediction> present =
            fsrs::predict(log_, first_scored(), model_of(collection).weights());
        if (present.size() < fewest_scored) {
            return finish(collection, Fitting::too_few);
        }
        present_loss_ = fsrs::log_loss(log_, present);
        fit_.emplace(std::span(log_).first(first_scored()));
        stage_ = Stage::trying;
        break;
    }
    case Stage::trying:
        if (fit_some()) {
            const double trial_loss =
                fsrs::log_loss(log_, fsrs::predict(log_, first_scored(), fit_->weights()));
            if (trial_loss >= present_loss_) {
                return finish(collection, Fitting::kept);
            }
            fit_.emplace(log_);
            stage_ = Stage::fitting;
        }
        break;
    case Stage::fitting:
        if (fit_some()) {
            keep_weights(collection, fit_->weights());
            return finish(collection, Fitting::improved);
        }
        break;
    }
    return std::nullopt;
}

void Refit::read_some(const Collection& collection) {
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    const std::size_t enough = log_.size() + answers_per_slice;
    while (!unread_.empty() && log_.size() < enough) {
        add_own_answers(log_, collection, unread_.back());
        unread_.pop_back();
    }
    if (unread_.empty() || log_.size() >= most_sampled) {
        sort_by_time(log_);
        stage_ = Stage::preparing;
    }
}

bool Refit::fit_some() {
    for (int step = 0; step < steps_per_slice; ++step) {
        if (fit_->advance()) {
            return true;
        }
    }
    return false;
}

Fitting Refit::finish(Collection& collection, Fitting outcome) const {
    set_preference(collection, answers_fitted, std::to_string(answers_));
    return outcome;
}

bool is_fit_due(const Collection& collection) {
    const int answers = store::count_answers(collection.database());
    const int before = answers_at_last_fit(collection);
    const int grown_by_a_fifth = before + before / 5;
    return answers >= std::max(fewest_to_fit, grown_by_a_fifth) || has_shrunk(collection, answers);
}

Fitting fit_model(Collection& collection, Progress& progress) {
    Refit refit(collection);
    while (true) {
        progress.report(0, 1);
        if (const std::optional<Fitting> outcome = refit.advance(collection)) {
            return *outcome;
        }
    }
}

} // namespace ebbing
