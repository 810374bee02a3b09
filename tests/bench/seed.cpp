#include "bench/bench.hpp"
#include "core/imports/import.hpp"
#include "core/search/search.hpp"
#include "import/read.hpp"
#include "platform/files.hpp"
#include "schedule/answer.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace ebbing::bench {
namespace {

/// Made-up words, of which a few are common and most are rare.
std::string sentence(Random& random, int words) {
    static constexpr auto syllables =
        std::to_array<std::string_view>({"ta", "re", "mo", "sin", "ka", "lu", "ven", "do", "pi",
                                         "gor", "ne", "bas", "chi", "fe", "wol", "um"});
    std::string line;
    for (; words > 0; --words) {
        for (std::size_t word = 16 + random.below(std::size_t{2} << random.below(16)); word > 0;
             word /= syllables.size()) {
            line += syllables.at(word % syllables.size());
        }
        line += words > 1 ? " " : "";
    }
    return line;
}

std::string table_of(int notes) {
    Random random(1);
    std::string table = "#separator:tab\n#deck column:3\n";
    for (int i = 0; i < notes; ++i) {
        table += fmt::format("{} {}?\t{}\tSubject {}::Topic {}\n", sentence(random, 8), i,
                             sentence(random, 12), i % 5, i % 40);
    }
    return table;
}

struct Review {
    std::uint32_t card = 0;
    int day = 0;
    Grade grade{};
};

/// A learner who meets the cards over 1,200 days, reviews all that is due, and misses one in eight.
std::vector<Review> simulate(std::size_t cards) {
    Random random(2);
    std::vector<Schedule> states(cards);
    std::map<int, std::vector<std::uint32_t>> due;
    for (std::uint32_t card = 0; card < cards; ++card) {
        due[static_cast<int>(card * std::size_t{1200} / cards)].push_back(card);
    }
    std::vector<Review> reviews;
    for (auto day = due.begin(); reviews.size() < 10 * cards; ++day) {
        for (std::size_t i = 0; i < day->second.size(); ++i) {
            const std::uint32_t card = day->second[i];
            const Grade grade = random.below(8) == 0 ? Grade::again : Grade::good;
            reviews.push_back({card, day->first, grade});
            states[card] = outcome_of(states[card], grade, Day{Days{day->first}}, [](Day) {
                               return 0;
                           }).schedule;
            due[states[card].repeat_on.value_or(*states[card].due).time_since_epoch().count()]
                .push_back(card);
        }
    }
    return reviews;
}

/// Each review is an operation of its own, as it would be, but all are one commit.
void study(Collection& collection) {
    const Cards cards = find_cards(collection, "");
    const std::vector<Review> reviews = simulate(cards.size());
    const Day first = collection.today() - Days{reviews.back().day + 1};
    store::Database& database = collection.database();
    database.script("PRAGMA cache_size = -2000000");
    collection.write([&] {
        Milliseconds since_morning{0};
        for (int last = 0; const auto& [index, number, grade] : reviews) {
            since_morning = std::exchange(last, number) == number
                                ? since_morning + Milliseconds{900}
                                : Milliseconds{0};
            const Day day = first + Days{number};
            const Instant time{day.time_since_epoch() + std::chrono::hours{8} + since_morning};
            const Card card = store::load_card(database, cards[index]);
            const Outcome outcome = outcome_of(card.schedule, grade, day, [](Day) { return 0; });
            const LogEntry entry{
                time, day, outcome.kind, grade, Milliseconds{6000}, {}, outcome.schedule};
            store::append_entries(
                store::begin_operation(database, collection.random(), {time, day}, "answer"), card,
                {&entry, 1});
        }
    });
}

} // namespace

fs::path Site::fresh(const std::string& name) const {
    fs::path place = folder / "work" / name;
    fs::remove_all(place);
    fs::create_directories(place);
    return place;
}

fs::path Site::copy(const std::string& name) const {
    fs::path place = fresh(name);
    PartialFile file(place, PartialFile::Name::hidden);
    read_pieces(data() / Collection::file_name,
                [&](std::string_view piece) { file.append(piece); });
    file.keep_as(Collection::file_name);
    return place;
}

Surroundings world() {
    const TimeZone zone = TimeZone::utc();
    return {[now = zone.parse(present).value()] { return now; }, zone, Random::from_entropy()};
}

Collection opened(const fs::path& folder) {
    return {folder, Collection::Access::write, world()};
}

void seed(const Site& site) {
    if (fs::exists(site.data())) {
        return;
    }
    const fs::path folder = site.fresh("seeding");
    save_file(site.table(), table_of(site.notes));
    {
        Progress progress;
        Surroundings seeded = world();
        seeded.random = Random(3);
        Collection collection(folder, Collection::Access::write, seeded);
        import_notes(collection, {importing::read_paths({site.table()}, {}, progress)}, progress);
        study(collection);
    }
    fs::rename(folder, site.data());
}

} // namespace ebbing::bench
