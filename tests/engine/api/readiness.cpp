#include "api/mock.hpp"
#include "api/review.hpp"
#include "core/settings.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ebbing::test {
namespace {

/// A learner with 60 questions on stars and 60 on cells, and an exam in three weeks.
struct Candidate : Learner {
    Candidate() {
        std::string deck;
        for (const char* topic : {"stars", "cells"}) {
            for (int i = 0; i < 60; ++i) {
                deck += fmt::format("Q: Fact {1} of {0}?\n- [x] Yes\n- [ ] No\nTags: {0}\n\n",
                                    topic, i);
            }
        }
        import(deck);
        plan(folder
                 .write(
                     "b.txt",
                     "name: Science\nquestions: 20\n75 | Stars | tag:stars\n25 | Cells | tag:cells")
                 .string(),
             30);
    }

    void plan(const std::string& blueprint, int answers) {
        api.plan_exam({.deck = "all",
                       .date = collection->today() + Days{21},
                       .answers_per_day = answers,
                       .blueprint = blueprint});
    }

    Outlook outlook() { return api.outlook(api.exams().at(0), progress); }

    void study(int days) {
        for (int day = 0; day < days; ++day, now += Days{1}) {
            while (next_prompt(*collection, "")) {
                answer(Grade::good);
            }
        }
    }

    /// Gets every question right, except those in one domain.
    void sit(const MockExam& exam, std::string_view failed = "") {
        Mock flow(api, exam);
        for (const MockQuestion& question : exam.questions) {
            flow.act(mock::Pick{option(flow.view().face, question.domain != failed)});
            flow.act(mock::Next{});
        }
        flow.act(mock::Finish{.is_confirmed = true});
    }

    static OptionId option(const Face& face, bool is_right) {
        return std::ranges::find(face.options, is_right, &Option::correct)->id;
    }

    App api = app();
    Progress progress;
};

TEST_CASE_METHOD(Candidate, "A check starts the forecast, which says where marks are lost",
                 "[api]") {
    CHECK(outlook().offers_check());
    const MockExam check = api.start_mock({.is_check = true});
    CHECK(api.count_unseen(check) == 20);
    sit(check, "Cells");
    CHECK(api.count_unseen(api.finished_mocks().at(0)) == 20);
    const Outlook after = outlook();
    CHECK(after.first_answers == 20);
    CHECK(std::abs(after.forecast.value().expected - 0.75) < 0.05);
    CHECK(after.domains.at(0).name == "Cells");
    CHECK(api.study_offers().at(0).label == "Weakest: Cells");

    // Drilling the same questions says nothing about new ones.
    now += Days{1};
    sit(api.start_mock({.query = "-is:unseen"}));
    CHECK(std::abs(outlook().forecast.value().expected - after.forecast.value().expected) < 0.001);
}

TEST_CASE_METHOD(Candidate, "Unseen questions wait for a mock exam, and are met by the date",
                 "[api]") {
    CHECK(outlook().reserved == 30);
    study(14);
    SECTION("with a mock exam") {
        const MockExam exam = api.start_mock({});
        CHECK(api.count_unseen(exam) >= 16);
        sit(exam);
    }
    SECTION("with none") {
        CHECK(outlook().reserved > 0);
    }
    study(7);
    CHECK(notes("is:unseen").empty());
}

TEST_CASE_METHOD(Candidate, "A question whose answer was shown gives no first answer", "[api]") {
    Mock(api, api.start_mock({.query = "tag:cells", .questions = 60}))
        .act(mock::Finish{.is_confirmed = true});
    CHECK(outlook().unseen_questions == 60);
    sit(api.start_mock({.query = "tag:cells"}));
    CHECK(api.count_unseen(api.finished_mocks().back()) == 0);
    CHECK(outlook().first_answers == 0);
}

TEST_CASE_METHOD(Candidate, "A plan says what it will miss, and how long would do", "[api]") {
    plan("Science", 3);
    const Outlook hurried = outlook();
    CHECK(hurried.missed > 50);
    CHECK_THAT(warnings_of(hurried).at(0),
               mentions(fmt::format("You will not see {} cards", hurried.missed)));
    plan("Science", hurried.answers_needed.value());
    CHECK(outlook().missed == 0);
}

TEST_CASE_METHOD(Candidate, "A guess counts as chance, and its card comes back", "[api]") {
    Review flow = Review::of_offer(api, api.study_offers().at(0));
    for (int i = 0; i < 20; ++i) {
        flow.act(review::Pick{option(flow.view().prompt.face, true)});
        REQUIRE(flow.view().may_be_guess);
        flow.act(review::Guessed{});
    }
    CHECK(flow.view().stage == ReviewView::Stage::question);
    CHECK(notes("is:missed").size() == 20);
    CHECK(std::abs(outlook().forecast.value().expected - 0.5) < 0.001);
}

TEST_CASE_METHOD(Candidate, "Options can wait until the learner has tried to recall", "[api]") {
    change_setting(*collection, "", "recall-first", "yes");
    Review flow = Review::of_deck(api, "");
    const review::Pick pick{option(flow.view().prompt.face, true)};
    flow.act(pick);
    CHECK(api.overview().answers == 0);
    flow.act(review::Reveal{});
    flow.act(pick);
    CHECK(flow.view().is_right == true);
}

TEST_CASE_METHOD(Candidate, "A mock exam takes a length, a time and a filter", "[api]") {
    Mock flow(api, api.start_mock({.query = "domain:cells", .questions = 7, .minutes = 3}));
    const MockExam& exam = flow.view().exam;
    CHECK(std::ranges::count(exam.questions, "Cells", &MockQuestion::domain) == 7);
    CHECK(exam.limit == std::chrono::minutes{3});
    const OptionId wrong = option(flow.view().face, false);
    flow.act(mock::Pick{wrong});
    flow.act(mock::Strike{wrong});
    CHECK(flow.view().struck == std::vector{wrong});
    CHECK(flow.view().question().picks.empty());
}

TEST_CASE_METHOD(Candidate, "After the date, Ebbing asks once what becomes of the cards", "[api]") {
    import("Q: How long do you boil an egg?\nA: Six minutes\n", "cookery.md");
    now += Days{22};
    REQUIRE(api.past_exams().size() == 1);
    SECTION("keep") {
        api.close_exam("all", Afterwards::keep);
        CHECK(notes("is:suspended").empty());
    }
    SECTION("put away") {
        api.close_exam("all", Afterwards::put_away);
        CHECK(notes("-is:suspended").size() == 1);
    }
    SECTION("a new date") {
        api.plan_exam({.deck = "all", .date = collection->today() + Days{5}});
        CHECK(App::blueprint_title(api.exams().at(0)) == "Science");
    }
    CHECK(api.past_exams().empty());
}

TEST_CASE("New cards can come in a random order, which lasts", "[api]") {
    Learner learner;
    learner.import(numbered_pairs(200));
    change_setting(*learner.collection, "", "new-order", "random");
    const CardKey first = next_prompt(*learner.collection, "").value().card.key;
    CHECK(first != learner.card().key);
    learner.restart();
    CHECK(next_prompt(*learner.collection, "").value().card.key == first);
}

TEST_CASE("Related cards share the idea, and spoil no unseen question", "[api]") {
    Learner learner;
    learner.import("Q: What does dropout prevent?\nA: Overfitting\n\nQ: What does dropout switch "
                   "off?\nA: Neurons\n\n"
                   "Q: What does dropout prevent most?\n- [x] Overfitting\n- [ ] Rain\n\nQ: What "
                   "is a token?\nA: A piece of text\n\n" +
                   numbered_pairs(20));
    CHECK(learner.app().related_cards(learner.card().key) == Cards{learner.card(1).key});
}

} // namespace
} // namespace ebbing::test
