#include "core/exams/domains.hpp"

#include "base/text.hpp"
#include "content/face.hpp"
#include "core/exams/blueprints.hpp"
#include "core/exams/exams.hpp"
#include "core/exams/syllabus.hpp"
#include "core/search/word_space.hpp"
#include "core/settings.hpp"
#include "store/cards.hpp"
#include "store/notes.hpp"
#include "store/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace ebbing {
namespace {

struct NoteToPlace {
    Cards cards;
    std::string words;
    /// Holds the letters of the domain's name in its tag, if it has one.
    std::string chosen;
    std::vector<std::size_t> domains;
    bool is_in_deck = false;
    bool may_be_guessed = false;
};

std::string chosen_domain(std::string_view tags) {
    for (std::string_view tag : text::words(tags)) {
        if (text::consume(tag, domain_tag)) {
            return text::letters(tag);
        }
    }
    return "";
}

/// Lists every note. Its deck's name counts among its words.
std::vector<NoteToPlace> notes_to_place(const Collection& collection, std::string_view root) {
    std::map<DeckKey, std::string> decks;
    for (const Deck& deck : all_decks(collection)) {
        decks[deck.key] = deck.name;
    }
    std::vector<NoteToPlace> notes;
    std::optional<NoteKey> last;
    store::scan_cards(
        collection.database(), store::Scan::cards_and_notes, [&](const store::CardFacts& card) {
            if (std::exchange(last, card.note) != card.note) {
                const std::string& deck = decks[card.deck];
                notes.push_back({.words = std::string(card.words) + " " + text::unaccented(deck),
                                 .chosen = chosen_domain(card.tags),
                                 .is_in_deck = is_within(deck, root)});
            }
            notes.back().cards.push_back(card.key);
        });
    return notes;
}

bool holds_any(const Cards& sorted, const NoteToPlace& note) {
    return std::ranges::any_of(
        note.cards, [&](CardKey card) { return std::ranges::binary_search(sorted, card); });
}

void place_by_tags_and_searches(const Collection& collection, const importing::Blueprint& blueprint,
                                std::vector<NoteToPlace>& notes) {
    std::map<std::string, std::size_t> by_name;
    std::vector<Cards> matches;
    for (const importing::Blueprint::Domain& domain : blueprint.domains) {
        by_name.emplace(text::letters(text::unaccented(domain.name)), matches.size());
        matches.push_back(sorted_matches(collection, domain.query));
    }
    for (NoteToPlace& note : notes) {
        if (const auto chosen = by_name.find(note.chosen); chosen != by_name.end()) {
            note.domains = {chosen->second};
        } else if (note.chosen != no_domain) {
            for (std::size_t i = 0; i < matches.size(); ++i) {
                if (holds_any(matches[i], note)) {
                    note.domains.push_back(i);
                }
            }
            note.may_be_guessed = note.domains.empty() && note.is_in_deck;
            note.chosen.clear();
        }
    }
}

/// Gives each note that may be guessed the domain that it is most like, unless it is like none.
void place_by_words(const importing::Blueprint& blueprint, std::vector<NoteToPlace>& notes) {
    // Real pages of questions on the subject lie above this, and questions on other subjects below.
    constexpr float least_likeness = 0.045F;
    constexpr float weight_of_name = 3;
    // A domain with few notes of its own learns from those that were placed in the first round.
    constexpr float weight_of_guess = 0.3F;
    std::vector<std::string> texts;
    texts.reserve(notes.size() + blueprint.domains.size());
    for (NoteToPlace& note : notes) {
        texts.push_back(std::move(note.words));
    }
    for (const importing::Blueprint::Domain& domain : blueprint.domains) {
        texts.push_back(text::unaccented(domain.name + " " + domain.about));
    }
    const WordSpace space(texts);
    std::vector<Centre> centres(blueprint.domains.size(), Centre(space));
    for (std::size_t i = 0; i < centres.size(); ++i) {
        centres[i].add(space[notes.size() + i], weight_of_name);
    }
    const auto learn_from = [&](bool guessed, float weight) {
        for (std::size_t i = 0; i < notes.size(); ++i) {
            if (notes[i].may_be_guessed != guessed) {
                continue;
            }
            for (const std::size_t domain : notes[i].domains) {
                centres[domain].add(space[i], weight);
            }
        }
    };
    const auto guess_rest = [&] {
        for (std::size_t i = 0; i < notes.size(); ++i) {
            if (!notes[i].may_be_guessed || !notes[i].domains.empty()) {
                continue;
            }
            const auto likeness = [&](const Centre& centre) { return centre.likeness(space[i]); };
            if (const auto nearest = std::ranges::max_element(centres, {}, likeness);
                likeness(*nearest) >= least_likeness) {
                notes[i].domains = {static_cast<std::size_t>(nearest - centres.begin())};
            }
        }
    };
    learn_from(false, 1);
    guess_rest();
    learn_from(true, weight_of_guess);
    guess_rest();
}

std::vector<Exam> exams_with_blueprints(const Collection& collection) {
    std::vector<Exam> exams = all_exams(collection);
    std::erase_if(exams, [](const Exam& exam) { return exam.blueprint.empty(); });
    if (exams.empty()) {
        throw Error("there are no domains until you plan an exam with a blueprint");
    }
    return exams;
}

} // namespace

Cards sorted_matches(const Collection& collection, const std::string& query) {
    Cards cards = query.empty() ? Cards() : find_cards(collection, query);
    std::ranges::sort(cards);
    return cards;
}

Placement place_cards(const Collection& collection, std::string_view deck,
                      const importing::Blueprint& blueprint) {
    std::vector<NoteToPlace> notes = notes_to_place(collection, deck);
    place_by_tags_and_searches(collection, blueprint, notes);
    Placement placement{std::vector<Cards>(blueprint.domains.size())};
    const auto add = [](Cards& cards, const NoteToPlace& note) {
        cards.insert(cards.end(), note.cards.begin(), note.cards.end());
    };
    // The program's own notes are tagged for its own exams. For any other exam, they are material
    // like the learner's.
    const std::string known = within_known_exams();
    const bool is_known_exam =
        std::ranges::any_of(blueprint.domains, [&](const importing::Blueprint::Domain& domain) {
            return !domain.query.empty() && text::contains(known, within_deck("", domain.query));
        });
    const Cards for_known_exams = sorted_matches(collection, is_known_exam ? known : "");
    for (NoteToPlace& note : notes) {
        if (note.may_be_guessed && holds_any(for_known_exams, note)) {
            add(placement.elsewhere, note);
            note.may_be_guessed = false;
            note.is_in_deck = false;
        }
    }
    if (!blueprint.domains.empty() && std::ranges::any_of(notes, &NoteToPlace::may_be_guessed)) {
        place_by_words(blueprint, notes);
    }
    for (const NoteToPlace& note : notes | std::views::filter(&NoteToPlace::is_in_deck)) {
        for (const std::size_t domain : note.domains) {
            add(placement.members[domain], note);
        }
        if (note.domains.empty()) {
            add(placement.outside, note);
        }
        if (note.may_be_guessed || !note.chosen.empty()) {
            add(note.may_be_guessed ? placement.guessed : placement.chosen, note);
        }
    }
    std::ranges::for_each(placement.members, std::ranges::sort);
    for (Cards* cards :
         {&placement.guessed, &placement.chosen, &placement.elsewhere, &placement.outside}) {
        std::ranges::sort(*cards);
    }
    return placement;
}

Cards cards_in_domains(const Collection& collection,
                       const std::function<bool(std::string_view)>& is_wanted) {
    Cards found;

    bool has_domain = false;
    const auto add_if_wanted = [&](std::string_view name, const Cards& cards) {
        if (is_wanted(text::unaccented(name))) {
            has_domain = true;
            found.insert(found.end(), cards.begin(), cards.end());
        }
    };
    for (const Exam& exam : exams_with_blueprints(collection)) {
        const importing::Blueprint blueprint = importing::read_blueprint(exam.blueprint);
        const Placement& placement = placement_for(collection, exam);
        for (std::size_t i = 0; i < blueprint.domains.size(); ++i) {
            add_if_wanted(blueprint.domains[i].name, placement.members[i]);
        }
        add_if_wanted(no_domain, placement.outside);
        add_if_wanted(other_exam, placement.elsewhere);
    }
    if (!has_domain) {
        throw Error("no domain has that name; they are " +
                    text::join(domain_names(collection), ", "));
    }
    std::ranges::sort(found);
    return found;
}

std::vector<NoteDomain> domains_of_notes(const Collection& collection, std::string_view deck) {
    constexpr std::size_t longest_front = 60;
    std::vector<NoteDomain> found;
    for (const Exam& exam : exams_with_blueprints(collection)) {
        const importing::Blueprint blueprint = importing::read_blueprint(exam.blueprint);
        const Placement& placement = placement_for(collection, exam);
        std::set<NoteKey> listed;
        for (const CardKey key :
             find_cards(collection,
                        within_deck(exam.deck, within_deck(find_deck(collection, deck), "")))) {
            const Card card = store::load_card(collection.database(), key);
            if (!listed.insert(card.note).second) {
                continue;
            }
            const auto holds_card = [key](const Cards& cards) {
                return std::ranges::binary_search(cards, key);
            };
            NoteDomain& place = found.emplace_back(NoteDomain{
                card.id.note,
                summary_of(store::load_note(collection.database(), card.note).value().note,
                           longest_front)
                    .front});
            if (const auto home = std::ranges::find_if(placement.members, holds_card);
                home != placement.members.end()) {
                place.domain = blueprint.domains[home - placement.members.begin()].name;
            }
            if (holds_card(placement.chosen)) {
                place.by = NoteDomain::By::user;
            } else if (holds_card(placement.guessed)) {
                place.by = NoteDomain::By::guess;
            }
        }
    }
    return found;
}

std::vector<std::string> domain_names(const Collection& collection) {
    std::vector<std::string> names;
    for (const Exam& exam : exams_with_blueprints(collection)) {
        std::ranges::transform(importing::read_blueprint(exam.blueprint).domains,
                               std::back_inserter(names), &importing::Blueprint::Domain::name);
    }
    names.emplace_back(no_domain);
    return names;
}

bulk::Retag move_to_domain(const Collection& collection, std::string_view name) {
    bulk::Retag change{.remove = all_tags(collection)};
    std::erase_if(change.remove, [](const std::string& tag) {
        return !text::folded(tag).starts_with(domain_tag);
    });
    const std::string wanted = text::letters(text::valid_utf8(name));
    std::vector<std::string> names = domain_names(collection);
    const std::string listed = text::join(names, ", ");
    if (wanted.empty()) {
        change.remove.push_back(std::string(domain_tag).append(no_domain));
        return change;
    }
    const auto is_same = [&](const std::string& one) { return text::letters(one) == wanted; };
    const bool has_whole_name = std::ranges::any_of(names, is_same);
    std::erase_if(names, [&](const std::string& one) {
        return has_whole_name ? !is_same(one) : !text::contains(text::letters(one), wanted);
    });
    if (names.empty()) {
        throw Error(
            fmt::format("“{}” is not one of the domains: {}", text::valid_utf8(name), listed));
    }
    if (names.size() > 1 && !has_whole_name) {
        throw Error(
            fmt::format("“{}” could be {}", text::valid_utf8(name), text::join(names, " or ")));
    }
    change.add = {std::string(domain_tag) + names.front()};
    return change;
}

} // namespace ebbing
