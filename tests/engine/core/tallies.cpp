#include "store/tallies.hpp"
#include "core/notes/export.hpp"
#include "core/stats/statistics.hpp"
#include "import/read.hpp"
#include "store/file/open.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"

#include <fmt/core.h>

namespace ebbing::test {
namespace {

std::string days_of(const Learner& learner, std::string_view deck) {
    Progress progress;
    std::string lines;
    for (const auto& [day, sum] : statistics_of(*learner.collection, deck, progress).days) {
        lines += fmt::format("{} {} {} {}/{}\n", to_string(day), sum.answers, sum.time.count(),
                             sum.retention.passed, sum.retention.total);
    }
    return lines;
}

void check_tallies(const Learner& learner) {
    const store::Database& database = learner.collection->database();
    CHECK(days_of(learner, "") == days_of(learner, "notes"));
    CHECK(count_wrong_tallies(*learner.collection) == 0);
    std::map<Day, int> due;
    const std::vector<ListedNote> notes = learner.notes();
    for (const ListedNote& one : notes) {
        ++due[one.cards.at(0).card.schedule.due.value_or(Day{})];
    }
    due.erase(Day{});
    for (const auto& [day, cards] : due) {
        CHECK(store::count_due_on(database, day) == cards);
    }
    CHECK(store::count_notes(database) == std::ssize(notes));
    CHECK(store::count_cards(database) == std::ssize(notes));
    CHECK(store::faults_of(database).empty());
}

void study_for(Learner& learner, int days) {
    for (int count = 0; days > 0; --days, learner.now += Days{1}) {
        while (const std::optional<Prompt> prompt = next_prompt(*learner.collection, "")) {
            learner.now += std::chrono::seconds{1};
            answer_card(*learner.collection, prompt->card.key,
                        {.grade = ++count % 4 == 0 ? Grade::again : Grade::good,
                         .duration = Milliseconds{count}});
        }
    }
}

TEST_CASE("The tallies follow answers, undo and imports of many batches", "[core]") {
    Learner learner;
    learner.import(numbered_pairs(1100));
    study_for(learner, 3);
    undo(*learner.collection);
    check_tallies(learner);

    Progress progress;
    const std::filesystem::path file = learner.folder.path / GENERATE("all.apkg", "all.json");
    export_notes(*learner.collection, {file}, progress);
    Learner other;
    other.now = learner.now;
    const auto import = [&] {
        return import_notes(*other.collection, {importing::read_paths({file}, {}, progress)},
                            progress);
    };
    CHECK(import().added() == 1100);
    check_tallies(other);
    CHECK(store::count_answers(other.collection->database()) ==
          store::count_answers(learner.collection->database()));

    // Once it is undone its ids are taken, so the second import goes note by note.
    const std::string in_batches = picture_of(*other.collection);
    undo(*other.collection);
    CHECK(days_of(other, "").empty());
    CHECK(import().added() == 1100);
    CHECK((picture_of(*other.collection) == in_batches));
    study_for(other, 1);
    check_tallies(other);
}

} // namespace
} // namespace ebbing::test
