#include "core/exams/exams.hpp"
#include "core/exams/blueprints.hpp"
#include "core/exams/mock_exams.hpp"
#include "core/imports/starters.hpp"
#include "core/notes/bulk.hpp"
#include "core/settings.hpp"
#include "core/study/backlog.hpp"
#include "core/study/memory.hpp"
#include "core/study/refit.hpp"
#include "core/study/today.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <fmt/core.h>

namespace ebbing::test {
namespace {

/// Answers all that is left, and moves to the next day.
int study_day(Learner& learner) {
    int answers = 0;
    for (; next_prompt(*learner.collection, ""); ++answers) {
        learner.answer(Grade::good);
    }
    learner.now += Days{1};
    return answers;
}

Outlook first_outlook(const Learner& learner) {
    Progress progress;
    return outlook_of(*learner.collection, coming_exams(*learner.collection).at(0), progress);
}

TEST_CASE("A plan meets every card in time despite missed days, and then steps aside", "[core]") {
    Learner learner;
    learner.import(numbered_pairs(150));
    set_exam(*learner.collection, {"notes", learner.collection->today() + Days{8}, 45});
    const Outlook outlook = first_outlook(learner);
    CHECK(outlook.recall_now == 0);
    CHECK(outlook.with_ten_more_minutes > outlook.recall_expected);
    CHECK(warnings_of(outlook).empty());
    CHECK(study_day(learner) == 45);
    learner.now += Days{2};
    for (int day = 3; day < 8; ++day) {
        CHECK(study_day(learner) == 45);
    }
    CHECK(learner.notes("is:new").empty());
    learner.now += Days{1};
    CHECK(coming_exams(*learner.collection).empty());
    CHECK(learner.notes("prop:ivl>15").empty());
    CHECK(overview_of(*learner.collection).left.due == std::ssize(learner.notes("is:due")));
}

TEST_CASE("A plan meets every topic from its first day, by its share of the exam", "[core]") {
    Learner learner;
    for (const std::string topic : {"light", "heavy", "spare"}) {
        std::string pairs;
        for (int i = 0; i < 60; ++i) {
            pairs += topic == "light" && i % 2 == 0 ? fmt::format("# Part {}\n\n", i) : "";
            pairs += fmt::format("Q: {} {}?\nA: Yes\n\n", topic, i);
        }
        learner.import(pairs, topic + ".md");
    }
    set_exam(*learner.collection, {"all",
                                   learner.collection->today() + Days{30},
                                   24,
                                   {},
                                   "75 | Heavy | deck:heavy\n25 | Light | deck:light"});
    CHECK(study_day(learner) == 24);
    CHECK(learner.notes("deck:heavy -is:new").size() == 12);
    CHECK(learner.notes("deck:light -is:new").size() == 4);
    CHECK(learner.notes("deck:\"light::Part 0\" -is:new").size() == 1);
    CHECK(learner.notes("deck:spare -is:new").size() == 8);
}

TEST_CASE("A plan puts another exam's cards last, and a mock exam names those in no domain",
          "[core]") {
    Learner learner;
    std::string deck;
    for (const char* tag : {"ncp::gpu", "nca::core", "mine"}) {
        for (int i = 0; i < 30; ++i) {
            deck += fmt::format("Q: {0} {1}?\n- [x] a\n- [ ] b\nTags: {0}\n\n", tag, i);
        }
    }
    learner.import(deck);
    const std::string blueprint = load_blueprint(*learner.collection, "nca-genl");
    set_exam(*learner.collection,
             {"all", learner.collection->today() + Days{30}, 20, {}, blueprint});
    study_day(learner);
    CHECK(learner.notes("tag:ncp -is:new").empty());
    CHECK(first_outlook(learner).unseen == 40);
    const Outlook outlook = first_outlook(learner);
    const auto own = std::ranges::find_if(outlook.domains,
                                          [](const DomainOutlook& one) { return one.cards > 0; });
    CHECK(outlook.domains.back().name == "For another exam");
    CHECK(outlook.recall_now >= std::min(own->recall_now, outlook.domains.end()[-2].recall_now));
    CHECK(learner.notes("tag:mine -is:new").size() == 20);
    CHECK_THAT(start_mock(*learner.collection, {.blueprint = blueprint}).remark,
               mentions("30 questions in no domain"));
}

TEST_CASE("Days that are cut short still meet a plan's new cards", "[core]") {
    Learner learner;
    learner.import(numbered_pairs(100));
    set_exam(*learner.collection, {"all", learner.collection->today() + Days{17}, 60});
    for (int day = 0; day < 4; ++day, learner.now += Days{1}) {
        for (int i = 0; i < 10; ++i) {
            learner.answer(Grade::good);
        }
    }
    CHECK(learner.notes("-is:new").size() == 40);
}

TEST_CASE("One hasty answer does not multiply the next day's work", "[core]") {
    Learner learner;
    learner.import(numbered_pairs(2));
    answer_card(*learner.collection, learner.card().key, {.duration = Milliseconds{1000}});
    learner.now += Days{1};
    CHECK(answer_pace(*learner.collection) == Milliseconds{14'860});
}

TEST_CASE("A mock exam for a terminal asks nothing that needs a picture", "[core]") {
    Learner learner;
    learner.import("Q: What is ![](data:image/png;base64,AAAA)?\n- [x] a\n- [ ] b\n\n"
                   "Q: Which?\n- [x] a\n- [ ] b\n");
    const Medium medium = GENERATE(Medium::text, Medium::window);
    CHECK(start_mock(*learner.collection, {.medium = medium}).questions.size() ==
          (medium == Medium::text ? 1 : 2));
}

TEST_CASE("A plan says when it cannot be made, or the time is too short", "[core]") {
    Learner learner;
    const Day today = learner.collection->today();
    CHECK_THROWS_WITH(set_exam(*learner.collection, {"all", today}), mentions("no cards"));
    learner.import(numbered_pairs(100));
    CHECK_THROWS_WITH(set_exam(*learner.collection, {"all", today - Days{1}}),
                      mentions("in the past"));
    CHECK_THROWS_WITH(
        load_blueprint(*learner.collection,
                       learner.folder.write("b.txt", "name: x\n\nten | a | b").string()),
        mentions("b.txt: line 3"));
    set_exam(*learner.collection, {"all", today + Days{2}, 10});
    CHECK(first_outlook(learner).answers_needed == 75);
}

TEST_CASE("Switching to FSRS and back loses nothing", "[core]") {
    Learner learner;
    learner.import(numbered_pairs(1));
    const Schedule before = learner.answer(Grade::good).schedule;
    change_setting(*learner.collection, "notes", "scheduler", "fsrs");
    CHECK(learner.card().schedule == before);
    learner.now += Days{1};
    const fsrs::Model model;
    const fsrs::Memory memory = model.next(model.first(Grade::good), 1, Grade::easy);
    const Days interval = learner.answer(Grade::easy).schedule.memory.interval;
    CHECK(interval == model.interval(memory, 0.9));
    change_setting(*learner.collection, "notes", "scheduler", "sm2");
    learner.now += interval;
    CHECK(learner.answer(Grade::good).schedule.memory.interval > 2 * interval);
    Progress progress;
    CHECK(remembered_now(*learner.collection, progress).at("notes") > 0.99);
    CHECK(fit_model(*learner.collection, progress) == Fitting::too_few);
}

TEST_CASE("A backlog is spread weakest first, lightly on rest days, and can be undone", "[core]") {
    Learner learner;
    learner.import(numbered_pairs(14));
    for (int i = 0; i < 13; ++i) {
        learner.answer(Grade::easy);
    }
    learner.answer(Grade::again);
    change_setting(*learner.collection, "", "rest-days", "sun");
    learner.set_time("2026-03-28T12:00:00Z");
    CHECK(spread_backlog(*learner.collection, "", Days{3}) == std::vector{6, 2, 6});
    CHECK(learner.card(13).schedule.due == learner.collection->today());
    CHECK(count_backlog(*learner.collection, "") == 0);
    undo(*learner.collection);
    CHECK(count_backlog(*learner.collection, "") == 14);

    // Six days after a Monday is a Sunday.
    learner.set_time("2026-03-30T12:00:00Z");
    CHECK(weekday_of(*learner.answer(Grade::good).schedule.due) != 6);
}

TEST_CASE("A mock exam resumes, is scored by domain, and brings its misses forward", "[core]") {
    Learner learner;
    std::string deck = "---\ndeck: D\n---\n";
    for (int i = 0; i < 4; ++i) {
        deck += fmt::format("Q: {}?\n- [x] yes\n- [ ] no\nTags: {}\n\n", i, i < 3 ? "a" : "b");
    }
    learner.import(deck);
    study_day(learner);
    study_day(learner);
    const MockExam exam = start_mock(
        *learner.collection, {"D", "questions: 4\nminutes: 8\n50 | A | tag:a\n50 | B | tag:b"});
    CHECK(exam.remark == "B is short of questions: 1 of 2.");
    const auto pick = [](Sitting& sitting, bool right) {
        sitting.toggle(std::ranges::find(sitting.face().options, right, &Option::correct)->id);
    };
    {
        Sitting sitting(*learner.collection, exam);
        learner.now += std::chrono::minutes{2};
        pick(sitting, false);
        sitting.toggle_mark();
    }
    learner.restart();
    learner.now += std::chrono::hours{1};
    Sitting sitting(*learner.collection, open_mock(*learner.collection).value());
    CHECK(sitting.time_left() == std::chrono::minutes{4});
    CHECK(sitting.exam().questions[0].marked);
    pick(sitting, true);
    CHECK(overview_of(*learner.collection).answers == 8);
    sitting.finish();
    CHECK(score_of(mock_exams(*learner.collection).at(0)).all.passed == 1);
    CHECK(learner.notes("is:due").size() == 2);
    CHECK(learner.notes("prop:ivl=6").size() == 2);
    undo(*learner.collection);
    CHECK(open_mock(*learner.collection));
    CHECK(learner.notes("is:due").empty());
}

TEST_CASE("A mock exam blames its search only when the search is to blame", "[core]") {
    Learner learner;
    learner.import("Q: One?\n- [x] yes\n- [ ] no\n");
    CHECK_THROWS_WITH(start_mock(*learner.collection, {.query = "absent"}),
                      mentions("that search"));
    CHECK_THROWS_WITH(start_mock(*learner.collection,
                                 {.blueprint = "100 | Cookery | tag:food", .query = "is:unseen"}),
                      mentions("fits a domain"));
}

TEST_CASE("A question that is deleted during a mock exam does not count", "[core]") {
    Learner learner;
    learner.import("Q: One?\n- [x] yes\n- [ ] no\n\nQ: Two?\n- [x] yes\n- [ ] no\n");
    Sitting sitting(*learner.collection, start_mock(*learner.collection, {}));
    Progress progress;
    bulk::apply(*learner.collection, {learner.card().key}, bulk::Delete{}, progress);
    sitting.finish();
    CHECK(score_of(sitting.exam()).all.total == 1);
}

} // namespace
} // namespace ebbing::test
