#include "base/limits.hpp"
#include "core/exams/mock_exams.hpp"
#include "core/notes/check.hpp"
#include "core/study/today.hpp"
#include "platform/files.hpp"
#include "safety/recovery.hpp"
#include "store/file/open.hpp"
#include "support/catch.hpp"
#include "support/packages.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"
#include "sync/sync.hpp"

namespace ebbing::test {
namespace {

namespace fs = std::filesystem;

struct BackedUp : Learner {
    Progress progress;
    const fs::path file = folder.path / Collection::file_name;

    BackedUp() {
        import(numbered_pairs(300));
        import(zipped({{"collection.anki2",
                        anki_database("INSERT INTO n VALUES (1, 'g', 10, 1, 'a|b'); "
                                      "INSERT INTO c VALUES (1, 1, 0, 0, 0, 1, 0, 0)")},
                       {"media", R"({"0": "a.png"})"},
                       {"0", std::string(3'000'000, 'p')}}),
               "a.apkg");
        answer(Grade::good);
    }

    Backup back_up() {
        return make_backup(folder.path, collection->today(), BackupReason::daily, progress).value();
    }
};

TEST_CASE_METHOD(BackedUp, "Backups rotate, and keep media once", "[safety]") {
    for (int day = 0; day < 20; ++day, now += Days{3}) {
        REQUIRE(is_backup_due(*collection));
        REQUIRE(fs::file_size(back_up().file) < 1'000'000);
        answer(Grade::good);
        REQUIRE_FALSE(is_backup_due(*collection));
    }
    const std::vector<Backup> kept = list_backups(folder.path);
    CHECK(kept.size() < 12);
    CHECK(kept.at(6).number == 14);
    CHECK(kept.back().number == 1);
    back_up();
    now += Days{1};
    CHECK_FALSE(is_backup_due(*collection));
}

TEST_CASE_METHOD(BackedUp, "Restoring goes back, and can itself be taken back", "[safety]") {
    const std::string earlier = picture_of(*collection);
    const Backup backup = back_up();
    answer(Grade::again);
    const std::string later = picture_of(*collection);
    restore_backup(folder.path, backup.number, surroundings(), progress);
    CHECK(collection->changed_elsewhere());
    CHECK(picture_of(*collection) == earlier);
    CHECK(media_bytes(*collection, "a.png") == std::string(3'000'000, 'p'));
    restore_backup(folder.path, backup.number + 1, surroundings(), progress);
    CHECK(picture_of(*collection) == later);
    CHECK_THROWS_WITH(recover(folder.path, surroundings(), progress), mentions("not damaged"));
}

TEST_CASE_METHOD(BackedUp, "A damaged file is kept, and what came after the backup is salvaged",
                 "[safety]") {
    const std::string earlier = picture_of(*collection);
    back_up();
    answer(Grade::again);
    folder.write(back_up().file, std::string(9000, 'x'));
    undo(*collection);
    undo(*collection);
    answer(Grade::easy);
    import("Q: Late?\nA: Yes", "late.md");
    std::string expected = picture_of(*collection);
    const int page = collection->database().count(
        "SELECT rootpage FROM sqlite_schema WHERE name = 'log_by_card'");
    Learner peer;
    peer.copy_from(*this);
    collection.reset();
    std::string bytes = folder.read(file);
    SECTION("an index") {
        bytes.replace((page - 1) * 4096UL, 4096, 4096, 'x');
    }
    SECTION("the header, or all of it") {
        bytes = GENERATE_COPY(std::string(), "junk" + bytes.substr(4));
        expected = earlier;
    }
    folder.write(file, bytes);
    const Recovery recovery = recover(folder.path, surroundings(), progress);
    CHECK(recovery.backup->number == 1);
    CHECK((folder.read(recovery.damaged / Collection::file_name) == bytes));
    restart();
    CHECK(picture_of(*collection) == expected);
    merge(peer);
    CHECK(picture_of(*collection) == picture_of(*peer.collection));
}

TEST_CASE_METHOD(
    BackedUp, "Whichever page is lost, recovery gives a sound collection with the backup's notes",
    "[safety]") {
    back_up();
    answer(Grade::good);
    collection.reset();
    const std::string whole = folder.read(file);
    Random random(3);
    for (int round = 0; round < rounds(4, 80); ++round) {
        const std::size_t at = 4096 * (2 + random.below(110));
        folder.write(file, round % 4 == 0 ? whole.substr(0, at)
                                          : std::string(whole).replace(at, 4096, 4096, '\0'));
        if (!is_sound(folder.path, surroundings(), progress)) {
            const Recovery recovery = recover(folder.path, surroundings(), progress);
            REQUIRE(recovery.notes == 301);
            REQUIRE(recovery.missing_media == 0);
            REQUIRE(is_sound(folder.path, surroundings(), progress));
        }
    }
}

TEST_CASE_METHOD(BackedUp, "Recovery takes media from the damaged file, and repeats no mock exam",
                 "[safety]") {
    import("1. Which?\nA. x\nB. y\nAnswer: B\n", "Quiz.md");
    back_up();
    fs::remove_all(backed_up_media(folder.path));
    Sitting(*collection, start_mock(*collection, {})).finish();
    Learner peer;
    peer.copy_from(*this);
    start_mock(*collection, {});
    const int page = collection->database().count(
        "SELECT rootpage FROM sqlite_schema WHERE name = 'log_by_card'");
    collection.reset();
    folder.write(file, folder.read(file).replace((page - 1) * 4096UL, 4096, 4096, 'x'));
    CHECK(recover(folder.path, surroundings(), progress).missing_media == 0);
    restart();
    merge(peer);
    CHECK(mock_exams(*collection).size() == 1);
}

TEST_CASE("A file is backed up before a migration changes it", "[safety]") {
    Learner learner;
    learner.import(numbered_pairs(1));
    learner.collection.reset();
    std::vector later(store::migrations().begin(), store::migrations().end());
    later.emplace_back("DELETE FROM words");
    Progress progress;
    std::ignore = store::open(
        learner.folder.path / Collection::file_name,
        {false, [&] { make_backup(learner.folder.path, {}, BackupReason::migration, progress); },
         later});
    CHECK_THAT(describe(list_backups(learner.folder.path).at(0)),
               mentions("before a migration: 1 note"));
}

TEST_CASE("A log that a crash left is not applied to a file copied over its own", "[safety]") {
    Learner learner;
    learner.import(numbered_pairs(30));
    Learner other;
    other.copy_from(learner);
    if (GENERATE(false, true)) {
        other.answer(Grade::easy);
    }
    other.collection->checkpoint();
    learner.import(numbered_pairs(60));
    learner.collection->checkpoint();
    learner.answer(Grade::good);
    const Scratch crashed;
    for (const std::string& name : learner.folder.files()) {
        crashed.write(name, read_part(learner.folder.path / name, 0, limits::megabyte * 8));
    }

    crashed.write(Collection::file_name, other.folder.read(Collection::file_name));
    const Collection opened(crashed.path, Collection::Access::write, learner.surroundings());
    CHECK(check_collection(opened).ok);
    CHECK(picture_of(opened) == picture_of(*other.collection));
}

TEST_CASE_METHOD(BackedUp, "A backup made by hand stays until it is deleted, and is private",
                 "[safety]") {
    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, own);
    const Backup kept =
        make_backup(folder.path, collection->today(), BackupReason::manual, progress).value();
    for (int round = 0; round < 12; ++round) {
        make_backup(folder.path, collection->today(), BackupReason::manual, progress);
    }
    CHECK(list_backups(folder.path).size() == 13);
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(folder.path / "backups")) {
        CHECK((entry.is_directory() ||
               entry.status().permissions() == fs::status(file).permissions()));
    }
    delete_backup(folder.path, kept.number);
    CHECK_THROWS_WITH(find_backup(folder.path, kept.number), mentions("no backup"));
}

TEST_CASE("Recovery with no backup keeps every answer, though a table is lost", "[safety]") {
    Learner learner;
    learner.import(numbered_pairs(5));
    learner.answer(Grade::good);
    learner.answer(Grade::easy);
    const std::string table =
        GENERATE("cards", "notes", "decks", "options", "problems", "anki_notes");
    const int page = learner.collection->database().count(
        "SELECT rootpage FROM sqlite_schema WHERE name = ?", {table});
    learner.collection.reset();
    const std::string name(Collection::file_name);
    learner.folder.write(name,
                         learner.folder.read(name).replace((page - 1) * 4096UL, 4096, 4096, 'x'));
    Progress progress;
    const Recovery recovery = recover(learner.folder.path, learner.surroundings(), progress);
    CHECK(recovery.notes == 5);
    CHECK(recovery.answers == 2);
}

TEST_CASE("Recovery finds the answers that a bad page has cut off from their table", "[safety]") {
    Learner learner;
    learner.import(numbered_pairs(150));
    for (const CardKey card : find_cards(*learner.collection, "")) {
        answer_card(*learner.collection, card, {Grade::good});
    }
    const std::string whole = picture_of(*learner.collection);
    const int root = learner.collection->database().count(
        "SELECT rootpage FROM sqlite_schema WHERE name = 'log'");
    learner.collection.reset();
    const std::string name(Collection::file_name);
    learner.folder.write(name,
                         learner.folder.read(name).replace((root - 1) * 4096UL, 4096, 4096, 'x'));
    Progress progress;
    CHECK(recover(learner.folder.path, learner.surroundings(), progress).answers == 150);
    learner.restart();
    CHECK(picture_of(*learner.collection) == whole);
}

} // namespace
} // namespace ebbing::test
