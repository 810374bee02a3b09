#include "desktop/app/distant_commands.hpp"
#include "support/packages.hpp"
#include "ui/desktop/robot.hpp"

#include <cstdlib>

namespace ebbing::test {
namespace {

const std::string wide_picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 300 100'/>";

TEST_CASE("A card's text is selected and copied, with formulas as their source", "[desktop]") {
    Learner learner;
    learner.import("Q: Is $x^2$ convex?\nA: Yes, everywhere\n");
    Robot robot(learner);
    robot.press("Enter Ctrl+C");
    CHECK(robot.window.copied == "Is $x^2$ convex?");
    robot.press("Space");
    robot.drag_in("The card", {0.01F, 0.75F}, {0.9F, 0.95F});
    robot.right_click("The card");
    robot.click("Copy");
    CHECK(robot.window.copied == "Yes, everywhere");
}

TEST_CASE("A card is flagged, looked up and buried from its menu, and unburied from its deck's",
          "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(2), "Sums.md");
    Robot robot(learner, 800, 600);
    robot.press("Enter Ctrl+2");
    CHECK(learner.notes("flag:orange").size() == 1);
    robot.click("More");
    robot.click("Flag");
    robot.click("Flag orange");
    CHECK(learner.notes("flag:0").size() == 2);
    robot.right_click("The card");
    robot.click("Card info");
    CHECK(robot.sees("Not studied yet"));
    robot.press("Esc");
    robot.right_click("The card");
    robot.press("↓ ↓ ↓ Enter Esc");
    CHECK(learner.notes("is:buried").size() == 1);
    robot.right_click("Sums");
    robot.click("Unbury");
    robot.expect("Today: 0 due, 2 new");
}

TEST_CASE("A click outside a menu closes it, and does nothing else", "[desktop]") {
    Learner learner;
    learner.import("Q: Is it?\n- [x] Yes\n- [ ] No\n");
    Robot robot(learner);
    robot.press("Enter");
    robot.click("More");
    robot.click("No");
    CHECK_FALSE(robot.has_control("Card info"));
    robot.expect("Question 1 of 1");
}

TEST_CASE("Browse flags a row from its menu, and saves and forgets a search", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(3));
    Robot robot(learner, 800, 600);
    robot.press("Ctrl+2");
    robot.right_click("Question 2?");
    robot.press("L 4");
    CHECK(learner.notes("flag:blue").at(0).note.front == "Question 2?");
    robot.click("Flagged");
    robot.expect("Browse: 1 card");
    robot.click("+ Save this search");
    robot.type("Doubts");
    robot.press("Enter Ctrl+1 Ctrl+2");
    robot.command("doubts");
    robot.expect("Browse: 1 card");
    CHECK(robot.layout_faults().empty());
    robot.right_click("Doubts");
    robot.click("Forget this search");
    CHECK(learner.app().saved_searches().empty());
}

TEST_CASE("A note in the preview is left out from its menu", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied = numbered_pairs(2);
    robot.press("Ctrl+V");
    robot.right_click("Question 2?");
    robot.press("↑ Enter Ctrl+Enter");
    robot.expect("Today: 0 due, 1 new");
    CHECK(learner.sketched() == Sketches{"Question 1?|Answer 1"});
}

TEST_CASE("Decks are dragged, described and stay folded", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(1), "French.md");
    learner.import("Q: Dog?\nA: Hund", "Languages.md");
    {
        Robot robot(learner);
        robot.drag("French", "Languages");
        CHECK(learner.app().deck_names() ==
              std::vector<std::string>{"Languages", "Languages::French"});
        robot.right_click("Languages");
        robot.click("Describe");
        robot.type("For the trip");
        robot.press("Ctrl+Enter");
        CHECK(learner.app().description_of("Languages") == "For the trip");
        robot.click("Fold Languages");
    }
    Robot robot(learner);
    CHECK_FALSE(robot.has_control("French"));
    robot.press("↓ →");
    CHECK(robot.sees("For the trip"));
    robot.drag("French", "All decks");
    CHECK(learner.app().deck_names() == std::vector<std::string>{"French", "Languages"});
}

TEST_CASE("A key is changed in the palette, shows on its button, and lasts", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(3));
    {
        Robot robot(learner);
        robot.press("Enter Ctrl+Shift+P");
        robot.type("bury");
        robot.press("F2 Ctrl+E");
        CHECK(robot.sees("is the key for “Edit”"));
        robot.press("Ctrl+J Esc");
        CHECK(robot.sees("Ctrl+J"));
    }
    Robot robot(learner);
    robot.press("Enter Ctrl+B");
    CHECK(learner.notes("is:buried").empty());
    robot.press("Ctrl+J");
    CHECK(learner.notes("is:buried").size() == 1);
}

TEST_CASE("The palette reaches each command of the other screens", "[desktop]") {
    Learner learner;
    learner.import(numbered_pairs(3));
    Robot robot(learner);
    for (const desktop::DistantCommand& command : desktop::distant_commands) {
        INFO(command.label);
        robot.command("go to " + std::string(name_of(command.section)));
        robot.press("Ctrl+Shift+P");
        robot.type(command.meaning);
        CHECK(robot.has_control(command.meaning) == (command.meaning != "Sync now"));
        robot.press("Esc");
    }
    robot.command("write matching");
    robot.expect("Add a matching note");
}

TEST_CASE("With no dialog on the desktop, a file is chosen in the window", "[desktop]") {
    Learner learner;
    const Scratch folder;
    folder.write("inner/Sums.md", numbered_pairs(2));
    learner.app().set_preference("folder", folder.path.string());
    unsetenv("DBUS_SESSION_BUS_ADDRESS");
    Robot robot(learner, 800, 600);
    robot.click("Choose a file");
    robot.double_click("inner");
    CHECK(robot.layout_faults().empty());
    robot.type("su");
    robot.press("Enter");
    robot.expect("Import: 2 notes, 2 new");
}

TEST_CASE("Text that is being composed shows in its field, and is not yet in the note",
          "[desktop]") {
    Learner learner;
    Robot robot(learner);
    CHECK_FALSE(robot.window.caret);
    robot.press("Ctrl+N");
    robot.type("ab");
    robot.window.composition = {"にほ", 6};
    robot.press("←");
    CHECK(robot.sees("aにほb"));
    CHECK(robot.window.caret);
}

TEST_CASE("A screenshot is pasted into a note", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied_picture = wide_picture;
    robot.press("Ctrl+N");
    robot.right_click("Question");
    robot.click("Paste");
    robot.press("Tab X Ctrl+Enter");
    CHECK_THAT(learner.notes().at(0).note.front, mentions("![](") && mentions(".svg)"));
}

TEST_CASE("Boxes are drawn on a picture by mouse and by keys", "[desktop]") {
    Learner learner;
    Robot robot(learner);
    robot.window.copied_picture = wide_picture;
    robot.command("occlusion");
    robot.expect("Add an occlusion note");
    robot.press("Ctrl+V");
    robot.drag_in("The picture", {0.3F, 0.3F}, {0.1F, 0.1F});
    robot.drag_in("The picture", {0.45F, 0.45F}, {0.6F, 0.6F});
    robot.right_click("The picture");
    robot.click("Remove this box");
    robot.press("Ctrl+G ↓ Shift+→ Enter Esc Ctrl+Enter");
    const Note note = learner.notes().at(0).note;
    CHECK(note.anki->ordinals.size() == 2);
    CHECK_THAT(note.anki->fields.front(), mentions("left=0.4000:top=0.4750:width=0.2250"));
}

TEST_CASE("A note from Anki is edited as it looks", "[desktop]") {
    Learner learner;
    learner.import(
        zipped({{"collection.anki2", anki_database("INSERT INTO n VALUES (1, 'g', 10, 1, '<i "
                                                   "class=k>go</i> &amp; come|<div>x</div>')")}}),
        "a.apkg");
    Robot robot(learner);
    robot.press("Enter Ctrl+E Ctrl+B End");
    robot.type(" <");
    CHECK(robot.sees("go & come <"));
    robot.press("Ctrl+Shift+X");
    CHECK(robot.sees("<i class=k>"));
    robot.press("Ctrl+Enter");
    CHECK(learner.notes().at(0).note.anki->fields ==
          std::vector<std::string>{"<i class=k>go</i> &amp; <b>come &lt;</b>", "<div>x</div>"});
}

TEST_CASE("An ordering note is written, and answered by clicks", "[desktop]") {
    Learner learner;
    Robot robot(learner, 800, 800);
    robot.press("Ctrl+N");
    robot.click("Order");
    robot.type("Count.\n- one\n- two\n- three");
    CHECK(robot.layout_faults().empty());
    robot.press("Ctrl+Enter Ctrl+1 Enter");
    robot.press("A");
    robot.click("Take back");
    CHECK(robot.sees("0 of 3 picked"));
    CHECK(robot.layout_faults().empty());
    for (const char* name : {"one", "two", "three", "Check"}) {
        robot.click(name);
    }
    CHECK(robot.sees("✓ Right"));
}

} // namespace

} // namespace ebbing::test
