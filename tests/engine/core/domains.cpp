#include "core/exams/domains.hpp"
#include "core/exams/blueprints.hpp"
#include "core/exams/exams.hpp"
#include "core/exams/syllabus.hpp"
#include "core/imports/starters.hpp"
#include "core/settings.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <algorithm>
#include <ranges>

namespace ebbing::test {
namespace {

const std::string cookery = "Q: Which fat gives puff pastry its layers?\n- [x] Cold butter\n- [ ] "
                            "Olive oil\n- [ ] Warm lard\n\n"
                            "Q: How long should you boil an egg for a runny yolk?\n- [x] About six "
                            "minutes\n- [ ] Half an hour\n\n"
                            "Q: What is the best temperature for roasting a chicken?\n- [x] 200 "
                            "degrees\n- [ ] 90 degrees\n";

struct WithStarters : Learner {
    WithStarters() { add_starters(*collection, list_starters(*collection)); }

    void plan(const std::string& blueprint) {
        set_exam(*collection, {"all",
                               collection->today() + Days{21},
                               120,
                               {},
                               load_blueprint(*collection, blueprint)});
    }

    void apply(const std::string& query, const bulk::Action& action) {
        bulk::apply(*collection, find_cards(*collection, query), action);
    }
};

TEST_CASE_METHOD(WithStarters, "Notes that lose their tags are placed by their words",
                 "[core][domains]") {
    const std::string blueprint = GENERATE("nca-genl", "ncp-genl");
    plan(blueprint);
    const Exam exam = coming_exams(*collection).at(0);
    const Placement before = placement_for(*collection, exam);
    Cards untagged;
    for (int number = 0; const ListedNote& listed : notes("-domain:other-exam")) {
        if (++number % 5 == 0) {
            untagged.push_back(listed.cards.at(0).card.key);
        }
    }
    bulk::apply(*collection, untagged, bulk::Retag{.remove = all_tags(*collection)});
    const Placement& after = placement_for(*collection, exam);
    const auto right = std::ranges::count_if(untagged, [&](CardKey card) {
        return std::ranges::any_of(
            std::views::iota(std::size_t{0}, before.members.size()), [&](std::size_t domain) {
                return std::ranges::binary_search(before.members[domain], card) &&
                       std::ranges::binary_search(after.members[domain], card);
            });
    });
    CAPTURE(blueprint, right, untagged.size());
    CHECK(right * 100 >= 80 * std::ssize(untagged));
}

TEST_CASE_METHOD(WithStarters, "Cookery stays outside, until the user says otherwise",
                 "[core][domains]") {
    import(cookery, "pasted.md");
    CHECK_THROWS_WITH(notes("domain:none"), mentions("plan an exam with a blueprint"));
    plan("nca-genl");
    CHECK(notes("domain:none").size() == 3);
    apply("pastry", move_to_domain(*collection, "trust"));
    CHECK(notes("deck:pasted domain:trust").size() == 1);
    CHECK(domains_of_notes(*collection, "pasted").at(0).by == NoteDomain::By::user);
    apply("pastry", move_to_domain(*collection, ""));
    CHECK(domains_of_notes(*collection, "pasted").at(0).domain == std::nullopt);
    CHECK_THROWS_WITH(move_to_domain(*collection, "baking"), mentions("not one of the domains"));
    CHECK_THROWS_WITH(notes("domain:baking"), mentions("no domain has that name"));
}

TEST_CASE_METHOD(WithStarters, "The plan teaches the user's own notes first", "[core]") {
    import(cookery, "pasted.md");
    plan("nca-genl");
    for (int i = 0; i < 3; ++i) {
        answer(Grade::good);
    }
    CHECK(notes("deck:pasted is:unseen").empty());
}

TEST_CASE_METHOD(WithStarters, "Real pasted pages find their domains", "[.][pasted-pages]") {
    const char* shared = std::getenv("EBBING_SHARED");
    REQUIRE(shared != nullptr);
    for (const auto& file :
         std::filesystem::directory_iterator(std::string(shared) + "/banks/files")) {
        if (file.path().filename().string().starts_with("page_")) {
            import_file(file.path());
        }
    }
    plan("nca-genl");
    const std::size_t pasted = notes("deck:page* kind:choice").size();
    const std::size_t outside = notes("deck:page* kind:choice domain:none").size();
    REQUIRE(pasted > 0);
    CHECK(outside * 10 <= pasted);
}

TEST_CASE("An exam guide's list makes a blueprint, whose words place notes", "[core]") {
    Learner learner;
    const std::string guide = GENERATE(
        "40 questions, 90 minutes\nDomain 1: Baking (60%)\n- pastry and bread\nDomain 2: Eggs and "
        "poultry (40%)\n",
        "| Topic | Weight |\n|-|-|\n| Baking | 55-65% |\n| pastry | |\n| Eggs and poultry | 35–45% "
        "|\n| Total | 100% |\n40 questions",
        "It has 40 multiple-choice questions, and is 30% of your grade.\nI. Baking\t60%\nII. Eggs "
        "and poultry\t40%\nDomain I Baking—60%\n  - pastry (25%)\n  - flour of 12% protein\nDomain "
        "II Eggs and poultry\n1.1.a Boiling",
        "40 Fragen\n1. Baking – 60,0 %\n• pastry\n2. Eggs and poultry – 40 %",
        "Baking\r\n60% of the exam\r\nPastry\r\n40% Eggs and poultry\r\nThere are 40 questions.");
    const importing::Blueprint made = add_blueprint(*learner.collection, "Cook", guide);
    REQUIRE(made.domains.size() == 2);
    CHECK(made.questions == 40);
    CHECK(made.domains[0].weight == 60);
    CHECK(made.domains[1].name == "Eggs and poultry");
    learner.import(cookery);
    set_exam(*learner.collection, {"all",
                                   learner.collection->today() + Days{9},
                                   9,
                                   {},
                                   load_blueprint(*learner.collection, "Cook")});
    CHECK(learner.notes("domain:baking pastry").size() == 1);
    CHECK(learner.notes("domain:eggs yolk").size() == 1);
    CHECK_THROWS_WITH(add_blueprint(*learner.collection, "cook", guide), mentions("already"));
    CHECK_THROWS_WITH(add_blueprint(*learner.collection, "../x", guide), mentions("file's name"));
    CHECK_THROWS_WITH(add_blueprint(*learner.collection, "Half", "Baking 50%"),
                      mentions("add up to 50"));
}

} // namespace
} // namespace ebbing::test
