#include "core/stats/statistics.hpp"

#include "content/face.hpp"
#include "core/settings.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"
#include "store/notes.hpp"
#include "store/tallies.hpp"

#include <algorithm>
#include <set>

namespace ebbing {
namespace {

constexpr std::size_t most_listed = 8;
/// With fewer answers, a topic's rate says nothing.
constexpr int fewest_answers = 5;

/// Describes one bucket of a histogram. The last bucket has no limit, so its `highest` is unused.
struct Bound {
    int highest = 0;
    std::string_view label;
};

constexpr auto interval_bounds = std::to_array<Bound>({{1, "1d"},
                                                       {3, "3d"},
                                                       {7, "1w"},
                                                       {14, "2w"},
                                                       {30, "1mo"},
                                                       {91, "3mo"},
                                                       {182, "6mo"},
                                                       {365, "1y"},
                                                       {0, "more"}});
constexpr auto ease_bounds = std::to_array<Bound>({{139, "1.3"},
                                                   {159, "1.5"},
                                                   {179, "1.7"},
                                                   {199, "1.9"},
                                                   {219, "2.1"},
                                                   {239, "2.3"},
                                                   {259, "2.5"},
                                                   {279, "2.7"},
                                                   {0, "more"}});

/// Counts a card in the bucket that `value` falls in. The first call makes the buckets.
void count_in(std::vector<Bucket>& buckets, std::span<const Bound> bounds, int value) {
    for (std::size_t i = buckets.size(); i < bounds.size(); ++i) {
        buckets.push_back({std::string(bounds[i].label)});
    }
    const auto bound =
        std::ranges::lower_bound(bounds.first(bounds.size() - 1), value, {}, &Bound::highest);
    ++buckets[bound - bounds.begin()].cards;
}

void count_streaks(Statistics& all) {
    int run = 0;
    Day last;
    for (const auto& [day, numbers] : all.days) {
        if (day != last + Days{1}) {
            run = 0;
        }
        ++run;
        last = day;
        all.longest_streak = std::max(all.longest_streak, run);
        if (day == all.today || day == all.today - Days{1}) {
            all.streak = run;
        }
    }
}

void add_tally(DayStatistics& day, const store::DayTally& tally) {
    day.answers += tally.answers;
    day.time += tally.time;
    day.retention.passed += tally.retained;
    day.retention.total += tally.tested;
}

void count_card(Statistics& all, const store::ScheduledCard& card) {
    count_in(all.intervals, interval_bounds, card.interval.count());
    count_in(all.eases, ease_bounds, card.ease);
    if (const Days wait = std::max(card.due - all.today, Days{0}); wait < statistics_future) {
        ++all.forecast[wait.count()];
    }
}

/// Counts how often each option was picked in a failed answer. The key is a note and an option id.
using Picks = std::map<std::pair<NoteKey, std::string>, int>;

std::vector<WrongPick> most_picked(const store::Database& database, const Picks& picks) {
    constexpr std::size_t excerpt_characters = 160;
    struct PickCount {
        NoteKey note{};
        std::string option;
        int times = 0;
    };
    std::vector<PickCount> sorted;
    sorted.reserve(picks.size());
    for (const auto& [key, times] : picks) {
        const auto& [note, option] = key;
        sorted.push_back({note, option, times});
    }
    std::ranges::stable_sort(sorted, std::greater{}, &PickCount::times);
    std::vector<WrongPick> found;
    for (const PickCount& pick : sorted) {
        if (found.size() == most_listed) {
            break;
        }
        const std::optional<store::StoredNote> stored = store::load_note(database, pick.note);
        if (!stored || stored->deleted) {
            continue;
        }
        const Note& note = stored->note;
        const auto option = std::ranges::find(note.options, OptionId{pick.option}, &Option::id);
        if (option != note.options.end() && !option->correct) {
            found.push_back({note.id, summary_of(note, excerpt_characters).front,
                             excerpt_of(option->text, excerpt_characters), pick.times});
        }
    }
    return found;
}

} // namespace

Statistics statistics_of(const Collection& collection, std::string_view deck, Progress& progress) {
    store::Database& database = collection.database();
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    const std::string root = find_deck(collection, deck);
    Statistics all{.today = collection.today(),
                   .forecast = std::vector<int>(statistics_future.count())};
    const Day first = all.today - statistics_past;
    // The whole collection's days also count the answers in decks that have been deleted.
    if (root.empty()) {
        for (const auto& [day, tally] : store::tallies_per_day(database, first)) {
            add_tally(all.days[day], tally);
        }
    }
    std::set<DeckKey> decks;
    for (const Deck& one : all_decks(collection)) {
        if (!is_within(one.name, root)) {
            continue;
        }
        decks.insert(one.key);
        Topic topic{one.name};
        for (const auto& [day, tally] : store::tallies_per_day(database, one.key, first)) {
            topic.answers.passed += tally.known;
            topic.answers.total += tally.judged;
            if (!root.empty()) {
                add_tally(all.days[day], tally);
            }
        }
        if (topic.answers.total >= fewest_answers) {
            all.topics.push_back(std::move(topic));
        }
    }
    store::scan_scheduled_cards(database, decks, [&](const store::ScheduledCard& card) {
        progress.report(0, 1);
        count_card(all, card);
    });
    count_streaks(all);
    std::ranges::stable_sort(all.topics, {},
                             [](const Topic& topic) { return topic.answers.rate(); });
    all.topics.resize(std::min(all.topics.size(), most_listed));

    Picks picks;
    for (const store::FailedPick& answer : store::failed_picks_since(database, first)) {
        if (decks.contains(answer.deck)) {
            for (const OptionId& pick : answer.picks) {
                ++picks[{answer.note, pick.value}];
            }
        }
    }
    all.wrong_picks = most_picked(database, picks);
    return all;
}

} // namespace ebbing
