#include "base/text.hpp"
#include "ui/desktop/robot.hpp"

#include <fmt/core.h>

namespace ebbing::test {
namespace {

const std::string quiz =
    "1. Which activation is bounded?\nA. ReLU\nB. tanh\nC. GELU\nAnswer: B\nExplanation: It "
    "saturates.\n\n"
    "2. Which are losses? Choose two.\nA. MSE\nB. Adam\nC. Hinge\nAnswer: A, C\n\n";

TEST_CASE("A day's review is done with the mouse alone", "[desktop]") {
    Learner learner;
    learner.import(quiz + "3. What does dropout do at inference?\nAnswer: Nothing\n");
    Robot robot(learner);
    CHECK(robot.sees("3 cards"));
    robot.click("Study");
    robot.click("tanh");
    CHECK(robot.sees("✓ Right"));
    CHECK(robot.sees("It saturates."));
    robot.click("Easy");
    robot.click("MSE");
    CHECK(robot.sees("1 of 2 picked"));
    robot.click("Adam");
    robot.click("Check");
    CHECK(robot.sees("× Wrong"));
    CHECK_FALSE(robot.has_control("Good"));
    robot.click("Continue");
    robot.click("Show answer");
    robot.click("Good");
    robot.expect("Question 4 of 4");
    robot.click("Undo");
    CHECK(robot.sees("What does dropout do"));
    CHECK(learner.notes("is:review").size() == 1);
}

TEST_CASE("A double click on a grade is one action", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(3));
    Robot robot(learner);
    robot.press("Enter Space");
    robot.double_click("Easy");
    robot.expect("Question 2 of 3");
    robot.double_click("Show answer");
    robot.expect("Answer 2 of 3");
    CHECK(learner.notes("is:review").size() == 1);
}

TEST_CASE("A double click that opens a note in the preview marks no option", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied = quiz;
    robot.click("Paste");
    robot.double_click("Which are losses? Choose two.");
    robot.click("Add 2 notes");
    robot.expect("Today: 0 due, 2 new");
    CHECK(learner.sketched() == sketches(quiz));
}

TEST_CASE("The preview is taught a sign and a line, and a note is confirmed and edited there",
          "[desktop]") {
    Learner learner;
    const bool is_small = GENERATE(false, true);
    Robot robot(learner, is_small ? 800 : 1280, is_small ? 600 : 800);
    robot.window.copied = "1. One?\nA. w\nB. x §§\nSeen by 3 people\n\n2. Two?\nA. w §§\nB. "
                          "x\nSeen by 12 people\n\n3. Three?\nA. w\nB. x §§\n";
    robot.click("Paste");
    robot.expect("Import: 3 notes, 3 new, 3 to check");
    CHECK(robot.layout_faults().empty());
    robot.press("Enter");
    robot.expect("Import: 3 notes, 3 new, 2 to check");
    robot.click("Yes, for all");
    robot.expect("Import: 3 notes, 3 new");
    robot.press("↑");
    robot.click("Line 4");
    CHECK(robot.sees("lines like line 4"));
    CHECK(robot.layout_faults().empty());
    robot.click("Junk");
    robot.press("Esc ↑ Ctrl+E");
    robot.type(" Really?");
    robot.click("Keep");
    robot.click("Add 3 notes");
    robot.expect("Today: 0 due, 3 new");
    CHECK(learner.sketched() == Sketches{"One? Really?|w|*x", "Two?|*w|x", "Three?|w|*x"});
}

TEST_CASE("A click on the page adds a blank, and a key drops a card", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied = "The last part of a run is called the cooldown phase.\n\nWe " +
                          std::string(36, 'm') + " it.\n";
    robot.click("Paste");
    robot.expect("Import: 1 note, 1 new");
    robot.click("Copy a prompt");
    CHECK_THAT(robot.window.copied, mentions("Write flashcards") && mentions("cooldown phase"));
    robot.click("Line 3");
    robot.expect("Import: 2 notes, 2 new");
    robot.press("↑ Del");
    robot.click("Add 1 note");
    robot.expect("Today: 0 due, 1 new");
    CHECK_THAT(learner.sketched().at(0), mentions("We {{c1::mmm"));
}

TEST_CASE("A key is set with a click, in the preview and under Needs fixing", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied = "1. First?\nA. w\nB. x\n\n2. Second?\nA. y\nB. z\n";
    robot.press("Ctrl+V");
    robot.click("x");
    robot.click("Add 2 notes");
    robot.click("Needs fixing");
    robot.click("y");
    robot.expect("Needs fixing: 0 notes");
    CHECK(learner.sketched() == Sketches{"First?|w|*x", "Second?|*y|z"});
}

TEST_CASE("A typed answer grades itself, and keys redo", "[desktop]") {
    Learner learner;
    learner.import("Q: One?\nA: soft max\nStyle: typed\n\nQ: Two?\nA: tanh\nStyle: typed\n");
    Robot robot(learner);
    robot.press("Enter");
    robot.type("soft max");
    robot.press("Enter Enter Ctrl+Z");
    robot.expect("Question 1 of 2");
    robot.press(GENERATE("Ctrl+Y", "Ctrl+Shift+Z"));
    robot.type("tan");
    robot.press("Enter Enter");
    CHECK(learner.notes("is:review").at(0).note.front == "One?");
    CHECK(learner.notes("is:learning").at(0).note.front == "Two?");
}

TEST_CASE("A deck folds, and is done before the day is", "[desktop]") {
    Learner learner;
    learner.import("---\ndeck: Languages::French\n---\nQ: Dog?\nA: Chien\n");
    learner.import("Q: Two and two?\nA: Four", "Sums.md");
    Robot robot(learner);
    robot.click("Fold Languages");
    CHECK_FALSE(robot.has_control("French"));
    robot.press("→");
    robot.click("French");
    robot.press("Space 3");
    robot.expect("This deck is done");
    CHECK(robot.sees("1 card to come today"));
}

TEST_CASE("Finish asks first while a mock exam has open questions", "[desktop]") {
    Learner learner;
    learner.import(quiz);
    Robot robot(learner);
    robot.click("Exam");
    robot.click("Mock exam");
    robot.click("Start");
    robot.double_click("Finish, 2 open");
    CHECK(robot.sees("You have not fully answered 2 questions."));
    robot.click("Cancel");
    robot.click("Question 2");
    robot.expect("Mock exam: 2 of 2, 0 answered");
    robot.click("Finish, 2 open");
    robot.click("Finish anyway");
    CHECK(robot.sees("× Not yet"));
}

TEST_CASE("A pasted guide, a check and a forecast lead up to the exam and past it", "[desktop]") {
    Learner learner;
    std::string deck;
    for (int i = 0; i < 40; ++i) {
        deck += fmt::format("Q: Fact {} of {}?\n- [x] Yes\n- [ ] No\n\n", i,
                            i % 2 == 0 ? "stars" : "cells");
    }
    learner.import(deck);
    {
        Robot robot(learner, 800, 600);
        robot.press("Ctrl+7");
        robot.window.copied = "Stars (60%)\nCells (40%)";
        robot.press("Ctrl+V");
        robot.type("Science");
        robot.press("Enter");
        CHECK(robot.sees("Stars 60%, Cells 40%"));
        robot.press("Enter Enter");
        CHECK(robot.sees("A short check starts it."));
        CHECK(robot.layout_faults().empty());
        robot.click("Take a check");
        robot.click("Rule out No");
        for (int i = 0; i < 20; ++i) {
            robot.click("Yes");
            robot.press("→");
        }
        robot.press("Ctrl+Enter");
        CHECK(robot.sees("20 of 20"));
        robot.click("Back to Exam");
        CHECK(robot.sees("expected score"));
        CHECK(robot.layout_faults().empty());
        robot.press("Ctrl+1");
        CHECK(robot.sees("to pass"));
        CHECK(robot.layout_faults().empty());
    }
    learner.now += Days{90};
    Robot robot(learner, 800, 600);
    CHECK(robot.layout_faults().empty());
    robot.click("Put them away");
    CHECK(learner.notes("is:suspended").size() == 40);
    CHECK_FALSE(robot.has_control("Put them away"));
}

TEST_CASE("A right pick can be owned up to as a guess", "[desktop]") {
    Learner learner;
    learner.import("Q: Is it?\n- [x] Yes\n- [ ] No\n");
    Robot robot(learner, 800, 600);
    robot.press("Enter");
    robot.click("Yes");
    CHECK(robot.layout_faults().empty());
    robot.click("I guessed");
    CHECK(learner.notes("is:missed").size() == 1);
}

TEST_CASE("A choice note is written with clicks, and its deck is suggested", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(1), "Physics.md");
    Robot robot(learner, 1280, 1000);
    robot.click("Add");
    robot.click("Choice");
    robot.type("Which?");
    for (const char* name : {"Option A", "Option B"}) {
        robot.click(name);
        robot.type(name);
    }
    robot.click("Option B is right");
    robot.click("Deck");
    robot.press("Ctrl+A");
    robot.type("ph");
    robot.click("Physics");
    robot.click("Add");
    CHECK(sketch(learner.notes("deck:Physics kind:choice").at(0).note) ==
          "Which?|Option A|*Option B");
}

TEST_CASE("What is typed in a new note outlasts opening Add again", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.press("Ctrl+N");
    robot.type("Half typed");
    robot.press("Ctrl+N Ctrl+3 Ctrl+1 Ctrl+N");
    CHECK(robot.sees("Half typed"));
}

TEST_CASE("The preview's last note comes wholly into view", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied = numbered_pairs(60) + quiz;
    robot.press("Ctrl+V End");
    CHECK(robot.has_control("Leave out"));
}

TEST_CASE("A long list scrolls to its cursor, sorts, and opens a card", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(300));
    Robot robot(learner);
    robot.click("Browse");
    robot.expect("Browse: 300 cards");
    CHECK_FALSE(robot.has_control("Question 300?"));
    robot.press("Enter End");
    CHECK(robot.has_control("Question 300?"));
    robot.click("Question");
    robot.click("Question");
    robot.double_click("Question 98?");
    robot.expect("Edit a basic note");
    CHECK(robot.sees("Answer 98"));
}

TEST_CASE("The window asks before an export replaces someone's file", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(1));
    const Scratch out;
    Robot robot(learner);
    robot.window.copied = out.write("mine.md", "Precious").string();
    robot.press("Ctrl+5 A Ctrl+V Enter Enter");
    CHECK(robot.sees("would be lost"));
    CHECK(out.read("mine.md") == "Precious");
    robot.click("Replace it");
    CHECK_THAT(out.read("mine.md"), mentions("Question 1?"));
}

TEST_CASE("Every screen fits a small window, a large one and twice the scale", "[desktop]") {
    const auto [width, height, scale] =
        GENERATE(std::tuple{800, 600, 1.0F}, std::tuple{3840, 2160, 1.0F},
                 std::tuple{1600, 1200, 2.0F}, std::tuple{1280, 800, 1.25F});
    Learner learner;
    learner.import(quiz + numbered_pairs(30),
                   "A deck with a name that is long enough to be in the way.md");
    learner.import("1. Which has no key?\nA. w\nB. x\n", "Other.md");
    learner.answer(Grade::again);
    learner.app().plan_exam({.deck = "all", .date = learner.collection->today() + Days{20}});
    Robot robot(learner, width, height, scale);
    robot.window.copied = quiz;
    // Each step has the keys that lead on from the last, and some words that must then show.
    const std::vector<std::pair<std::string, std::string>> tour{{"Ctrl+1", "recalled on the day"},
                                                                {"B", "Over how many days?"},
                                                                {"Esc Enter", "Suspend"},
                                                                {"0 Space", "Leave"},
                                                                {"Ctrl+I", "Card info"},
                                                                {"Ctrl+2", "33 cards"},
                                                                {"Enter F", "Replace with"},
                                                                {"Ctrl+3", "Question"},
                                                                {"Ctrl+K Ctrl+K", "Options"},
                                                                {"Ctrl+D Ctrl+4", "Drop files"},
                                                                {"Ctrl+V", "Leave out"},
                                                                {"F2", "Encoding"},
                                                                {"Ctrl+5", "New cards a day"},
                                                                {"Ctrl+6", "held back"},
                                                                {"Ctrl+7", "needs first answers"},
                                                                {"C", "Blueprint"},
                                                                {"Esc M Enter", "Mark for later"},
                                                                {"Ctrl+Enter", "Finish anyway"},
                                                                {"Y", "Domains"},
                                                                {"Ctrl+8", "in a row"},
                                                                {"Ctrl+9", "Text size"},
                                                                {"Ctrl+0", "Back up now"},
                                                                {"F1", "Everywhere"}};
    for (const auto& [keys, words] : tour) {
        INFO(width << "×" << height << " at " << scale << ", after " << keys);
        robot.press(keys);
        REQUIRE(robot.sees(words));
        CHECK_THAT(text::join(robot.layout_faults(), "\n"), Catch::Matchers::Equals(""));
    }
}

} // namespace
} // namespace ebbing::test
