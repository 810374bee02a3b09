#include "e2e/desktop.hpp"

namespace ebbing::test {
namespace {

TEST_CASE("Notes of each kind are written in the window", "[window]") {
    Desktop user;
    REQUIRE(Process({"setxkbmap", "us", "-variant", "intl"}, user.environment).finish().exit == 0);
    user.start("Welcome");
    user.copy("👨‍🔬 漢 ");
    user.press("ctrl+n ctrl+v c a f dead_acute e space x y ctrl+shift+Left ctrl+x BackSpace Tab "
               "ctrl+v z ctrl+z Tab D Tab m l",
               "Add a basic note");
    user.press("Escape", "Welcome");
    user.press("ctrl+n ctrl+Return ctrl+1", "Today: 0 due, 1 new");
    const auto note = user.json({"list", "tag:ml"}).at(0);
    CHECK(note["front"] == "👨‍🔬 漢 café");
    CHECK(note["back"] == "xy");

    user.press("ctrl+n a space b shift+Left ctrl+shift+c", "Add a cloze note");
    user.press("ctrl+Return ctrl+k q Tab w Return x ctrl+r ctrl+Return q",
               "Add a choice note, duplicate");
    CHECK(user.json({"list", "kind:cloze"}).at(0)["front"] == "a {{c1::b}}");
    CHECK(user.json({"list", "kind:choice"}).at(0)["options"][1]["correct"] == true);
}

TEST_CASE("A card is edited in the middle of a review, and outside changes show", "[window]") {
    Desktop user;
    user.json({"add", "One?", "1"});
    user.start("Today: 0 due, 1 new");
    user.json({"add", "Two?", "2"});
    user.expect("Today: 0 due, 2 new");
    user.press("Return space ctrl+e", "Edit a basic note");
    user.press("BackSpace s ctrl+Return", "Answer 1 of 2");
    user.json({"tag", "--query", "ones", "--add", "outside"});
    user.press("ctrl+e ctrl+z ctrl+Return", "Answer 1 of 2");
    user.press("1 space 3 space 3", "Done for today");
    user.press("p", "Practice: Question 1 of 1");
    user.press("space space", "Practice done");
    CHECK(user.json({"list", "ones is:review tag:outside"}).size() == 1);
    user.press("ctrl+8", "Statistics: 4 answers in All decks");
    user.press("question", "Keys");
}

TEST_CASE("A selection is tagged, moved, exported, deleted and restored", "[window]") {
    Desktop user;
    user.json({"import", "-"}, numbered_pairs(12));
    user.start("Today: 0 due, 12 new");
    user.press("ctrl+f parenleft", "Browse: bad search");
    user.press("BackSpace 1 Return Down shift+Down", "Browse: 4 cards, 2 selected");
    user.press("t x Return m M Return s slash t a g colon x", "Browse: 2 cards");
    CHECK(user.json({"list", "deck:M is:suspended"}).size() == 2);
    user.copy(user.folder.path / "two.md");
    user.press("Return ctrl+a x ctrl+v Return Delete", "Browse: 0 cards");
    CHECK_THAT(user.folder.read("two.md"), mentions("Question 11") && !mentions("Question 12"));
    user.copy("is:deleted");
    user.press("slash ctrl+v Return Return", "Browse: 1 card");
    user.press("ctrl+z", "Browse: 2 cards");
}

TEST_CASE("Decks, their options and the settings are changed in the window", "[window]") {
    Desktop user;
    user.json({"import", "-"}, "Which?\nA. w\nB. x");
    user.start("Today: 0 due, 0 new");
    user.press("ctrl+6", "Needs fixing: 1 note");
    user.press("b", "Needs fixing: 0 notes");
    user.press("ctrl+5 n A Return r B Return Tab 7 Return", "Options: B");
    CHECK(user.json({"settings", "--deck", "B"})["new-per-day"] == "7");
    user.press("Escape Delete", "Decks: Pasted text");
    user.press("ctrl+9 Left Down Right", "Settings: dark theme, 115%");
    user.xdotool("search --class Ebbing windowsize 900 640");
    user.xdotool("sleep 0.3 key ctrl+q");
    CHECK(user.window->finish().exit == 0);
    user.start("Today: 0 due, 1 new");
    user.press("ctrl+9", "Settings: dark theme, 115%");
    CHECK_THAT(user.xdotool("search --class Ebbing getwindowgeometry"), mentions("900x640"));
}

TEST_CASE("An exam is planned, and a mock exam survives kill -9", "[window]") {
    Desktop user;
    // The explanations name letters, so the options keep their order, and A is always wrong.
    user.json({"import", "-"},
              "1. Bounded?\nA. ReLU\nB. tanh\nAnswer: B\nExplanation: B saturates.\n\n"
              "2. A loss?\nA. Adam\nB. MSE\nAnswer: B\nExplanation: B measures error.\n\n"
              "3. What does dropout do at inference?\nAnswer: Nothing\n");
    user.start("Today: 0 due, 3 new");
    user.press("ctrl+7", "Exam: none set");
    user.press("Return 9 Return", "Exam: in 9 days");
    user.press("m Return a", "Mock exam: 1 of 2, 1 answered");
    user.window->kill();
    user.start("Today: 0 due, 3 new");
    user.press("ctrl+7 m", "Mock exam: 2 of 2, 1 answered");
    user.press("ctrl+Return Return Escape Left", "Mock exam: 1 of 2, 1 answered");
    user.press("ctrl+Return y", "Result: 0 of 2");
    user.press("ctrl+1", "Today: 1 due, 2 new");
}

TEST_CASE("An unsaved edit outlasts quitting", "[window]") {
    Desktop user;
    user.json({"add", "One?", "1"});
    user.start("Today: 0 due, 1 new");
    user.press("Return ctrl+e BackSpace s", "Edit a basic note");
    user.xdotool("key ctrl+q");
    CHECK(user.window->finish().exit == 0);
    user.start("Today: 0 due, 1 new");
    user.press("Return ctrl+e ctrl+Return", "Question 1 of 1");
    CHECK(user.json({"list"}).at(0)["front"] == "Ones");
}

TEST_CASE("The trash is emptied only after a yes", "[window]") {
    Desktop user;
    user.json({"import", "-"}, numbered_pairs(3));
    user.json({"delete", "--query", "1 or 2"});
    user.start("Today: 0 due, 1 new");
    user.copy("is:deleted");
    user.press("ctrl+f ctrl+v Return e Return Escape", "Browse: 2 cards");
    user.press("e y", "Browse: 0 cards");
    CHECK(user.json({"list", "is:deleted"}).empty());
}

TEST_CASE("A file in a legacy encoding is read once that is named", "[window]") {
    Desktop user;
    user.start("Welcome");
    user.copy(user.folder.write("a.txt", "Q: Apple?\nA: jab\xB3ko\n"));
    user.press("ctrl+v", "Import: name the encoding");
    user.press("c p 1 2 5 0 Return", "Import: 1 note, 1 new");
    user.press("ctrl+Return", "Today: 0 due, 1 new");
    CHECK(user.json({"list"}).at(0)["back"] == "jabłko");
}

} // namespace
} // namespace ebbing::test
