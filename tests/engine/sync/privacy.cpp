#include "base/text.hpp"
#include "safety/backups.hpp"
#include "support/catch.hpp"
#include "support/packages.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"
#include "sync/sync.hpp"

#include <algorithm>

namespace ebbing::test {
namespace {

const std::string secret = "zebrafinch";

/// Whether any file in the folder holds the secret, as it is or compressed.
bool holds_secret(const Scratch& folder) {
    return std::ranges::any_of(folder.files(), [&](const std::string& name) {
        const std::string bytes = folder.read(name);
        return text::contains(bytes, secret) || text::contains(zstd_frames_in(bytes), secret);
    });
}

struct Syncing : Learner {
    Scratch shared;
    Progress progress;

    Syncing() { import(numbered_pairs(2)); }

    Note add_secret() {
        const std::string picture =
            add_media(*collection, "\x89PNG " + secret, "a.png", NoteKind::basic);
        return add_note(*collection, {.front = "Password? " + picture, .back = secret});
    }

    SyncReport sync_of(Learner& learner, bool join = false) {
        return start_syncing(*learner.collection, shared.path, progress, join);
    }

    EraseReport erase_secret() {
        const Cards cards = find_cards(*collection, secret);
        bulk::apply(*collection, cards, bulk::Delete{});
        return erase_and_sync(*collection, cards, progress);
    }
};

TEST_CASE_METHOD(Syncing, "A folder with someone else's notes is joined only on purpose",
                 "[sync]") {
    Learner stranger;
    stranger.import("Q: Theirs?\nA: Yes");
    sync_of(stranger);
    const std::vector<std::string> before = shared.files();
    CHECK_THROWS_WITH(sync_of(*this), mentions("share no history"));
    CHECK(shared.files() == before);
    CHECK(notes().size() == 2);
    CHECK(sync_folder(*collection).empty());

    CHECK(sync_of(*this, true).received.added == 1);
    CHECK_THAT(describe(list_backups(folder.path).at(0)), mentions("2 notes"));
}

TEST_CASE_METHOD(Syncing, "What was undone is neither synced nor merged", "[sync]") {
    add_secret();
    undo(*collection);
    sync_of(*this);
    CHECK_FALSE(holds_secret(shared));
    Learner other;
    other.merge(*this);
    CHECK_FALSE(holds_secret(other.folder));

    redo(*collection);
    sync_of(*this);
    CHECK(holds_secret(shared));
    sync_of(other);
    CHECK(picture_of(*other.collection) == picture_of(*collection));
}

TEST_CASE_METHOD(Syncing, "An erased note leaves the file, the folder and the other copies",
                 "[sync]") {
    const Note note = add_secret();
    sync_of(*this);
    Learner other;
    sync_of(other);
    REQUIRE(holds_secret(shared));
    REQUIRE(holds_secret(other.folder));
    // Work done apart does not bring it back.
    Note edited = note;
    edited.front += " again";
    edit_note(*other.collection, edited);

    CHECK(erase_secret().notes == 1);
    CHECK_FALSE(holds_secret(folder));
    CHECK_FALSE(holds_secret(shared));
    CHECK(sync_of(other).received.erased == 1);
    sync_of(*this);
    for (const Scratch* place : {&folder, &shared, &other.folder}) {
        CHECK_FALSE(holds_secret(*place));
    }
    CHECK(picture_of(*other.collection) == picture_of(*collection));
    CHECK(notes().size() == 2);
}

TEST_CASE_METHOD(Syncing, "Erasing names the backups that still hold the note, and is never undone",
                 "[sync]") {
    make_backup(folder.path, collection->today(), BackupReason::manual, progress);
    add_secret();
    make_backup(folder.path, collection->today(), BackupReason::manual, progress);
    CHECK_THROWS_WITH(erase_notes(*collection, find_cards(*collection, secret), progress),
                      mentions("in the trash"));
    CHECK(erase_secret().backups == std::vector{2});
    delete_backup(folder.path, 2);
    CHECK_FALSE(holds_secret(folder));
    while (undo(*collection)) {
        REQUIRE(notes(secret).empty());
    }
}

TEST_CASE_METHOD(Syncing, "Importing an erased note again makes a new one", "[sync]") {
    const std::string text = "Q: Password?\nA: " + secret;
    import(text, "secret.md");
    const NoteId first = notes(secret).at(0).note.id;
    erase_secret();
    CHECK(import(text, "secret.md").added() == 1);
    CHECK(notes(secret).at(0).note.id != first);
}

TEST_CASE_METHOD(Syncing, "Erasing a note also erases an undone copy of it", "[sync]") {
    add_secret();
    sync_of(*this);
    undo(*collection);
    add_secret();
    erase_secret();
    CHECK_FALSE(holds_secret(folder));
    CHECK_FALSE(holds_secret(shared));
}

} // namespace
} // namespace ebbing::test
