#include "core/study/today.hpp"

#include "core/exams/exams.hpp"
#include "core/settings.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"
#include "store/media.hpp"
#include "store/notes.hpp"
#include "store/search.hpp"
#include "store/tallies.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace ebbing {
namespace {

constexpr Milliseconds assumed_pace{15'000};

/// Counts the days in a row that have answers, up to today, or to yesterday if today has none.
int streak_until(const store::Database& database, Day today) {
    Day day = store::has_answers_on(database, today) ? today : today - Days{1};
    int streak = 0;
    while (store::has_answers_on(database, day)) {
        ++streak;
        day -= Days{1};
    }
    return streak;
}

/// Returns, for each deck, the facts that bear on its subtree. Splitting them once lets a tree of
/// many decks be summarised in linear time.
std::map<std::string, DayFacts> facts_by_deck(const DayFacts& facts) {
    std::map<std::string, DayFacts> parts;
    std::map<DeckKey, std::vector<DayFacts*>> above;
    for (const Deck& deck : facts.decks) {
        for (std::string name = deck.name; !name.empty(); name = parent_deck(name)) {
            above[deck.key].push_back(&parts[name]);
            parts[name].decks.push_back(deck);
        }
    }
    const auto share = [&](auto member) {
        for (const auto& item : facts.*member) {
            for (DayFacts* part : above[item.deck]) {
                (part->*member).push_back(item);
            }
        }
    };
    share(&DayFacts::due);
    share(&DayFacts::unseen);
    share(&DayFacts::answers);
    return parts;
}

std::vector<DeckSummary> summarise_decks(const store::Database& database, const DayFacts& facts) {
    std::map<DeckKey, int> totals = store::cards_per_deck(database);
    const std::map<std::string, DayFacts> parts = facts_by_deck(facts);
    std::vector<DeckSummary> summaries;
    for (const Deck& deck : facts.decks) {
        const DayFacts& own = parts.at(deck.name);
        DeckSummary summary{deck.name, workload_of(build_queue(own, deck.name))};
        for (const Deck& inner : own.decks) {
            summary.cards += totals[inner.key];
        }
        if (summary.cards > 0) {
            summaries.push_back(std::move(summary));
        }
    }
    return summaries;
}

} // namespace

DayFacts facts_of_today(const Collection& collection) {
    store::Database& database = collection.database();
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    const Day today = collection.today();
    DayFacts facts{all_decks(collection),
                   store::due_cards(database, today),
                   {},
                   store::answers_on(database, today)};
    // A note that is due or answered may hold its new cards back, so that many more are loaded.
    std::map<DeckKey, std::size_t> held_back;
    for (const Candidate& card : facts.due) {
        ++held_back[card.deck];
    }
    for (const TodayAnswer& answer : facts.answers) {
        ++held_back[answer.deck];
    }
    for (const Deck& deck : facts.decks) {
        const std::size_t wanted = deck.settings.shuffles_new
                                       ? std::numeric_limits<std::size_t>::max()
                                       : deck.settings.new_per_day + held_back[deck.key];
        const std::vector<Candidate> cards = store::new_cards(database, deck.key, today, wanted);
        facts.unseen.insert(facts.unseen.end(), cards.begin(), cards.end());
    }
    sort_new_cards(facts.unseen, facts.decks);
    follow_exams(collection, facts);
    return facts;
}

Milliseconds answer_pace(const Collection& collection) {
    constexpr Milliseconds quickest{4000};
    // A smaller sample is padded with the assumed pace, so that a few hasty answers cannot multiply
    // the next day's work.
    constexpr std::size_t fewest = 100;
    std::vector<int> durations = store::recent_durations(collection.database(), collection.today());
    durations.resize(std::max(durations.size(), fewest), static_cast<int>(assumed_pace.count()));
    const std::int64_t total = std::reduce(durations.begin(), durations.end(), std::int64_t{0});
    return std::max(quickest, Milliseconds{total / std::ssize(durations)});
}

Workload workload_of(const Queue& queue) {
    return {static_cast<int>(queue.reviews.size() + queue.repeats.size()),
            static_cast<int>(queue.unseen.size())};
}

Overview overview_of(const Collection& collection) {
    store::Database& database = collection.database();
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    const DayFacts facts = facts_of_today(collection);
    const Day today = collection.today();
    Overview overview{
        .today = today,
        .left = workload_of(build_queue(facts, "")),
        .notes = store::count_notes(database),
        .cards = store::count_cards(database),
        .answers = store::count_answers(database),
        .media = store::count_media(database),
        .blocked = store::count_blocked_notes(database),
        .missed = static_cast<int>(store::answered_since(database, today, Grade::again).size()),
        .decks = summarise_decks(database, facts),
        .streak = streak_until(database, today)};
    for (const auto& [day, tally] : store::tallies_per_day(database, today - overview_past)) {
        overview.answers_per_day[day] = tally.answers;
    }
    overview.estimate =
        std::chrono::ceil<std::chrono::minutes>(answer_pace(collection) * overview.left.total());
    overview.forecast.push_back(overview.left.due);
    for (Days ahead{1}; ahead < overview_future; ++ahead) {
        overview.forecast.push_back(store::count_due_on(database, today + ahead));
    }
    return overview;
}

} // namespace ebbing
