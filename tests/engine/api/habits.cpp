#include "api/editor.hpp"
#include "api/review.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <algorithm>

namespace ebbing::test {
namespace {

const std::string matching_deck =
    "Q: Match them.\n- MSE -> regression\n- hinge -> margins\n- -> ranking\nStyle: matching\n";

void pick_texts(Review& review, const std::vector<std::string>& texts) {
    for (const std::string& words : texts) {
        review.act(review::Pick{
            std::ranges::find(review.view().prompt.face.options, words, &Option::text)->id});
    }
}

std::string package_from(Learner& learner) {
    Progress progress;
    learner.app().export_notes({learner.folder.path / "out.apkg"}, progress);
    return learner.folder.read("out.apkg");
}

TEST_CASE("A matching card is right only with each answer in its own slot", "[api]") {
    Learner learner;
    learner.import(matching_deck);
    App app = learner.app();
    Review review = Review::of_deck(app, "");
    CHECK(review.view().prompt.face.options.size() == 3);
    CHECK_FALSE(text::contains(review.view().prompt.face.question.text, "regression"));
    pick_texts(review, {"margins", "regression"});
    review.act(review::Check{});
    CHECK(review.view().is_right == false);
    review.act(review::Undo{});
    pick_texts(review, {"ranking", "margins", "ranking", "regression", "ranking"});
    review.act(review::TakeBack{});
    pick_texts(review, {"margins"});
    review.act(review::Check{});
    CHECK(review.view().is_right == true);
}

TEST_CASE("Matching and ordering notes come back whole from each kind of export", "[api]") {
    Learner learner;
    learner.import(matching_deck +
                   "\nQ: Order them.\n- one\n- two\n- three\nA: Counting.\nStyle: ordering\n");
    const std::string name = GENERATE("a.md", "a.json", "a.apkg");
    Progress progress;
    learner.app().export_notes({learner.folder.path / name}, progress);
    Learner other;
    other.import(learner.folder.read(name), name);
    CHECK(other.sketched() == learner.sketched());
    CHECK(other.notes("kind:matching").size() == 1);
    CHECK(other.notes("kind:ordering").size() == 1);
}

TEST_CASE("An arrangement with too few items is refused with the way to write one", "[api]") {
    Learner learner;
    CHECK_THROWS_WITH(
        learner.app().add_note({.kind = NoteKind::matching, .front = "Match.\n- a -> 1\n- b"}),
        mentions("no partner"));
    CHECK_THROWS_WITH(learner.app().add_note({.kind = NoteKind::ordering, .front = "Order."}),
                      mentions("- step"));
}

TEST_CASE("A flag set after a pick leaves the grade open, and merges apart from answers", "[api]") {
    Learner learner;
    learner.import("Q: Is it?\n- [x] Yes\n- [ ] No\n");
    Learner other;
    other.copy_from(learner);
    App app = learner.app();
    Review review = Review::of_deck(app, "");
    pick_texts(review, {"Yes"});
    review.act(review::ToggleFlag{Flag::green});
    review.act(review::Give{Grade::easy});
    CHECK(app.history_of(learner.card().key).back().grade == Grade::easy);
    other.answer(Grade::good);
    other.merge(learner);
    CHECK(other.notes("flag:3").size() == 1);
    CHECK(other.notes("flag:0").empty());
}

TEST_CASE("Flags, deck options and descriptions go to Anki and come back", "[api]") {
    Learner learner;
    learner.import(numbered_pairs(2), "Sums.md");
    App app = learner.app();
    Progress progress;
    app.apply({learner.card().key}, bulk::SetFlag{Flag::pink}, progress);
    app.describe_deck("Sums", "All about **sums**");
    const std::map<std::string, std::string> wanted{{"new-per-day", "7"},
                                                    {"reviews-per-day", "55"},
                                                    {"learning-steps", "30s 5m"},
                                                    {"retention", "85"}};
    for (const auto& [name, value] : wanted) {
        app.change_setting("Sums", name, value);
    }
    Learner other;
    other.import(package_from(learner), "a.apkg");
    CHECK(other.notes("flag:pink").size() == 1);
    CHECK(other.app().description_of("Sums") == "All about **sums**");
    std::map<std::string, std::string> found;
    for (const SettingValue& one : other.app().settings("Sums")) {
        if (wanted.contains(std::string(one.setting->name))) {
            found.emplace(one.setting->name, one.value);
        }
    }
    CHECK(found == wanted);
}

TEST_CASE("Anki's search terms match, or are refused by name", "[api]") {
    Learner learner;
    learner.import(numbered_pairs(12));
    learner.answer(Grade::again);
    CHECK(learner.notes("\"front:Question 1?\"").size() == 1);
    CHECK(learner.notes("re:n\\s1\\d").size() == 3);
    CHECK(learner.notes("card:1 added:1").size() == 12);
    CHECK(learner.notes("rated:1:1").size() == 1);
    CHECK_THROWS_WITH(learner.notes("re:a[b"), mentions("a[b"));
    CHECK_THROWS_WITH(learner.notes("prop:s>3"), mentions("prop"));
    CHECK_THROWS_WITH(learner.notes("preset:x"), mentions("preset"));
}

TEST_CASE("Each box on a picture is a card, and a removed box keeps its number", "[api]") {
    Learner learner;
    App app = learner.app();
    Editor editor(app);
    editor.act(editor::SetKind{EditorKind::occlusion});
    CHECK(editor.add_media("\x89PNG", "a.png").empty());
    CHECK_THROWS_WITH(editor.act(editor::Save{}), mentions("draw a box"));
    editor.act(editor::AddBox{{0.1F, 0.1F, 0.2F, 0.2F}});
    editor.act(editor::AddBox{{0.5F, 0.5F, 0.9F, 0.2F}});
    editor.act(editor::AddBox{{0.4F, 0.4F, 0, 0}});
    editor.act(editor::Save{});
    REQUIRE(learner.notes().at(0).cards.size() == 2);

    Editor again(app, learner.card().id);
    again.act(editor::RemoveBox{{0.6F, 0.6F}});
    again.act(editor::AddBox{{0.3F, 0.7F, 0.1F, 0.1F}});
    again.act(editor::Save{});
    CHECK(learner.notes().at(0).note.anki->ordinals == std::vector{1, 3});
    Learner other;
    other.import(package_from(learner), "a.apkg");
    CHECK(other.notes().at(0).note.anki->fields == learner.notes().at(0).note.anki->fields);
}

TEST_CASE("Going through every kind of note keeps what was typed", "[api]") {
    Learner learner;
    App app = learner.app();
    Editor editor(app);
    editor.act(editor::Type{{.front = "a < *b* and $x_1$", .back = "c\n\n* d"}});
    for (std::size_t step = 0; step < editor.view().kinds.size(); ++step) {
        editor.act(editor::NextKind{});
    }
    CHECK(sketch(editor.view().note) == "a < *b* and $x_1$|c\n\n* d");
}

} // namespace

} // namespace ebbing::test
