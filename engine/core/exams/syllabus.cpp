#include "core/exams/syllabus.hpp"

#include "core/exams/blueprints.hpp"
#include "core/exams/mock_exams.hpp"
#include "core/search/query.hpp"
#include "core/settings.hpp"
#include "core/study/memory.hpp"
#include "schedule/forecast.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"
#include "store/mock_exams.hpp"
#include "store/notes.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>

namespace ebbing {

/// Caches what is costly to work out again for every answer.
struct PlanCache {
    /// Holds what a card's history adds up to.
    struct Known {
        /// This is the value of `PlanCard::entries` that the rest is up to date with.
        std::int64_t entries = 0;
        std::optional<fsrs::Trace> trace;
        /// A question that was left blank in a mock exam has been shown, but not answered.
        bool was_shown = false;
        /// These two describe its first answer, if that was to a choice question and judged here.
        Instant first_time;
        std::optional<double> first_score;
    };

    fsrs::Weights weights{};
    std::unordered_map<CardKey, Known> cards;
    /// Holds the latest version of any note at the time that the two maps below were filled.
    VersionKey notes{};
    /// Holds the cards that match each search, sorted.
    std::map<std::string, Cards> matches;
    /// The key is a deck's name and a blueprint.
    std::map<std::pair<std::string, std::string>, Placement> placements;
    std::string known_exams = within_known_exams();
};

namespace {

/// A card that serves only another exam weighs this share of the average card.
constexpr double weight_elsewhere = 0.1;
constexpr int mocks_to_reserve_for = 2;

PlanCache& fresh_cache(const Collection& collection) {
    std::shared_ptr<PlanCache>& cache = collection.plan_cache();
    if (!cache) {
        cache = std::make_shared<PlanCache>();
    }
    const VersionKey now = store::latest_version(collection.database());
    if (cache->notes != now) {
        cache->notes = now;
        cache->matches.clear();
        cache->placements.clear();
    }
    return *cache;
}

/// Returns `sorted_matches`, from the cache if it is there.
const Cards& matching(const Collection& collection, PlanCache& cache, const std::string& query) {
    const auto [entry, is_new] = cache.matches.try_emplace(query);
    if (is_new) {
        entry->second = sorted_matches(collection, query);
    }
    return entry->second;
}

/// Returns what a first answer to a choice question is worth, if its picks were judged. A guess,
/// and an "I don't know", are worth the chance of guessing right.
std::optional<double> score_of_first(const Collection& collection, NoteKey key,
                                     const LogEntry& answer) {
    if (!answer.origin.empty() || (answer.picks.empty() && answer.grade != Grade::again)) {
        return std::nullopt;
    }
    if (answer.grade != Grade::again) {
        return 1;
    }
    const Note note = store::load_note(collection.database(), key).value().note;
    if (!answer.picks.empty() && !is_right(note.options, answer.picks)) {
        return 0;
    }
    double chance = 1;
    for (int picked = 0; picked < correct_count(note); ++picked) {
        chance *= (picked + 1.0) / static_cast<double>(std::ssize(note.options) - picked);
    }
    return chance;
}

/// Counts the mock exams since the plan was made that were about as long as the real one.
int mocks_sat(const Collection& collection, const Exam& exam, int questions) {
    return static_cast<int>(
        std::ranges::count_if(store::load_mocks(collection.database()), [&](const MockExam& mock) {
            return mock.is_over && std::ssize(mock.questions) * 2 > questions &&
                   collection.calendar().day_of(mock.started) >= exam.planned_on;
        }));
}

} // namespace

const Placement& placement_for(const Collection& collection, const Exam& exam) {
    auto& placements = fresh_cache(collection).placements;
    const std::pair key(exam.deck, exam.blueprint);
    if (!placements.contains(key)) {
        placements.emplace(
            key, place_cards(collection, exam.deck, importing::read_blueprint(exam.blueprint)));
    }
    return placements.at(key);
}

Syllabus::Syllabus(const Collection& collection, const Exam& exam, const std::vector<Exam>& all,
                   const DayFacts& facts)
    : model(model_of(collection)), collection_(collection), exam_(exam),
      cache_(fresh_cache(collection)), questions_(matching(collection, cache_, "kind:choice")) {
    if (std::exchange(cache_.weights, model.weights()) != model.weights()) {
        cache_.cards.clear();
    }
    for (const Deck& deck : facts.decks) {
        const auto is_closer = [&](const Exam& other) {
            return other.deck.size() > exam.deck.size() && is_within(deck.name, other.deck);
        };
        if (is_within(deck.name, exam.deck) && std::ranges::none_of(all, is_closer)) {
            decks.emplace(deck.key, deck.name);
        }
    }
    load_items(facts);
    if (exam.blueprint.empty()) {
        group_by_deck();
    } else {
        blueprint = importing::read_blueprint(exam.blueprint);
        group_by_domain();
    }
    make_forecast();
    weigh();
    reserve();
}

plan::Horizon Syllabus::horizon(int answers) const {
    const Day today = collection_.today();
    const RestDays rest = rest_days(collection_);
    plan::Horizon days{collection_.now(), {}, met_};
    for (Day day = today; day == today || day < exam_.date; day += Days{1}) {
        days.budgets.push_back(rest.at(weekday_of(day)) ? answers / rest_day_divisor : answers);
    }
    days.budgets.front() = std::max(0, days.budgets.front() - spent_);
    return days;
}

bool Syllabus::is_question(std::size_t item) const {
    return std::ranges::binary_search(questions_, items[item].card.card);
}

bool Syllabus::is_unseen_question(std::size_t item) const {
    return is_question(item) && !cache_.cards.at(items[item].card.card).was_shown;
}

void Syllabus::load_items(const DayFacts& facts) {
    const Day today = collection_.today();
    std::set<NoteKey> notes_answered;
    std::set<CardKey> answered;
    for (const TodayAnswer& answer : facts.answers) {
        if (decks.contains(answer.deck)) {
            notes_answered.insert(answer.note);
            met_ += answer.was_new ? 1 : 0;
            const bool is_first_answer = answered.insert(answer.card).second;
            spent_ += is_first_answer && answer.awaits_repeat ? 2 : 1;
        }
    }
    // From the exam's eve on, an answer no longer holds back the card's siblings.
    const bool siblings_rest = exam_.date - today > Days{1};
    const Cards& shipped = matching(collection_, cache_, cache_.known_exams);
    const std::unordered_set<DeckKey> shuffled = shuffled_decks(facts.decks);
    for (const auto& [deck, name] : decks) {
        for (const auto& [card, entries, is_buried] :
             store::cards_to_plan(collection_.database(), deck, today)) {
            PlanCache::Known& known = cache_.cards[card.card];
            if (known.entries != entries) {
                const std::vector<LogEntry> history =
                    store::history_of(collection_.database(), card.card);
                known = {entries, trace_of(model, history, collection_.now())};
                const auto first = std::ranges::find_if(history, shows_card);
                known.was_shown = first != history.end();
                if (known.was_shown && first->grade &&
                    std::ranges::binary_search(questions_, card.card)) {
                    known.first_time = first->time;
                    known.first_score = score_of_first(collection_, card.note, *first);
                }
            }
            const bool is_answered =
                siblings_rest ? notes_answered.contains(card.note) : answered.contains(card.card);
            items.push_back({.card = card,
                             .trace = known.trace,
                             .is_resting = is_buried || is_answered,
                             .is_own = !std::ranges::binary_search(shipped, card.card)});
        }
    }
    std::ranges::stable_sort(items, {}, [&](const plan::Item& item) {
        return place_among_new(item.card.note, shuffled.contains(item.card.deck));
    });
}

void Syllabus::add_group(DomainOutlook outlook, const Cards& cards) {
    Group& group = groups.emplace_back(Group{std::move(outlook)});
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (std::ranges::binary_search(cards, items[i].card.card)) {
            group.members.push_back(i);
        }
    }
    group.outlook.cards = static_cast<int>(group.members.size());
}

/// A card in no domain is taken for the learner's own choice, and weighs as much as the average
/// card, unless it is there for another exam.
void Syllabus::group_by_domain() {
    const Placement& placement = placement_for(collection_, exam_);
    double total = 0;
    double total_with_cards = 0;
    for (std::size_t i = 0; i < blueprint.domains.size(); ++i) {
        const importing::Blueprint::Domain& domain = blueprint.domains[i];
        add_group({.name = domain.name, .query = quoted_term("domain:", domain.name)},
                  placement.members[i]);
        groups.back().outlook.guessed =
            static_cast<int>(std::ranges::count_if(groups.back().members, [&](std::size_t item) {
                return std::ranges::binary_search(placement.guessed, items[item].card.card);
            }));
        total += domain.weight;
        total_with_cards += groups.back().members.empty() ? 0 : domain.weight;
    }
    add_group({.name = "Outside the blueprint", .query = std::string("domain:").append(no_domain)},
              placement.outside);
    outside = groups.back().outlook.cards;
    groups.back().outlook.weight = outside;
    groups.back().kind = Group::Kind::outside;
    add_group({.name = "For another exam", .query = std::string("domain:").append(other_exam)},
              placement.elsewhere);
    groups.back().outlook.weight = weight_elsewhere * groups.back().outlook.cards;
    groups.back().kind = Group::Kind::for_another_exam;
    for (const std::size_t item : groups.back().members) {
        items[item].is_optional = true;
    }
    const auto placed =
        static_cast<double>(std::ssize(items) - outside - groups.back().outlook.cards);
    for (std::size_t i = 0; i < blueprint.domains.size(); ++i) {
        groups[i].share = blueprint.domains[i].weight / total;
        groups[i].outlook.weight =
            groups[i].members.empty() ? 0 : placed * blueprint.domains[i].weight / total_with_cards;
    }
    std::erase_if(groups,
                  [](const Group& group) { return group.share == 0 && group.members.empty(); });
}

void Syllabus::group_by_deck() {
    std::map<std::string, Group> by_name;
    double questions = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string& deck = decks.at(items[i].card.deck);
        Group& group = by_name[deck];
        group.members.push_back(i);
        group.share += is_question(i) ? 1 : 0;
        questions += is_question(i) ? 1 : 0;
    }
    for (auto& [deck, group] : by_name) {
        const int cards = static_cast<int>(group.members.size());
        group.outlook = {.name = deck_levels(deck).back(),
                         .weight = static_cast<double>(cards),
                         .cards = cards,
                         .query = quoted_term("deck:", deck)};
        group.share /= std::max(questions, 1.0);
        groups.push_back(std::move(group));
    }
}

void Syllabus::make_forecast() {
    ExamShape shape{.questions = blueprint.questions, .pass = blueprint.pass};
    std::vector<std::pair<Instant, FirstAnswer>> timed;
    std::vector<bool> is_counted(items.size());
    for (const Group& group : groups) {
        for (const std::size_t item : group.members) {
            if (group.share == 0 || is_counted[item]) {
                continue;
            }
            is_counted[item] = true;
            unseen_questions += is_unseen_question(item) ? 1 : 0;
            if (const PlanCache::Known& known = cache_.cards.at(items[item].card.card);
                known.first_score) {
                timed.push_back({known.first_time, {shape.weights.size(), *known.first_score}});
            }
        }
        shape.weights.push_back(group.share);
    }
    // The answers of a mock exam share one time, and must not fall in the order of their domains.
    Random(1).shuffle(timed);
    std::ranges::stable_sort(timed, {}, &std::pair<Instant, FirstAnswer>::first);
    std::vector<FirstAnswer> answers;
    std::ranges::transform(timed, std::back_inserter(answers),
                           &std::pair<Instant, FirstAnswer>::second);
    first_answers = static_cast<int>(answers.size());
    forecast = forecast_of(answers, shape);
    for (std::size_t i = 0; forecast && i < groups.size(); ++i) {
        if (groups[i].share > 0) {
            groups[i].outlook.score = forecast->by_domain[i];
            groups[i].outlook.marks_lost = groups[i].share * (1 - forecast->by_domain[i]);
        }
    }
}

/// Gives each item its share of the exam, leaning towards the domains where more marks are lost.
void Syllabus::weigh() {
    // This keeps a domain that loses no marks from being dropped altogether.
    constexpr double least_loss = 0.3;
    double whole = 0;
    for (const Group& group : groups) {
        whole += group.outlook.weight;
    }
    for (plan::Item& item : items) {
        item.weight = 0;
    }
    for (int number = 1; Group & group : groups) {
        DomainOutlook& outlook = group.outlook;
        outlook.weight /= whole > 0 ? whole : 1;
        double lean = 1;
        if (forecast && outlook.score) {
            lean = (least_loss + 1 - *outlook.score) / (least_loss + 1 - forecast->expected);
        }
        for (const std::size_t item : group.members) {
            items[item].weight += lean * outlook.weight / outlook.cards;
            items[item].domain = number;
        }
        ++number;
    }
}

/// Ranks the unseen questions that are kept for the mock exams still to come: at most a third of a
/// domain's, and the learner's own last.
void Syllabus::reserve() {
    const int sat = mocks_sat(collection_, exam_, blueprint.questions);
    std::vector<std::pair<double, std::size_t>> turns;
    std::vector<bool> is_taken(items.size());
    for (const Group& group : groups) {
        const auto quota = static_cast<int>(std::ceil(group.share * blueprint.questions));
        const auto third =
            static_cast<int>(std::ranges::count_if(
                group.members, [this](std::size_t item) { return is_question(item); })) /
            3;
        const int wanted = std::min(mocks_to_reserve_for * quota, third) - sat * quota;
        std::vector<std::size_t> unseen = group.members;
        std::erase_if(
            unseen, [&](std::size_t item) { return is_taken[item] || !is_unseen_question(item); });
        std::ranges::sort(unseen, {}, [this](std::size_t item) {
            return std::pair(items[item].is_own, place_among_new(items[item].card.note, true));
        });
        for (int i = 0; i < wanted && i < std::ssize(unseen); ++i) {
            is_taken[unseen[i]] = true;
            turns.emplace_back((i + 1.0) / quota, unseen[i]);
        }
    }
    std::ranges::sort(turns);
    for (int rank = 1; const auto& [turn, item] : turns) {
        items[item].reserve_rank = rank++;
    }
}

} // namespace ebbing
