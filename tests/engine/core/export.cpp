#include "core/notes/export.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "export/write.hpp"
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

TEST_CASE_METHOD(Exporting, "A guessed key is never exported as a sure one", "[core]") {
    import("Q: Guessed?\n- [x] a\n- [ ] b\n<!-- problem: unsure: A guess. -->\n", "guess.md");
    REQUIRE(notes("is:problem").size() == 1);
    const std::string name = GENERATE("a.md", "a.csv", "a.json", "a.gift", "a.apkg");
    export_to(name);
    CHECK(import_file(out.path / name).updated() == 0);
    Learner other;
    other.import_file(out.path / name);
    CHECK(other.notes("-is:problem").size() == 3);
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

TEST_CASE("A name that Windows forbids is changed, and any other is kept", "[core]") {
    CHECK(portable_name("CON") == "_CON");
    CHECK(portable_name("lpt1 .tar.gz") == "_lpt1 .tar.gz");
    CHECK(portable_name("a:b?.png") == "a_b_.png");
    CHECK(portable_name("..\\up.png") == ".._up.png");
    CHECK(portable_name("..") == ".._");
    CHECK(portable_name("end. ") == "end. _");
    for (const std::string name : {"console.png", "com.png", "com10", ".png", "図 1.png"}) {
        CHECK(portable_name(name) == name);
    }
}

TEST_CASE_METHOD(Exporting, "Pictures with names that Windows forbids all leave, and come back",
                 "[core]") {
    const std::vector<std::string> names{"CON.png",  "a:b.png",  "a_b.png",    "dot.",
                                         "Same.png", "same.png", "..%5Cup.png"};
    ExportNotes notes;
    for (const std::string& name : names) {
        ExportNote one;
        one.note = {.deck = "CON::a:b.", .front = "What is ![](" + name + ")?", .back = name};
        notes.push_back(one);
    }
    const auto bytes_of = [](std::string_view name) {
        return std::optional("\x89PNG " + std::string(name));
    };
    exporting::write_file(out.path / "a.md", notes, bytes_of, "");

    std::set<std::string> saved;
    for (const auto& entry :
         std::filesystem::directory_iterator(out.path / exporting::picture_prefix)) {
        const std::string name = path_text(entry.path().filename());
        CHECK(portable_name(name) == name);
        saved.insert(text::folded(name));
    }
    CHECK(saved.size() == names.size());
    CHECK(Learner().import_file(out.path / "a.md").media == std::ssize(names));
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
