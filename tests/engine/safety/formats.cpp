#include "core/notes/check.hpp"
#include "core/study/today.hpp"
#include "safety/recovery.hpp"
#include "store/file/open.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"
#include "sync/merge.hpp"
#include "sync/sync.hpp"

namespace ebbing::test {
namespace {

namespace fs = std::filesystem;

const fs::path fixtures = fs::absolute(SOURCE_FOLDER "/tests/formats");

TEST_CASE("A collection of each format, and its sync file, opens whole", "[safety]") {
    for (std::size_t version = 1; version <= store::migrations().size(); ++version) {
        const fs::path fixture = fixtures / std::to_string(version);
        Learner learner;
        const std::string expected = learner.folder.read(fixture / "contents.txt");
        learner.collection.reset();
        learner.folder.write(Collection::file_name,
                             learner.folder.read(fixture / Collection::file_name));
        learner.restart();
        CHECK(check_collection(*learner.collection).ok);
        CHECK(picture_of(*learner.collection) == expected);
        Learner synced;
        const auto schema_of = [](const Learner& one) {
            return one.collection->database().list<std::string>(
                "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name");
        };
        CHECK(schema_of(learner) == schema_of(synced));
        Progress progress;
        fs::copy(fixture / "sync", synced.folder.path / "sync");
        start_syncing(*synced.collection, synced.folder.path / "sync", progress);
        CHECK(picture_of(*synced.collection) == expected);
    }
}

/// A learner who has gone back to a backup of format 1, which holds the notes of `source.txt`.
struct Upgraded : Learner {
    Upgraded() {
        fs::copy(fixtures / "1/kept/backups", folder.path / "backups");
        Progress progress;
        restore_backup(folder.path, 2, surroundings(), progress);
        restart();
    }
};

TEST_CASE_METHOD(Upgraded, "A backup of format 1 is restored whole", "[safety]") {
    CHECK(notes().size() == 4);
    CHECK(overview_of(*collection).answers == 1);
    CHECK(to_string(card().schedule.due.value()) == "2026-02-21");
    CHECK(check_collection(*collection).ok);
}

TEST_CASE_METHOD(Upgraded, "The option ids and fingerprints of format 1 still match, in any script",
                 "[safety]") {
    const std::string source = folder.read(fixtures / "1/kept/source.txt");
    CHECK(import(source, "renamed.txt").count(Fate::unchanged) == 4);
    Learner fresh;
    fresh.import(source, "source.txt");
    for (std::size_t i = 0; i < 4; ++i) {

        CHECK(fresh.notes().at(i).note.options == notes().at(i).note.options);
    }
    CHECK(notes("ГРАДИЕНТ").size() == 1);
    CHECK(notes("勾配").size() == 1);
}

TEST_CASE_METHOD(Upgraded,
                 "A note of format 1 with too few marks is held back until it is dismissed",
                 "[safety]") {
    CHECK(overview_of(*collection).blocked == 1);
    CHECK(overview_of(*collection).left.unseen == 2);
    bulk::apply(*collection, {card(3).key}, bulk::Dismiss{});
    CHECK(overview_of(*collection).left.unseen == 3);
}

TEST_CASE("Merging a copy of format 1 leaves that copy as it is", "[safety]") {
    Learner learner;
    const Scratch other;
    const std::string name(Collection::file_name);
    const std::string bytes = other.read(fixtures / "1" / name);
    other.write(name, bytes);
    Progress progress;
    merge_from(*learner.collection, other.path, progress);
    CHECK(picture_of(*learner.collection) == other.read(fixtures / "1/contents.txt"));
    CHECK((other.read(name) == bytes));
    CHECK(std::distance(fs::directory_iterator(other.path), {}) == 1);
}

} // namespace
} // namespace ebbing::test
