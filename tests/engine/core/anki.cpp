#include "base/checksum.hpp"
#include "base/text.hpp"
#include "core/notes/check.hpp"
#include "core/notes/export.hpp"
#include "core/study/today.hpp"
#include "import/read.hpp"
#include "platform/files.hpp"
#include "store/log.hpp"
#include "support/catch.hpp"
#include "support/packages.hpp"
#include "support/scratch.hpp"

#include <fmt/core.h>

namespace ebbing::test {
namespace {

const std::string studied = R"(
    INSERT INTO n VALUES (1, 'g.1', 10, 100, 'go <img src="a.png">|gehen');
    INSERT INTO c VALUES (1, 1, 0, 2, 2, 70, 30, 2650), (2, 1, 1, 0, -1, 5, 0, 0);
    UPDATE cards SET did = 1 WHERE id = 2;
    INSERT INTO revlog VALUES (1769000000000, 1, 1, -60, 0, 0, 4000, 0),
                              (1769000070000, 1, 3, 30, -60, 2650, 3000, 0);)";

std::string package_of(const std::string& script, const std::string& picture = "first") {
    return zipped({{"collection.anki2", anki_database(script)},
                   {"media", R"({"4": "a.png"})"},
                   {"4", picture}});
}

std::string exported(const Learner& learner, bool with_progress = true,
                     const std::string& deck = "") {
    Progress progress;
    export_notes(*learner.collection, {learner.folder.path / "out.apkg", deck, with_progress},
                 progress);
    return learner.folder.read("out.apkg");
}

/// The package as it comes back from a phone on which `script` happened.
std::string from_phone(const std::string& package, const std::string& script) {
    return zipped({{"collection.anki2", after_sql(unzipped(package, "collection.anki2"), script)}});
}

/// SQL for the id that the learner's first card has in an exported package.
std::string first_card_in_package(const Learner& learner) {
    return fmt::format("(SELECT c.id FROM cards c JOIN notes n ON n.id = c.nid WHERE n.guid = '{}' "
                       "ORDER BY c.ord)",
                       learner.card().id.note.value);
}

void check_same(const Learner& one, const Learner& other) {
    std::map<NoteId, ListedNote> theirs;
    for (const ListedNote& listed : other.notes()) {
        theirs[listed.note.id] = listed;
    }
    REQUIRE(theirs.size() == one.notes().size());
    for (const auto& [note, cards] : one.notes()) {
        INFO(note.id.value);
        REQUIRE(theirs[note.id].note == note);
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const auto outline = [](const Schedule& state) {
                return std::tuple(state.phase, state.due, state.memory.interval, state.memory.ease,
                                  state.lapses, state.suspended);
            };
            REQUIRE((outline(theirs[note.id].cards.at(i).card.schedule) ==
                     outline(cards[i].card.schedule)));
        }
    }
    CHECK(overview_of(*one.collection).answers == overview_of(*other.collection).answers);
    CHECK(overview_of(*one.collection).media == overview_of(*other.collection).media);
}

TEST_CASE("A package brings notes, decks, media, states and history, once", "[core]") {
    Learner learner;
    CHECK(learner.import(package_of(studied), "a.apkg").reviews == 2);
    const Note note = learner.notes("gehen tag:two deck:Words").at(0).note;
    CHECK(note.id.value == "g.1");
    CHECK(deck_of(note, 2) == "Default");
    CHECK(media_bytes(*learner.collection, "a.png") == "first");
    CHECK(learner.card().schedule.memory == Sm2State{2, Days{30}, 265});
    CHECK(to_string(*learner.card().schedule.due) == "2026-03-12");
    CHECK(learner.card(0, 1).schedule == Schedule{.suspended = true});

    const std::string label = next_undo(*learner.collection)->label;
    learner.set_time("2026-03-20T02:00:00Z");
    CHECK(learner.import(package_of(studied), "b.apkg").count(Fate::unchanged) == 1);
    CHECK(undo(*learner.collection)->label == label);
    CHECK(overview_of(*learner.collection).media == 0);
    CHECK(learner.import(package_of(studied), "a.apkg").reviews == 2);
}

TEST_CASE("A newer package updates notes and adds only its new reviews", "[core]") {
    Learner learner;
    learner.import(package_of(studied), "a.apkg");
    const ImportReport report = learner.import(package_of(studied + R"(
        UPDATE notes SET flds = 'walk' || char(31) || 'gehen', mod = 200;
        UPDATE cards SET ivl = 80 WHERE id = 1;
        INSERT INTO revlog VALUES (1771000000000, 1, 4, 80, 30, 2800, 900, 1))"),
                                               "a.apkg");
    CHECK(std::pair(report.updated(), report.reviews) == std::pair(1, 1));
    CHECK_FALSE(next_undo(*learner.collection)->card);
    CHECK(learner.import(package_of(studied), "a.apkg").updated() == 0);
    CHECK(learner.notes().at(0).note.anki->fields[0] == "walk");
    CHECK(learner.card().schedule.memory.interval == Days{80});
}

TEST_CASE("Media with one name and different bytes both survive", "[core]") {
    Learner learner;
    learner.import(package_of(studied), "a.apkg");
    const std::string other = package_of(studied + "UPDATE notes SET guid = 'other'", "second");
    learner.import(other, "b.apkg");
    const std::string name = "a-" + sha1_of("second").substr(0, 12) + ".png";
    CHECK_THAT(learner.notes().at(1).note.anki->fields[0], mentions(name));
    CHECK(media_bytes(*learner.collection, name) == "second");
    CHECK(media_bytes(*learner.collection, "a.png") == "first");
    CHECK(learner.import(other, "b.apkg").count(Fate::unchanged) == 1);
}

TEST_CASE("Filtered decks, the first scheduler and repeated guids are understood", "[core]") {
    Learner learner;
    learner.import(package_of(R"(UPDATE col SET conf = '{}';
        INSERT INTO n VALUES (1, 'g', 11, 1, '{{c1::a}} {{c3::b}}'), (2, 'g', 99, 1, 'x|y|z');
        INSERT INTO c VALUES (1, 1, 0, 2, 1, 1769000600, 1, 2300.0), (2, 1, 2, 2, 2, -100000, 9, 2500);
        UPDATE cards SET did = 7, odid = 2, odue = 70 WHERE id = 2;
        INSERT INTO revlog VALUES (1769000000000, 1, 2, -600, 0, 0, 1, 2))"),
                   "a.apkg");
    CHECK(learner.card().schedule.phase == Phase::relearning);
    CHECK(to_string(*learner.card().schedule.due) == "2026-01-21");
    CHECK(store::history_of(learner.collection->database(), learner.card().key).at(0).grade ==
          Grade::good);
    CHECK(learner.card(0, 1).id.ordinal == 3);
    CHECK(to_string(*learner.card(0, 1).schedule.due) == "2026-03-12");
    CHECK(learner.card(0, 1).deck == learner.card().deck);
    CHECK(learner.notes().at(1).note.anki->fields == std::vector<std::string>{"x", "y; z"});
}

TEST_CASE("The newest generation is read, and its decoy is not", "[core]") {
    const std::string database = anki_database(studied + R"(;
        UPDATE col SET conf = '', models = '', decks = '';
        CREATE TABLE config (KEY, val);
        CREATE TABLE decks (id, name, kind DEFAULT x'');
        CREATE TABLE deck_config (id, config);
        CREATE TABLE notetypes (id, name, mtime_secs, config);
        CREATE TABLE fields (ntid, ord, name, config);
        CREATE TABLE templates (ntid, ord, name, config);
        INSERT INTO decks (id, name) VALUES (2, 'A' || char(31) || 'B');
        INSERT INTO notetypes VALUES (10, 'New', 0, x'1a03627b7d');
        INSERT INTO fields VALUES (10, 1, 'Two', x''), (10, 0, 'One', x'');
        INSERT INTO templates VALUES (10, 0, 'Card', x'0a07' || '{{Two}}');
        PRAGMA journal_mode = WAL)");
    Learner learner;
    learner.import(zipped({{"meta", "\x08\x03"},
                           {"collection.anki21b", zstd_of(database)},
                           {"collection.anki2",
                            anki_database("INSERT INTO n VALUES (1, 'decoy', 10, 1, 'Update')")},
                           {"media", zstd_of("\x0a\x07\x0a\x05"
                                             "a.png")},
                           {"0", zstd_of("bytes")}}),
                   "a.colpkg");
    REQUIRE(learner.notes("deck:A::B").size() == 1);
    CHECK(learner.notes().at(0).note.anki->type->css == "b{}");
    CHECK(prompt_for(*learner.collection, learner.card().key).face.question.text == "gehen");
    CHECK(media_bytes(*learner.collection, "a.png") == "bytes");
}

TEST_CASE("A bad package names its fault and changes nothing", "[core]") {
    const std::string good = package_of(studied);
    const std::string database = anki_database(studied);
    std::string flipped = good;
    flipped[good.find("gehen")] = 'G';
    const std::string packed = zstd_of(database);
    const auto [bytes, cause] = GENERATE_COPY(table<std::string, std::string>(
        {{good.substr(0, good.size() / 2), "cut short"},
         {flipped, "damaged"},
         {zipped({{"collection.anki2", "not a database, though long enough to be taken for one"}}),
          "damaged"},
         {zipped({{"collection.anki21b", packed.substr(0, packed.size() - 9)}}), "cut short"},
         {zipped({{"collection.anki2", database}, {"meta", "\x08\x09"}}), "newer Anki format"},
         {zipped({{"collection.anki2", database}, {"media", R"({"0": "../a"})"}, {"0", ""}}),
          "is a path"},
         {zipped({{"collection.anki2", database}, {"media", R"({"0": "a"})"}}), "lacks it"},
         {zipped({{"collection.anki2", database}, {"media", std::string(300, '[')}}), "nested"},
         {package_of(studied + "UPDATE notes SET flds = hex(zeroblob(2200000))"), "limit of 4 MB"},
         {package_of("ALTER TABLE revlog RENAME TO r; CREATE VIEW revlog AS SELECT * FROM r"),
          "damaged"}}));
    Learner learner;
    Progress progress;
    const auto file = learner.folder.write("bad.apkg", bytes);
    CHECK_THROWS_WITH(
        import_notes(*learner.collection, {importing::read_paths({file}, {}, progress)}, progress),
        mentions("bad.apkg") && mentions(cause));
    CHECK_FALSE(next_undo(*learner.collection));
}

TEST_CASE("The Multiple Choice add-on's notes are choice notes, and go back as they came",
          "[core]") {
    Learner learner;
    learner.import(
        package_of(studied + "INSERT INTO n VALUES (2, 'q', 12, 1, '<b>Even</b>?|1|2||0 1')"),
        "a.apkg");
    CHECK(sketch(learner.notes().at(0).note) == "**Even**?|1|*2");
    const std::string database = unzipped(exported(learner), "collection.anki2");
    CHECK(rows_in(database,
                  "SELECT guid, mid, mod, replace(flds, char(31), '/') FROM notes ORDER BY id") ==
          "g.1|10|100|go <img src=\"a.png\">/gehen\nq|12|1|<b>Even</b>?/1/2//0 1");
    CHECK(rows_in(database, "SELECT id, ease, ivl, lastIvl, factor, time, type FROM revlog") ==
          "1769000000000|1|-60|0|0|4000|0\n1769000070000|3|30|-60|2650|3000|0");
    CHECK(rows_in(database, "SELECT models ->> '$.10.unknown' FROM col") == "7");
}

const std::string own_deck =
    "---\ndeck: Mine\n---\nQ: Is $a<b$ *true*?\n- [x] Yes\n  > It is.\n- [ ] No\n\n"
    "Q: `<br>`\nA: break\nStyle: reversed typed\n\nC: {{$\\frac{a}{b}$}} and {{two}}\n\n"
    "Q: No key\n- [ ] x\n- [ ] y\n";

TEST_CASE("Our notes go out as HTML, and arrive elsewhere as they were", "[core]") {
    Learner first;
    first.import(own_deck);
    first.import(package_of(studied), "a.apkg");
    first.answer(Grade::good);
    first.answer(Grade::again);
    practise_card(*first.collection, first.card(2).key, {});
    const std::string database = unzipped(exported(first), "collection.anki2");
    CHECK_THAT(rows_in(database, "SELECT flds FROM notes"),
               mentions("Is \\(a&lt;b\\) <i>true</i>?") && mentions("{{c2::two}}"));
    CHECK(rows_in(database, "SELECT count(*) FROM revlog") == "4");
    undo(*first.collection);
    CHECK(first.import(exported(first), "out.apkg").rescheduled == 0);

    Learner second;
    second.import(exported(first), "out.apkg");
    check_same(first, second);
    Learner third;
    third.import(exported(first, false, "Mine"), "out.apkg");
    CHECK(third.notes("is:new").size() == 4);
    CHECK(overview_of(*third.collection).media == 0);
}

TEST_CASE("A trip to a phone brings its reviews and edits home", "[core]") {
    Learner learner;
    learner.import(own_deck);
    learner.answer(Grade::good);
    learner.answer(Grade::good);
    const std::string out = exported(learner);
    const std::vector<ListedNote> before = learner.notes();
    undo(*learner.collection);
    const std::string back =
        from_phone(out, fmt::format(R"(
        UPDATE cards SET ivl = 9, due = due + 9, mod = mod + 86400 WHERE id = {1};
        INSERT INTO revlog SELECT {0}, {1}, 0, 3, 9, 1, 2500, 10, 1;
        UPDATE notes SET flds = replace(flds, '{{{{c2::two', '{{{{c2::<b>2</b>'), mod = mod + 9)",
                                    (learner.now + Days{1}).time_since_epoch().count(),
                                    first_card_in_package(learner)));
    const ImportReport report = learner.import(back, "phone.apkg");
    CHECK(std::tuple(report.added(), report.updated(), report.reviews) == std::tuple(0, 1, 1));
    CHECK(learner.notes().at(0).note == before[0].note);
    CHECK(learner.card().schedule.memory.interval == Days{9});
    CHECK(learner.card(1).schedule == Schedule{});
    CHECK_THAT(learner.notes().at(2).note.front, mentions("{{c2::**2**}}"));
    CHECK_FALSE(learner.card(3).schedule.suspended);

    learner.set_time("2026-03-09T12:00:00Z");
    const Card later = answer_card(*learner.collection, learner.card().key, {Grade::easy});
    CHECK(learner
              .import(from_phone(back, "INSERT INTO revlog SELECT max(id) + 70000, cid, 0, 1, -60, "
                                       "4, 2300, 5, 1 FROM revlog"),
                      "phone.apkg")
              .reviews == 1);
    CHECK(learner.card().schedule == later.schedule);
}

TEST_CASE("The key follows its option when another is deleted in Anki", "[core]") {
    Learner learner;
    learner.import("Q: Which?\n- [ ] first\n- [x] second\n- [ ] third\n");
    learner.import(from_phone(exported(learner),
                              "UPDATE notes SET mod = mod + 9, "
                              "flds = replace(flds, '<li value=\"1\">first</li>', '')"),
                   "phone.apkg");
    CHECK(learner.sketched() == Sketches{"Which?|*second|third"});
}

TEST_CASE("What was done on a phone and here, to different things, is all kept", "[core]") {
    Learner learner;
    learner.import(own_deck);
    const std::string back = from_phone(
        exported(learner), fmt::format(R"(
        UPDATE cards SET type = 2, queue = 2, ivl = 4, due = 9600, mod = {0} / 1000;
        INSERT INTO revlog SELECT {0}, {1}, 0, 3, 4, 0, 2500, 10, 0;
        UPDATE notes SET flds = replace(flds, 'It is.', 'Quite.'), mod = mod + 9)",
                                       (learner.now + Days{1}).time_since_epoch().count(),
                                       first_card_in_package(learner)));
    learner.now += Days{2};
    bulk::apply(*learner.collection, {learner.card().key}, bulk::Suspend{});
    bulk::apply(*learner.collection, {learner.card().key}, bulk::Retag{{"mine"}});
    CHECK(learner.import(back, "phone.apkg").count(Fate::updated) == 1);
    CHECK(learner.notes("tag:mine is:suspended prop:ivl=4").at(0).note.options[0].why == "Quite.");
    const ImportReport again = learner.import(back, "phone.apkg");
    CHECK(again.updated() + again.rescheduled == 0);
}

TEST_CASE("Text formats flatten Anki's notes, say so, and never replace them", "[core]") {
    Learner learner;
    learner.import(package_of(studied), "a.apkg");
    Progress progress;
    const auto file = learner.folder.path / "flat.md";
    CHECK_THAT(export_notes(*learner.collection, {file}, progress).losses.at(0),
               mentions("note types"));
    CHECK_THAT(learner.folder.read("flat.md"), mentions("A: gehen"));
    CHECK(learner.import(learner.folder.read("flat.md"), file).count(Fate::unchanged) == 1);
}

TEST_CASE("A check finds formulas that do not draw and media that is missing", "[core]") {
    Learner learner;
    learner.import(package_of(R"(INSERT INTO n VALUES
        (1, 'g', 10, 1, '\(\newcommand{\foo}{x}\)\(\foo\) \(\nope\)|[sound:gone.mp3]<img src=a.png>'))"),
                   "a.apkg");
    const CheckReport report = check_collection(*learner.collection);
    CHECK(report.ok);
    CHECK(std::pair(report.formulas, report.formulas_failed) == std::pair(3, 1));
    REQUIRE(report.findings.size() == 2);
    CHECK_THAT(report.findings[0].message, mentions("unknown command \\nope"));
    CHECK_THAT(report.findings[1].message, mentions("gone.mp3"));
}

TEST_CASE("Real packages import with their known counts, and survive a round trip", "[.packages]") {
    const std::filesystem::path folder =
        std::filesystem::path(std::getenv("EBBING_SHARED")) / "anki";
    const std::string table = load_file(folder / "SOURCES.tsv", 100'000);
    const auto lines = text::words(table, "\n");
    REQUIRE(lines.size() > 1);
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const auto cells = text::split(line, "\t");
        INFO(cells[0]);
        Learner first;
        first.import(load_file(folder / "files" / cells[0], 100'000'000), "a.apkg");
        Days intervals{0};
        for (const ListedNote& listed : first.notes()) {
            for (const auto& [card, leech, flag] : listed.cards) {
                intervals +=
                    card.schedule.phase == Phase::review ? card.schedule.memory.interval : Days{0};
                REQUIRE_FALSE(prompt_for(*first.collection, card.key).face.question.text.empty());
            }
        }
        const Overview counts = overview_of(*first.collection);
        CHECK(fmt::format("{} {} {} {} {}", counts.notes, counts.cards, counts.answers,
                          counts.media, intervals.count()) ==
              fmt::format("{} {} {} {} {}", cells[2], cells[3], cells[4], cells[6], cells[7]));
        CHECK(check_collection(*first.collection).formulas_failed == 0);
        Learner second;
        second.import(exported(first), "b.apkg");
        check_same(first, second);
    }
}

} // namespace
} // namespace ebbing::test
