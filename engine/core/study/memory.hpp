#pragma once

#include "core/collection.hpp"
#include "schedule/fit.hpp"

#include <map>

/// These functions estimate what the learner remembers, using the memory model.
namespace ebbing {

/// Adds a card's answers that the model can learn from: those since its last restart, and none if
/// its first answers were never logged.
void add_own_answers(fsrs::Log& log, const Collection& collection, CardKey card);
/// Returns those answers for every card, in order of time.
[[nodiscard]] fsrs::Log own_log(const Collection& collection, Progress& progress);

void keep_weights(Collection& collection, const fsrs::Weights& weights);
/// Returns the model with the weights that were fitted to this learner, or else the default ones.
[[nodiscard]] fsrs::Model model_of(const Collection& collection);

/// Returns a card's memory after `history`, or nothing if it has not been seen since it last
/// restarted. An interval that a card came with counts as memory, and an answer dated after `now`
/// does not.
[[nodiscard]] std::optional<fsrs::Trace> trace_of(const fsrs::Model& model,
                                                  std::span<const LogEntry> history, Instant now);

/// Returns, for each deck with the decks under it, the mean chance of recall now. An unseen card
/// counts as 0, and a suspended card is left out.
[[nodiscard]] std::map<std::string, double> remembered_now(const Collection& collection,
                                                           Progress& progress);

} // namespace ebbing
