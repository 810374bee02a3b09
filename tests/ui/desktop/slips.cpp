#include "base/path.hpp"
#include "ui/desktop/robot.hpp"

namespace ebbing::test {
namespace {

const std::string two_choices =
    "1. Bounded?\nA. ReLU\nB. tanh\nAnswer: B\n\n2. Sparse?\nA. ReLU\nB. tanh\nAnswer: A\n";

TEST_CASE("Undo in the preview takes back a correction, and never what was saved before",
          "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(3));
    Robot robot(learner);
    robot.window.copied = two_choices;
    robot.press("Ctrl+V Del");
    robot.expect("Import: 2 notes, 1 new, 1 left out");
    robot.press("Ctrl+Z");
    robot.expect("Import: 2 notes, 2 new");
    robot.press("Ctrl+Z");
    CHECK(robot.sees("no correction to take back"));
    CHECK(learner.notes().size() == 3);
}

TEST_CASE("A corrected preview waits under Import until it is saved or discarded", "[desktop]") {
    Learner learner;
    Robot robot(learner, 800, 600);
    robot.window.copied = two_choices;
    robot.press("Ctrl+V Del");
    CHECK(robot.layout_faults().empty());
    robot.press("Esc");
    CHECK(robot.sees("wait under Import"));
    robot.press("Ctrl+4");
    robot.expect("Import: 2 notes, 1 new, 1 left out");
    if (GENERATE(true, false)) {
        robot.press("Ctrl+Enter");
        robot.expect("Today: 0 due, 1 new");
    } else {
        robot.click("Discard");
    }
    robot.press("Ctrl+1 Ctrl+4");
    robot.expect("Import");
}

TEST_CASE("Del among a deck's options makes one inherit, and never deletes the deck", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(3), "Sums.md");
    App app = learner.app();
    app.change_setting("Sums", "separate-siblings", "no");
    const auto has_own = [&] {
        return std::ranges::any_of(app.settings("Sums"), &SettingValue::is_own);
    };
    Robot robot(learner);
    robot.press("↓ O");
    robot.expect("Decks: Sums");
    robot.press("Tab");
    for (std::size_t row = 0; row < app.settings("Sums").size(); ++row) {
        robot.press("Del ↓");
    }
    CHECK_FALSE(has_own());
    CHECK(learner.notes().size() == 3);
}

TEST_CASE("The mouse alone selects several cards, and exports them in another format",
          "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(4));
    Robot robot(learner);
    robot.click("Browse");
    robot.expect("Browse: 4 cards");
    robot.drag("Question 2?", "Question 4?");
    robot.expect("Browse: 4 cards, 3 selected");
    robot.click("More");
    robot.click("Select all");
    robot.expect("Browse: 4 cards, 4 selected");
    robot.click("Export");
    robot.press("Ctrl+A");
    robot.type(path_text(learner.folder.path / "out.apkg"));
    robot.click("Table .csv");
    CHECK(robot.layout_faults().empty());
    robot.press("Enter");
    CHECK(robot.sees("Wrote 4 notes"));
    CHECK(std::filesystem::exists(learner.folder.path / "out.csv"));
}

TEST_CASE("An option's letter answers, although the user has given it to a command", "[desktop]") {
    Learner learner;
    learner.import("Q: Which?\n- [x] a\n- [ ] b\n- [ ] c\n- [ ] d\n- [ ] e\n");
    Robot robot(learner);
    robot.press("Enter");
    robot.click("More");
    robot.click("Find a command");
    robot.type("edit");
    robot.press("F2 E Esc E");
    robot.expect("Answer 1 of 1");
}

TEST_CASE("A mock exam's question stays open until it has all its picks", "[desktop]") {
    Learner learner;
    learner.import("Q: Which two?\n- [x] a\n- [x] b\n- [ ] c\n");
    Robot robot(learner);
    robot.press("Ctrl+7 M Enter A");
    robot.expect("Mock exam: 1 of 1, 0 answered");
    robot.press("B");
    robot.expect("Mock exam: 1 of 1, 1 answered");
}

} // namespace
} // namespace ebbing::test
