#include "core/imports/import_plan.hpp"

#include "content/anki/template.hpp"
#include "content/cloze.hpp"
#include "core/imports/identity.hpp"
#include "core/imports/own_export.hpp"
#include "core/notes/keys.hpp"
#include "platform/threads.hpp"
#include "store/answer_keys.hpp"
#include "store/imports.hpp"

#include <algorithm>
#include <unordered_map>

namespace ebbing {
namespace {

/// Keeps the earlier note's cards, each in its deck. A package of one deck lacks the note's cards
/// in other decks, so a card goes only when the fields no longer make it.
void keep_cards(Note& incoming, const Note& earlier) {
    AnkiNote& now = *incoming.anki;
    const AnkiNote& before = *earlier.anki;
    if (now.ordinals != before.ordinals) {
        const std::vector<int> made =
            now.fields == before.fields ? before.ordinals : anki::generated_ordinals(incoming);
        std::set<int> kept(now.ordinals.begin(), now.ordinals.end());
        std::ranges::set_intersection(before.ordinals, made, std::inserter(kept, kept.end()));
        now.ordinals.assign(kept.begin(), kept.end());
    }
    for (const int ordinal : before.ordinals) {
        now.card_decks.erase(ordinal);
    }
    now.card_decks.insert(before.card_decks.begin(), before.card_decks.end());
}

/// Copies from `earlier` what the format cannot say. GIFT has no way to mark a note as reversed or
/// typed, and neither GIFT nor a table without labels gives the options' letters.
void keep_unsaid(Note& incoming, const Note& earlier, importing::Format format) {
    if (format == importing::Format::gift && incoming.kind == earlier.kind) {
        incoming.reversed = earlier.reversed;
        incoming.typed = earlier.typed;
    }
    const bool is_unlabelled_table =
        format == importing::Format::table && !has_own_labels(incoming);
    const bool has_no_letters = format == importing::Format::gift || is_unlabelled_table;
    if (has_no_letters &&
        std::ranges::equal(incoming.options, earlier.options, {}, &Option::text, &Option::text)) {
        for (std::size_t i = 0; i < incoming.options.size(); ++i) {
            incoming.options[i].label = earlier.options[i].label;
        }
    }
}

class Planner {
public:
    Planner(const store::Database& database, const ImportRequest& request)
        : database_(database), request_(request), identifier_(database, request.deck) {}

    ImportPlan plan(Progress& progress) {
        ImportPlan plan(request_.readings.size());
        for (std::size_t i = 0; i < plan.size(); ++i) {
            if (!request_.readings[i].package) {
                plan[i] = steps_for(i, progress);
            }
        }
        mark_disputed(plan);
        return plan;
    }

private:
    std::vector<ImportStep> steps_for(std::size_t index, Progress& progress) {
        const importing::Reading& reading = request_.readings[index];
        std::vector<ImportStep> steps(reading.drafts.size());
        for_each_index(steps.size(), [&](std::size_t place) {
            progress.report(0, 1);
            ImportStep& step = steps[place];
            step.incoming = importing::placed(reading, reading.drafts[place].note, request_.deck);
            step.fingerprint = fingerprint(step.incoming);
            if (request_.left_out.contains({index, place})) {
                step.fate = Fate::left_out;
            }
        });
        identifier_.identify(reading, steps);
        for (ImportStep& step : steps) {
            // Planning is the first half of the work, and storing is the second.
            progress.report(1, 2);
            if (step.fate == Fate::left_out) {
                continue;
            }
            if (step.current) {
                step.fate = fate_of_known(step, reading.format);
            } else if (step.repeat) {
                step.fate = Fate::unchanged;
            }
        }
        return steps;
    }

    /// Marks each new note whose question has another key, in the collection or in this import.
    void mark_disputed(ImportPlan& plan) const {
        struct Claimant {
            ImportStep* step = nullptr;
            std::string verdict;
        };
        std::unordered_map<std::string, std::vector<Claimant>> by_subject;
        const auto is_unclaimed = [&](NoteKey note) { return !identifier_.is_claimed(note); };
        for (std::vector<ImportStep>& steps : plan) {
            for (ImportStep& step : steps) {
                if (step.fate == Fate::left_out || step.fate == Fate::deleted) {
                    continue;
                }
                for (KeyClaim& claim : key_claims(step.incoming)) {
                    by_subject[claim.subject].push_back({&step, std::move(claim.verdict)});
                }
                if (step.fate == Fate::added &&
                    std::ranges::any_of(store::notes_with_other_key(database_, step.incoming),
                                        is_unclaimed)) {
                    step.fate = Fate::disputed;
                }
            }
        }
        for (const auto& [subject, claimants] : by_subject) {
            const bool has_two_keys =
                std::ranges::adjacent_find(claimants, std::not_equal_to{}, &Claimant::verdict) !=
                claimants.end();
            for (const Claimant& claimant : claimants) {
                if (has_two_keys && claimant.step->fate == Fate::added) {
                    claimant.step->fate = Fate::disputed;
                }
            }
        }
    }

    /// Fills in what the step's format could not say, and then compares three ways.
    [[nodiscard]] Fate fate_of_known(ImportStep& step, importing::Format format) const {
        const Note& current = step.current->note;
        if (step.current->deleted) {
            return Fate::deleted;
        }
        if (same_content(step.incoming, current)) {
            return Fate::unchanged;
        }
        if (step.is_own_export && step.base) {
            std::optional<Note> edited =
                with_edits_of_export(database_, format, step.base->note, step.incoming);
            if (!edited) {
                return Fate::conflict;
            }
            step.incoming = std::move(*edited);
        } else if (current.anki) {
            // Text is a poorer copy of a note from Anki, and never replaces one.
            return Fate::unchanged;
        } else {
            keep_unsaid(step.incoming, step.base ? step.base->note : current, format);
        }
        return fate_of_text(step);
    }

    [[nodiscard]] Fate fate_of_text(const ImportStep& step) const {
        const Note& current = step.current->note;
        if (same_content(step.incoming, current)) {
            return Fate::unchanged;
        }
        if (request_.overwrite) {
            return Fate::updated;
        }
        const bool is_nothing_new = step.base ? same_content(step.incoming, step.base->note)
                                              : was_earlier_version(database_, step);
        if (is_nothing_new) {
            return Fate::unchanged;
        }
        // An edit to an old copy of the note must not bring back a key that has been corrected.
        if (step.base && has_other_key(step.base->note, current) &&
            has_other_key(current, as_successor(step.incoming, current))) {
            return Fate::conflict;
        }
        const bool is_edited_here =
            !reads_as_base(step) &&
            !store::is_imported(database_, fingerprint(current), step.current->version);
        if (!step.base && step.written_id != current.id) {
            // The same question from elsewhere can bring an explanation, but never take one away.
            const bool has_new_back =
                !step.incoming.back.empty() && step.incoming.back != current.back;
            const bool explains =
                has_new_back && std::ranges::all_of(current.options, [](const Option& option) {
                    return option.why.empty();
                });
            if (explains && !is_edited_here && step.fingerprint == fingerprint(current)) {
                return Fate::updated;
            }
            return Fate::unchanged;
        }
        return is_edited_here ? Fate::conflict : Fate::updated;
    }

    const store::Database& database_;
    const ImportRequest& request_;
    Identifier identifier_;
};

} // namespace

Note as_successor(Note incoming, const Note& earlier) {
    incoming.id = earlier.id;
    incoming.deck = earlier.deck;
    if (incoming.kind == NoteKind::cloze && earlier.kind == NoteKind::cloze &&
        incoming.front != earlier.front) {
        incoming.front = cloze::keep_ordinals(incoming.front, earlier.front);
    }
    if (incoming.anki && earlier.anki) {
        keep_cards(incoming, earlier);
    }
    for (Option& option : incoming.options) {
        option.id = {};
    }
    assign_option_ids(incoming, earlier.options);
    incoming.key_confirmed = earlier.key_confirmed && fingerprint(incoming) == fingerprint(earlier);
    return incoming;
}

bool was_earlier_version(const store::Database& database, const ImportStep& step) {
    return std::ranges::any_of(
        store::edits_of(database, step.current->key), [&](const store::Edit& edit) {
            return edit.descent.is_live && edit.version != step.current->version &&
                   same_content(step.incoming, store::load_version(database, edit.version).note);
        });
}

bool reads_as_base(const ImportStep& step) {
    if (!step.base) {
        return false;
    }
    Note base = step.base->note;
    base.tags = step.current->note.tags;
    keep_dismissals(base, step.current->note);
    return same_content(base, step.current->note);
}

bool same_content(const Note& incoming, const Note& stored) {
    Note ours = as_successor(incoming, stored);
    // A problem's line moves whenever the text above it does, and its wording depends on the
    // format.
    const auto is_same_problem = [](const Problem& a, const Problem& b) {
        const bool both_leave_no_answer = leaves_no_answer(a.code) && leaves_no_answer(b.code);
        return a.code == b.code || both_leave_no_answer;
    };
    if (std::ranges::equal(ours.problems, stored.problems, is_same_problem)) {
        ours.problems = stored.problems;
    }
    return ours == stored;
}

ImportPlan plan_import(const store::Database& database, const ImportRequest& request,
                       Progress& progress) {
    return Planner(database, request).plan(progress);
}

} // namespace ebbing
