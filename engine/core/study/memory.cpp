#include "core/study/memory.hpp"

#include "base/text.hpp"
#include "core/settings.hpp"
#include "store/log.hpp"
#include "store/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

namespace ebbing {
namespace {

/// Names the preference that holds the fitted weights.
constexpr std::string_view weights_kept = "memory-weights";

/// Holds what a card's log says about its memory.
struct Evidence {
    /// Holds the state that the card had reached by answers that are not in the log, if any.
    std::optional<Schedule> inherited;
    /// Holds the answers since that state, or since the card's last restart, in order of time.
    std::vector<fsrs::Review> answers;
};

Evidence evidence_in(std::span<const LogEntry> history) {
    Evidence evidence;
    Phase before = Phase::unseen;
    for (const LogEntry& entry : history) {
        const Days interval = entry.result.memory.interval;
        const bool is_first = evidence.answers.empty();
        const bool sets_interval = !entry.grade && entry.result.due && interval > Days{0};
        const bool follows_unlogged_answers =
            !entry.origin.empty() && interval > longest_first_interval;
        if (is_restart(before, entry)) {
            evidence = {};
        } else if (is_first && sets_interval) {
            // Burying or postponing the card does not make its memory any newer.
            if (!evidence.inherited || evidence.inherited->memory.interval != interval) {
                evidence.inherited = entry.result;
            }
        } else if (is_first && !evidence.inherited && follows_unlogged_answers) {
            evidence.inherited = entry.result;
        } else if (entry.grade) {
            evidence.answers.push_back({entry.time, entry.day, *entry.grade});
        }
        before = entry.result.phase;
    }
    std::ranges::stable_sort(evidence.answers, {}, &fsrs::Review::time);
    return evidence;
}

/// Returns the memory that would have earned a state's interval.
fsrs::Trace inherited_trace(const fsrs::Model& model, const Schedule& state) {
    constexpr std::chrono::hours noon{12};
    const Day seen = state.due.value() - state.memory.interval;
    return {model.memory_lasting(state.memory.interval), Instant{seen.time_since_epoch() + noon}};
}

} // namespace

void add_own_answers(fsrs::Log& log, const Collection& collection, CardKey card) {
    const Evidence evidence = evidence_in(store::history_of(collection.database(), card));
    if (!evidence.inherited) {
        for (const fsrs::Review& answer : evidence.answers) {
            log.push_back({static_cast<std::int64_t>(card), answer});
        }
    }
}

fsrs::Log own_log(const Collection& collection, Progress& progress) {
    const std::vector<CardKey> cards = store::cards_with_entries(collection.database());
    fsrs::Log log;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        progress.report(i, cards.size());
        add_own_answers(log, collection, cards[i]);
    }
    sort_by_time(log);
    return log;
}

void keep_weights(Collection& collection, const fsrs::Weights& weights) {
    set_preference(collection, weights_kept, fmt::format("{}", fmt::join(weights, " ")));
}

fsrs::Model model_of(const Collection& collection) {
    const std::string kept = preference(collection, weights_kept);
    const std::vector<std::string_view> numbers = text::words(kept);
    fsrs::Weights weights = fsrs::default_weights;
    if (numbers.size() == weights.size()) {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights.at(i) = text::to_double(numbers[i]).value_or(weights.at(i));
        }
    }
    return fsrs::Model(weights);
}

std::optional<fsrs::Trace> trace_of(const fsrs::Model& model, std::span<const LogEntry> history,
                                    Instant now) {
    const Evidence evidence = evidence_in(history);
    std::optional<fsrs::Trace> trace;
    if (evidence.inherited) {
        trace = inherited_trace(model, *evidence.inherited);
    }
    for (const fsrs::Review& answer : evidence.answers) {
        if (answer.time <= now + clock_tolerance) {
            trace = model.after(trace, answer.time, answer.grade);
        }
    }
    return trace;
}

std::map<std::string, double> remembered_now(const Collection& collection, Progress& progress) {
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    const fsrs::Model model = model_of(collection);
    std::unordered_map<CardKey, std::optional<fsrs::Trace>> traces;
    const Instant now = collection.now();
    // Most cards' answers are stored in order of time, and one pass over the log serves them all.
    const std::vector<CardKey> broken = store::cards_with_broken_history(collection.database());
    std::set<CardKey> irregular(broken.begin(), broken.end());
    store::scan_answers(collection.database(), [&](const store::AnswerFacts& answer) {
        progress.report(1, 2);
        std::optional<fsrs::Trace>& trace = traces[answer.card];
        const bool is_out_of_order = trace && answer.time < trace->seen;
        const bool is_in_future = answer.time > now + clock_tolerance;
        if (is_out_of_order || is_in_future) {
            irregular.insert(answer.card);
        } else {
            trace = model.after(trace, answer.time, answer.grade);
        }
    });
    for (const CardKey card : irregular) {
        progress.report(1, 2);
        traces[card] = trace_of(model, store::history_of(collection.database(), card), now);
    }
    std::map<DeckKey, double> own_sums;
    std::map<DeckKey, int> own_counts;
    store::scan_cards(collection.database(), store::Scan::cards, [&](const store::CardFacts& card) {
        if (!card.suspended) {
            own_sums[card.deck] += model.recall_at(traces[card.key], now);
            ++own_counts[card.deck];
        }
    });
    std::map<std::string, double> sums;
    std::map<std::string, int> counts;
    for (const Deck& deck : all_decks(collection)) {
        for (std::string name = deck.name; !name.empty(); name = parent_deck(name)) {
            sums[name] += own_sums[deck.key];
            counts[name] += own_counts[deck.key];
        }
    }
    for (auto& [name, sum] : sums) {
        sum /= std::max(1, counts[name]);
    }
    return sums;
}

} // namespace ebbing
