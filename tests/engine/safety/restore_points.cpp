#include "core/study/today.hpp"
#include "safety/erasing.hpp"
#include "safety/recovery.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {
namespace {

/// A learner who is about to merge a copy that has one more note, and an answer.
struct BeforeMerge : Learner {
    Learner other;
    Progress progress;
    std::string before;

    BeforeMerge() {
        import(numbered_pairs(3));
        other.copy_from(*this);
        answer(Grade::good);
        other.import("Q: Theirs?\nA: Yes", "theirs.md");
        other.answer(Grade::easy);
        before = picture_of(*collection);
    }

    Recovery restore(int number) {
        const Recovery recovery = restore_backup(folder.path, number, surroundings(), progress);
        restart();
        return recovery;
    }
};

TEST_CASE_METHOD(BeforeMerge, "A merge is taken back by its restore point, and that by a backup",
                 "[safety]") {
    const RecordId revision = collection->revision();
    merge(other);
    const Backup point = list_backups(folder.path).at(0);
    CHECK(point.is_restore_point);
    CHECK_THAT(describe(point), mentions("before a merge: 3 notes, 1 answer"));
    answer(Grade::hard);
    const std::string after = picture_of(*collection);

    const Recovery recovery = restore(point.number);
    CHECK(picture_of(*collection) == before);
    CHECK(collection->revision() == revision);
    CHECK(next_undo(*collection)->is_answer);
    restore(recovery.replaced->number);
    CHECK(picture_of(*collection) == after);
}

TEST_CASE_METHOD(BeforeMerge,
                 "A restore point is reached through a backup that is about to be rotated away",
                 "[safety]") {
    const int early =
        make_backup(folder.path, collection->today(), BackupReason::daily, progress)->number;
    answer(Grade::hard);
    const std::string at_point = picture_of(*collection);
    merge(other);
    const int point = list_backups(folder.path).at(0).number;
    for (int i = 0; i < 3; ++i) {
        restore(early);
    }
    restore(point);
    CHECK(picture_of(*collection) == at_point);
}

TEST_CASE_METHOD(BeforeMerge, "Taking a merge back destroys none of the other copy's work",
                 "[safety]") {
    merge(other);
    restore(1);
    other.merge(*this);
    CHECK(other.notes().size() == 4);
    CHECK(overview_of(*other.collection).answers == 2);
    merge(other);
    CHECK(picture_of(*collection) == picture_of(*other.collection));
}

TEST_CASE_METHOD(BeforeMerge, "A restore point brings back what was undone after it", "[safety]") {
    merge(other);
    undo(*collection);
    restore(1);
    CHECK(picture_of(*collection) == before);
}

TEST_CASE_METHOD(BeforeMerge, "A note that was erased after a restore point stays erased",
                 "[safety]") {
    merge(other);
    const Cards cards = find_cards(*collection, "\"Question 2\"");
    bulk::apply(*collection, cards, bulk::Delete{});
    CHECK(erase_notes(*collection, cards, progress).backups.empty());
    restore(1);
    CHECK(notes().size() == 2);
    other.merge(*this);
    CHECK(other.notes("\"Question 2\"").empty());
}

TEST_CASE_METHOD(BeforeMerge,
                 "A damaged collection goes back to a restore point through a later backup",
                 "[safety]") {
    merge(other);
    const bool has_backup = GENERATE(false, true);
    if (has_backup) {
        make_backup(folder.path, collection->today(), BackupReason::daily, progress);
    }
    collection.reset();
    folder.write(Collection::file_name, std::string(5000, 'x'));
    if (has_backup) {
        restore(1);
        CHECK(picture_of(*collection) == before);
    } else {
        CHECK_THROWS_WITH(restore(1), mentions("no sound copy"));
    }
}

TEST_CASE_METHOD(BeforeMerge, "A merge that brings nothing leaves no restore point", "[safety]") {
    merge(other);
    merge(other);
    CHECK(list_backups(folder.path).size() == 1);
}

} // namespace
} // namespace ebbing::test
