#include "core/notes/export.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {
namespace {

struct Exporting : Learner {
    Scratch out;

    Exporting() { import(numbered_pairs(2) + "1. Which?\nA. x\nB. y\nAnswer: B\n"); }

    Written export_to(const std::string& name, ExportRequest request = {}) {
        request.file = out.path / name;
        Progress progress;
        return export_notes(*collection, request, progress);
    }

    void add_with_picture(const std::string& deck, std::string_view bytes) {
        const std::string markup = add_media(*collection, bytes, deck, NoteKind::basic);
        add_note(*collection, {.deck = deck, .front = "What is this? " + markup, .back = deck});
    }
};

TEST_CASE_METHOD(Exporting, "An export replaces only an untouched export of this collection",
                 "[core]") {
    const std::string name = GENERATE("a.md", "a.csv", "a.tsv", "a.json", "a.gift", "a.apkg");
    export_to(name);
    answer(Grade::good);
    CHECK(export_to(name).notes == 3);

    std::string precious = "My own notes";
    SECTION("the user's own file") {}
    SECTION("an export that was changed") {
        precious = out.read(name) + "\n";
    }
    SECTION("another collection's export") {
        Exporting other;
        other.export_to(name);
        precious = other.out.read(name);
    }
    out.write(name, precious);
    CHECK_THROWS_WITH(export_to(name), mentions("left as it is"));
    CHECK((out.read(name) == precious));
    CHECK(export_to(name, {.force = true}).notes == 3);
}

TEST_CASE_METHOD(Exporting, "An export reads back unchanged, and an edited one is an update",
                 "[core]") {
    const std::string name = GENERATE("a.md", "a.csv", "a.tsv", "a.json", "a.gift");
    export_to(name);
    CHECK(import_file(out.path / name).count(Fate::unchanged) == 3);
    const std::string edited = text::replace_all(
        text::replace_all(out.read(name), "Question 1", "Query one"), "Answer 1", "Reply one");
    CHECK(import_file(out.write(name, edited)).updated() == 1);
    CHECK(sketched().at(0) == "Query one?|Reply one");
    CHECK(notes().size() == 3);
}

TEST_CASE_METHOD(Exporting, "An export that fails leaves no file", "[core]") {
    add_note(*collection, {.kind = NoteKind::cloze, .deck = "Cloze", .front = "{{c1::a}}"});
    CHECK_THROWS(export_to("a.gift", {.deck = "Cloze"}));
    CHECK_THROWS(export_to("a.md", {.cards = Cards{}}));
    Progress cancelled;
    cancelled.cancel();
    CHECK_THROWS(export_notes(*collection, {out.path / "a.apkg"}, cancelled));
    CHECK(out.files().empty());
}

TEST_CASE_METHOD(Exporting, "Only the exported notes' pictures leave, and none is overwritten",
                 "[core]") {
    add_with_picture("Shared", "\x89PNG shared");
    add_with_picture("Private", "\x89PNG private");
    export_to("a.apkg", {.deck = "Shared"});
    CHECK(Learner().import_file(out.path / "a.apkg").media == 1);

    export_to("a.md", {.deck = "Shared"});
    REQUIRE(out.files().size() == 3);
    const std::string picture = out.files().back();
    out.write(picture, "the user's own");
    export_to("b.md", {.deck = "Shared"});
    CHECK(out.read(picture) == "the user's own");
    CHECK(out.files().size() == 5);
}

TEST_CASE_METHOD(Exporting, "Round trips through a package keep each answer once", "[core]") {
    for (const Grade grade : {Grade::again, Grade::good, Grade::good}) {
        now += std::chrono::minutes{1};
        answer(grade);
    }
    const std::string before = picture_of(*collection);
    for (int trip = 0; trip < 2; ++trip) {
        export_to("a.apkg");
        CHECK(import_file(out.path / "a.apkg").reviews == 0);
    }
    CHECK(picture_of(*collection) == before);
}

} // namespace
} // namespace ebbing::test
