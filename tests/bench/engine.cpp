#include "bench/bench.hpp"
#include "core/exams/exams.hpp"
#include "core/notes/bulk.hpp"
#include "core/search/search.hpp"
#include "core/stats/statistics.hpp"
#include "core/study/session.hpp"
#include "core/study/today.hpp"
#include "sync/merge.hpp"
#include "sync/sync.hpp"

#include <fmt/core.h>
#include <numeric>

namespace ebbing::bench {
namespace {

/// As Browse does it: on a connection of its own, and then the rows that are in view.
void search(const fs::path& folder, std::string_view query, const SearchIndex* index) {
    constexpr std::size_t page = 20;
    Progress progress;
    const Collection collection = opened(folder);
    const Cards cards = find_cards(collection, query, {}, progress, index);
    for (std::size_t i = 0; i < std::min(page, cards.size()); ++i) {
        std::ignore = details_of(collection, cards[i]);
    }
}

/// Answers all of a day's cards, as the plan chooses afresh several times in the course of it.
void measure_plan(Collection& collection, const std::string& deck, std::string_view share) {
    constexpr int answers_a_day = 300;
    constexpr std::size_t one_missed_in = 8;
    set_exam(collection, {deck, collection.today() + Days{30}, answers_a_day});
    Session session(collection, deck);
    std::vector<double> times;
    while (session.prompt()) {
        const Grade grade = times.size() % one_missed_in == 0 ? Grade::again : Grade::good;
        times.push_back(median_time(1, [&] { session.grade(grade); }));
    }
    report(fmt::format("  under an exam plan for a {} of the cards", share), median_of(times));
    report("    the mean",
           std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()));
    report("    the longest", std::ranges::max(times));
    clear_exam(collection, deck);
}

} // namespace

void measure_engine(const Site& site) {
    Progress progress;
    const fs::path folder = site.copy("here");
    Overview overview;
    report("Open and count all decks",
           median_time(9, [&] { overview = overview_of(opened(folder)); }));
    fmt::print("  ({} reviews, {} decks, {} due today)\n", overview.answers, overview.decks.size(),
               overview.left.due);
    Collection collection = opened(folder);
    std::shared_ptr<const SearchIndex> index;
    report("Load the search index, when Browse opens",
           median_time(3, [&] { index = index_for_search(collection, progress); }));
    report("Search for a common word",
           median_time(9, [&] { search(folder, "more", index.get()); }));
    report("Search for two rare words",
           median_time(9, [&] { search(folder, "gorfe wolchi", index.get()); }));
    report("Search with no index, as `list` does",
           median_time(3, [&] { search(folder, "gorfe wolchi", nullptr); }));
    index.reset();
    report("Statistics",
           median_time(3, [&] { std::ignore = statistics_of(opened(folder), "", progress); }));
    report("Statistics of a fifth of the cards", median_time(3, [&] {
               std::ignore = statistics_of(opened(folder), "Subject 1", progress);
           }));
    Session session(collection, "");
    const double floor = floor_of_commit(site);
    report("Durable answer and next card", median_time(301, [&] { session.grade(Grade::good); }),
           floor);
    measure_plan(collection, "Subject 1::Topic 1", "fortieth");
    const std::string larger = "Subject 2";
    bulk::apply(collection, find_cards(collection, R"("deck:*::Topic 0" or "deck:*::Topic 3")"),
                bulk::Move{larger});
    measure_plan(collection, larger, "quarter");
}

void measure_merging(const Site& site) {
    constexpr int days_work = 300;
    Progress progress;
    Collection here = opened(site.copy("here"));
    Collection there = opened(site.copy("there"));
    const fs::path folder = site.fresh("sync");
    report("First sync, of everything",
           median_time(1, [&] { start_syncing(there, folder, progress); }));
    sync(there, progress);
    start_syncing(here, folder, progress);
    const auto work = [&] {
        Session session(there, "");
        for (int i = 0; i < days_work && session.prompt(); ++i) {
            session.grade(Grade::good);
        }
    };
    work();
    sync(there, progress);
    report("Take a day's work from the sync folder", median_time(1, [&] { sync(here, progress); }));
    work();
    report("Merge a day's work, with its restore point",
           median_time(1, [&] { merge_from(here, there.folder(), progress); }));
}

} // namespace ebbing::bench
