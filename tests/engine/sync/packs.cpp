#include "safety/backups.hpp"
#include "safety/recovery.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"
#include "sync/carrying.hpp"

namespace ebbing::test {
namespace {

/// Writes a pack, and returns its path.
std::filesystem::path packed(Learner& learner, const std::string& name, bool all = false) {
    Progress progress;
    write_carried_pack(*learner.collection, learner.folder.path / name, all, progress);
    return learner.folder.path / name;
}

MergeReport take(Learner& learner, const std::filesystem::path& pack, bool join = false) {
    Progress progress;
    return merge_pack(*learner.collection, pack, join, progress);
}

TEST_CASE("A pack is small once two copies know each other", "[sync]") {
    Learner desk;
    Learner phone;
    desk.import(numbered_pairs(300));
    if (GENERATE(false, true)) {
        // A copy of the file starts with the same name.
        packed(desk, "earlier");
        phone.copy_from(desk);
    }
    const std::filesystem::path first = packed(desk, "first");
    take(phone, first);
    phone.answer(Grade::good);
    take(desk, packed(phone, "reply"));
    desk.answer(Grade::easy);
    const std::filesystem::path second = packed(desk, "second");
    CHECK(file_size(second) * 10 < file_size(first));
    take(phone, second);
    CHECK(picture_of(*phone.collection) == picture_of(*desk.collection));

    Learner stranger;
    CHECK_THROWS_WITH(take(stranger, second), mentions("changes that this copy lacks"));
    CHECK(stranger.notes().empty());
    take(stranger, packed(desk, "whole", true));
    CHECK(picture_of(*stranger.collection) == picture_of(*desk.collection));
}

TEST_CASE("Packs that are lost, repeated or late lose nothing", "[sync]") {
    Random random(GENERATE(1, 2, 3));
    std::array<Learner, 2> copies;
    copies[0].import(numbered_pairs(40));
    std::array<std::vector<std::filesystem::path>, 2> sent;
    take(copies[1], packed(copies[0], "first"));
    for (int step = 0; step < 16; ++step) {
        const std::size_t one = random.below(2);
        copies.at(one).now += std::chrono::minutes{1};
        copies.at(one).answer(Grade::good);
        sent.at(one).push_back(packed(copies.at(one), std::to_string(step)));
        if (const auto& theirs = sent.at(1 - one); !theirs.empty()) {
            take(copies.at(one), theirs[random.below(theirs.size())]);
        }
    }
    take(copies[1], packed(copies[0], "last"));
    take(copies[0], packed(copies[1], "last"));
    CHECK(picture_of(*copies[0].collection) == picture_of(*copies[1].collection));
    CHECK(copies[0].app().overview().answers == 16);
}

TEST_CASE("A stranger's pack is taken only when asked, and is forgotten when taken back",
          "[sync]") {
    Learner desk;
    Learner phone;
    Learner stranger;
    desk.import(numbered_pairs(3));
    take(phone, packed(desk, "first"));
    take(desk, packed(phone, "first"));
    stranger.import("Q: Theirs?\nA: Yes", "theirs.md");
    CHECK_THROWS_WITH(take(desk, packed(stranger, "wrong")), mentions("share no history"));
    CHECK(desk.notes().size() == 3);
    CHECK(take(desk, packed(stranger, "wrong"), true).added == 1);

    Progress progress;
    restore_backup(desk.folder.path, list_backups(desk.folder.path).at(0).number,
                   desk.surroundings(), progress);
    desk.restart();
    desk.answer(Grade::good);
    CHECK_FALSE(
        write_carried_pack(*desk.collection, desk.folder.path / "next", false, progress).is_whole);
}

TEST_CASE("A copy that went back to a backup gets its answers again from a pack", "[sync]") {
    Learner desk;
    Learner phone;
    Progress progress;
    desk.import(numbered_pairs(3));
    const int backup =
        make_backup(desk.folder.path, desk.collection->today(), BackupReason::manual, progress)
            ->number;
    desk.answer(Grade::good);
    take(phone, packed(desk, "first"));
    restore_backup(desk.folder.path, backup, desk.surroundings(), progress);
    desk.restart();
    take(phone, packed(desk, "second"));
    CHECK(take(desk, packed(phone, "back")).reviews == 1);
}

TEST_CASE("A damaged pack changes nothing, and a pack replaces no other kind of file", "[sync]") {
    Learner desk;
    desk.import(numbered_pairs(20));
    desk.folder.write("notes.md", "Precious");
    CHECK_THROWS_WITH(packed(desk, "notes.md"), mentions("another kind"));
    packed(desk, "whole");
    const std::string bytes = desk.folder.read("whole");
    constexpr std::size_t head_at = 24;
    Learner phone;
    for (const std::size_t at : {head_at, bytes.size() / 2, bytes.size() - 1}) {
        std::string damaged = bytes;
        damaged[at] ^= 1;
        CHECK_THROWS_WITH(take(phone, phone.folder.write("a", damaged)), mentions("not merged"));
        CHECK_THROWS_WITH(take(phone, phone.folder.write("a", bytes.substr(0, at))),
                          mentions("not merged"));
    }
    CHECK(phone.notes().empty());
}

} // namespace

} // namespace ebbing::test
