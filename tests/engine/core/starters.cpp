#include "core/imports/starters.hpp"
#include "base/text.hpp"
#include "core/exams/blueprints.hpp"
#include "core/exams/mock_exams.hpp"
#include "core/notes/check.hpp"
#include "core/places.hpp"
#include "core/settings.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {
namespace {

TEST_CASE("The starter decks import with no problem, duplicate or failed formula", "[core]") {
    Learner learner;
    const ImportReport report =
        add_starters(*learner.collection, list_starters(*learner.collection));
    CHECK(report.count(Fate::added) >= 500);
    CHECK(report.count(Fate::unchanged) + report.count(Fate::disputed) == 0);
    const CheckReport checked = check_collection(*learner.collection);
    CHECK(checked.formulas > 0);
    CHECK(checked.findings.empty());

    std::set<std::string> fronts;
    int choices = 0;
    int longest_is_right = 0;
    for (const auto& [note, cards] : learner.notes()) {
        INFO(note.id.value);
        CHECK(fronts.insert(note.front).second);
        CHECK_THAT(note.id.value, mentions("-"));
        CHECK(passage_of(*learner.collection, note.id));
        std::array<std::size_t, 2> longest{};
        for (const Option& option : note.options) {
            CHECK((option.correct || !option.why.empty()));
            std::size_t& length = longest.at(option.correct ? 1 : 0);
            length = std::max(length, text::decode(option.text).size());
        }
        choices += note.options.empty() ? 0 : 1;
        longest_is_right += !note.options.empty() && longest[1] > longest[0] ? 1 : 0;
    }
    CHECK(choices >= 700);
    CHECK(longest_is_right * 100 <= 30 * choices);
}

TEST_CASE("The starter decks fill five mock exams of each blueprint with no repeat", "[core]") {
    Learner learner;
    Collection& collection = *learner.collection;
    add_starters(collection, list_starters(collection));
    const std::string blueprint = load_blueprint(collection, GENERATE("nca-genl", "ncp-genl"));
    std::set<CardKey> asked;
    for (int sitting = 0; sitting < 5; ++sitting) {
        const MockExam exam = start_mock(collection, {.blueprint = blueprint});
        CHECK(exam.remark.empty());
        for (const MockQuestion& question : exam.questions) {
            CHECK(asked.insert(question.card).second);
        }
        Sitting(collection, exam).finish();
        learner.now += Days{1};
    }
    CHECK(std::ssize(asked) == 5L * importing::read_blueprint(blueprint).questions);
}

TEST_CASE("A later version of a starter deck updates its notes and keeps their progress",
          "[core]") {
    Learner learner;
    const std::filesystem::path file = starter_decks().at(0);
    learner.import(text::replace_all(load_file(file, 1'000'000), "\nQ: ", "\nQ: Once: "), file);
    set_preference(*learner.collection, "starter-edition", "an earlier one");
    const Card answered = learner.answer(Grade::good);
    const std::size_t notes = learner.notes().size();
    REQUIRE(has_outdated_starters(*learner.collection));

    add_starters(*learner.collection, find_starters(list_starters(*learner.collection), {"1"}));
    CHECK(learner.notes("-once:").size() == notes);
    CHECK(learner.card().schedule == answered.schedule);
    CHECK_FALSE(has_outdated_starters(*learner.collection));
    CHECK(list_starters(*learner.collection).at(1).state == Starter::State::absent);
}

} // namespace
} // namespace ebbing::test
