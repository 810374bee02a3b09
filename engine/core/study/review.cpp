#include "core/study/review.hpp"

#include "base/error.hpp"
#include "core/history/recompute.hpp"
#include "core/notes/keys.hpp"
#include "core/settings.hpp"
#include "core/study/memory.hpp"
#include "core/study/today.hpp"
#include "schedule/answer.hpp"
#include "store/cards.hpp"
#include "store/flags.hpp"
#include "store/log.hpp"
#include "store/notes.hpp"
#include "store/tallies.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

/// If an answer takes longer than this, the learner was away.
constexpr Milliseconds longest_duration = std::chrono::minutes{3};

/// Works out what each grade would do to one card now.
class Outcomes {
public:
    Outcomes(const Collection& collection, const Card& card)
        : settings(settings_of(collection, card.deck)), collection_(collection), card_(card),
          rest_(rest_days(collection)) {
        if (settings.uses_fsrs) {
            model_ = model_of(collection);
            trace_ = trace_of(*model_, store::history_of(collection.database(), card.key),
                              collection.now());
        }
    }

    Outcome operator()(Grade grade, Day today) const {
        const auto cards_due_on = [&](Day day) {
            return rest_.at(weekday_of(day)) ? resting
                                             : store::count_due_on(collection_.database(), day);
        };
        std::optional<Days> modelled;
        if (model_) {
            const fsrs::Trace after = model_->after(trace_, collection_.now(), grade);
            modelled = model_->interval(after.memory, settings.retention / 100.0);
        }
        return outcome_of(card_.schedule, grade, today, cards_due_on, modelled);
    }

    DeckSettings settings;

private:
    const Collection& collection_;
    const Card& card_;
    RestDays rest_;
    std::optional<fsrs::Model> model_;
    std::optional<fsrs::Trace> trace_;
};

store::StoredNote note_of(const store::Database& database, const Card& card) {
    std::optional<store::StoredNote> stored = store::load_note(database, card.note);
    if (!stored || stored->deleted) {
        throw Error(fmt::format("the card {} is no longer in the collection", to_string(card.id)));
    }
    return std::move(*stored);
}

/// Lets `fill` complete a blank entry for the card as it is under the write lock. Logs the entry if
/// it has a grade or changes the schedule.
template <typename Fill>
void log_entry(const Collection& collection, const store::Change& change, CardKey key,
               const Fill& fill) {
    const Card card = store::load_card(change.database, key);
    LogEntry entry{.time = collection.now(), .day = collection.today(), .result = card.schedule};
    fill(card, entry);
    if (entry.grade || entry.result != card.schedule) {
        store::append_entries(change, card, {&entry, 1});
    }
}

template <typename Fill>
Card change_card(Collection& collection, std::string_view label, CardKey key, const Fill& fill) {
    collection.transact(
        label, [&](const store::Change& change) { log_entry(collection, change, key, fill); });
    return store::load_card(collection.database(), key);
}

void put_answer(LogEntry& entry, const Answer& answer) {
    entry.grade = answer.grade;
    entry.picks = answer.picks;
    entry.duration = std::clamp(answer.duration, Milliseconds{0}, longest_duration);
}

/// Returns a `fill` for `log_entry` that gives this answer. It throws Error if the card is blocked
/// or suspended.
auto answering(const Collection& collection, const Answer& answer) {
    return [&](const Card& card, LogEntry& entry) {
        const Note note = with_dispute(collection.database(), note_of(collection.database(), card));
        if (is_blocked(note)) {
            throw Error(fmt::format("the card {} is out of reviews until its note is fixed: {}",
                                    to_string(card.id), note.problems.front().message));
        }
        if (card.schedule.suspended) {
            throw Error(fmt::format("the card {} is suspended", to_string(card.id)),
                        ErrorCode::card_suspended);
        }
        const Outcome outcome = Outcomes(collection, card)(answer.grade, entry.day);
        entry.kind = outcome.kind;
        entry.result = outcome.schedule;
        put_answer(entry, answer);
    };
}

auto practising(const Answer& answer) {
    return [&](const Card& /*card*/, LogEntry& entry) {
        entry.kind = EntryKind::practice;
        put_answer(entry, answer);
    };
}

std::string answer_label(const Answer& answer) {
    return fmt::format("answer “{}”", name_of(answer.grade));
}

} // namespace

Card find_card(const Collection& collection, std::string_view id) {
    const std::optional<CardId> parsed = parse_card_id(id);
    const std::optional<Card> card =
        parsed ? store::find_card(collection.database(), *parsed) : std::nullopt;
    if (!card) {
        throw Error(fmt::format("there is no card \"{}\"", id), ErrorCode::no_such_note);
    }
    return *card;
}

Prompt prompt_for(Collection& collection, CardKey card) {
    store::Database& database = collection.database();
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    Prompt prompt{store::load_card(database, card)};
    const auto [key, version, deleted, note] = note_of(database, prompt.card);
    prompt.version = version;
    prompt.deck = deck_of(note, prompt.card.id.ordinal);
    prompt.face = face_of(note, prompt.card.id.ordinal, collection.random());
    const Day today = collection.today();
    const Outcomes outcomes(collection, prompt.card);
    for (const Grade grade : all_grades) {
        Schedule after = outcomes(grade, today).schedule;
        // Under FSRS, ease is kept up but decides nothing.
        if (outcomes.settings.uses_fsrs) {
            after.memory.ease = prompt.card.schedule.memory.ease;
        }
        prompt.outcomes.at(static_cast<std::size_t>(grade)) =
            describe(prompt.card.schedule, after, today);
    }
    prompt.recall_first = outcomes.settings.recall_first && !prompt.face.options.empty();
    prompt.leech = is_leech(prompt.card.schedule, outcomes.settings);
    return prompt;
}

std::optional<Prompt> next_prompt(Collection& collection, std::string_view deck) {
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    const auto card = first_card(
        build_queue(facts_of_today(collection), find_deck(collection, deck)), collection.now());
    return card ? std::optional(prompt_for(collection, *card)) : std::nullopt;
}

Answer answer_from_picks(const Face& face, std::vector<OptionId> picks) {
    return {is_right(face, picks) ? Grade::good : Grade::again, std::move(picks)};
}

std::vector<OptionId> find_options(const Face& face, const std::vector<std::string>& names) {
    if (face.options.empty()) {
        throw Error("this card has no options to pick; grade it with again, hard, good or easy");
    }
    std::vector<OptionId> picks;
    for (const std::string& name : names) {
        auto found = std::ranges::find(face.options, OptionId{name}, &Option::id);
        if (found == face.options.end()) {
            found = std::ranges::find(face.options, name, &Option::text);
        }
        if (found == face.options.end()) {
            throw Error(fmt::format(
                "the card has no option \"{}\"; give an option's id or its exact text", name));
        }
        picks.push_back(found->id);
    }
    return picks;
}

Card answer_card(Collection& collection, CardKey card, const Answer& answer) {
    return change_card(collection, answer_label(answer), card, answering(collection, answer));
}

Card change_answer(Collection& collection, CardKey card, const Answer& answer, EntryKind kind) {
    collection.transact(answer_label(answer), [&](const store::Change& change) {
        auto last = store::last_undoable(change.database, change.operation);
        while (last && store::is_flagging(change.database, last->key)) {
            last = store::last_undoable(change.database, last->key);
        }
        if (!last || store::card_changed_by(change.database, last->key) != card) {
            throw Error(
                "the answer can no longer be changed, as something else has been done since");
        }
        take_back(change, *last);
        if (kind == EntryKind::practice) {
            log_entry(collection, change, card, practising(answer));
        } else {
            log_entry(collection, change, card, answering(collection, answer));
        }
    });
    return store::load_card(collection.database(), card);
}

Card practise_card(Collection& collection, CardKey card, const Answer& answer) {
    return change_card(collection, "practice answer", card, practising(answer));
}

Card bury_card(Collection& collection, CardKey card) {
    return change_card(collection, "burying of a card", card,
                       [](const Card& /*card*/, LogEntry& entry) {
                           entry.result.buried_until = entry.day + Days{1};
                       });
}

Card postpone_card(Collection& collection, CardKey card, Days delay) {
    return change_card(
        collection, "postponing of a card", card, [&](const Card& before, LogEntry& entry) {
            if (!before.schedule.due) {
                throw Error(fmt::format("the card {} is new, so it has no due date to move",
                                        to_string(before.id)));
            }
            entry.result.due = std::max(*before.schedule.due, entry.day) + delay;
            entry.result.repeat_on.reset();
        });
}

Flag flag_of(const Collection& collection, CardKey card) {
    return store::flag_of(collection.database(), card);
}

} // namespace ebbing
