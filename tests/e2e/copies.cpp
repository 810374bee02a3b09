#include "e2e/desktop.hpp"

namespace ebbing::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("Two processes answer at once, and every answer counts", "[commands]") {
    const User user;
    user.json({"import", "-"}, numbered_pairs(20));
    const std::string card = user.json({"list"})[0]["cards"][0]["id"];
    const Command loop{"sh", "-c",
                       R"(for i in $(seq 15); do "$0" answer "$1" again || exit 1; done)", program,
                       card};
    Process one(loop, user.environment);
    Process other(loop, user.environment);
    CHECK(one.finish().exit + other.finish().exit == 0);
    CHECK(user.json({"stats"})["reviews"] == 30);
}

TEST_CASE("Copies are merged, synced, restored and recovered from the command line", "[commands]") {
    const User user;
    const User other;
    user.json({"import", "-"}, numbered_pairs(2));
    other.json({"import", "-"}, numbered_pairs(3));
    CHECK(user.json({"merge", other.folder.path / "data"})["added"] == 1);
    CHECK_THAT(user.run({"merge", user.folder.write("junk", "junk")}).errors,
               mentions("was not merged"));
    user.json({"sync", user.folder.path / "stick"});
    other.json({"sync", user.folder.path / "stick"});
    other.run({"review"}, " \n3\nq\n");
    CHECK(user.json({"sync"})["received"]["reviews"] == 1);
    CHECK(user.json({"backups"})[0]["reason"] == "merge");
    CHECK(user.json({"backups", "restore", "1"})["notes"] == 2);
    user.folder.write("data/collection.ebbing", "");
    CHECK_THAT(user.run({"stats"}).errors, mentions("ebbing recover"));
    CHECK(user.json({"recover"})["reviews"] == 1);
}

TEST_CASE("A large collection is backed up by a detached child, which never remakes its folder",
          "[commands]") {
    const User user;
    const fs::path data = user.folder.path / "data";
    user.json({"import", user.folder.write("many.txt", numbered_pairs(15'000))});
    REQUIRE(fs::file_size(data / "collection.ebbing") > 4'000'000);
    CHECK(eventually(
        [&] { return user.json({"backups"}).size() == 1 && !fs::exists(data / "backup.lock"); }));
    fs::remove_all(data);
    CHECK(user.run({"upkeep"}).exit == 0);
    CHECK_FALSE(fs::exists(data));
}

TEST_CASE("The window says when its folder has gone, and goes on when it is back", "[window]") {
    Desktop user;
    const fs::path data = user.folder.path / "data";
    user.json({"import", "-"}, numbered_pairs(3));
    user.start("Today: 0 due, 3 new");
    user.xdotool("key --delay 4 Return space 3");
    REQUIRE(eventually([&] { return user.json({"stats"})["reviews"] == 1; }));
    fs::rename(data, user.folder.path / "pulled");
    user.press("space 3", "Cannot save");
    fs::copy(user.folder.path / "pulled", user.folder.path / "plugged",
             fs::copy_options::recursive);
    fs::rename(user.folder.path / "plugged", data);
    user.expect("Today: 0 due, 2 new");
}

TEST_CASE("The window syncs at its start and its end, merges, restores and recovers", "[window]") {
    Desktop user;
    const User other;
    const fs::path stick = user.folder.path / "stick";
    user.json({"sync", stick});
    other.json({"import", "-"}, numbered_pairs(2));
    other.json({"sync", stick});
    user.start("Today: 0 due, 2 new");
    REQUIRE(eventually([&] { return user.json({"backups"}).size() == 1; }));
    user.press("ctrl+0", "Copies: 1 backup, syncing");
    user.press("b", "Copies: 2 backups, syncing");
    user.press("r", "Copies: 3 backups, syncing");
    user.press("ctrl+1", "Today: 0 due, 2 new");
    user.xdotool("key --delay 4 Return space 3 ctrl+q");
    user.window->finish();
    CHECK(other.json({"sync"})["received"]["reviews"] == 1);
    user.folder.write("data/collection.ebbing", std::string(5000, 'x'));
    user.start("Damaged collection");
    user.press("Return", "Today: 0 due, 1 new");
}

} // namespace
} // namespace ebbing::test
