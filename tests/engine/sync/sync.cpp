#include "sync/sync.hpp"
#include "core/study/today.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"

#include <set>

namespace ebbing::test {
namespace {

namespace fs = std::filesystem;

SyncReport sync_through(Learner& learner, const Scratch& folder) {
    Progress progress;
    return start_syncing(*learner.collection, folder.path, progress);
}

std::set<fs::path> names_in(const Scratch& folder) {
    std::set<fs::path> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.path)) {
        names.insert(entry.path().filename());
    }
    return names;
}

TEST_CASE("A file that is half copied, or early, waits until it can be read", "[sync]") {
    Learner here;
    Learner there;
    const Scratch sent;
    const Scratch arrived;
    here.import(numbered_pairs(2));
    sync_through(here, sent);
    const std::string first = names_in(sent).begin()->string();
    here.answer(Grade::good);
    sync_through(here, sent);
    for (const std::string& name : sent.files()) {
        arrived.write(name, sent.read(name));
    }

    arrived.write(first, sent.read(first).substr(0, 100));
    CHECK(sync_through(there, arrived).waiting == 2);
    CHECK(there.notes().empty());
    arrived.write(first, sent.read(first));
    const SyncReport report = sync_through(there, arrived);
    CHECK(report.received.reviews == 1);
    CHECK(report.sent == 0);
    CHECK(picture_of(*there.collection) == picture_of(*here.collection));
}

TEST_CASE("A folder stays small, and heals when a file is lost", "[sync]") {
    Learner here;
    Learner there;
    const Scratch folder;
    here.import(numbered_pairs(40));
    for (int round = 0; round < 60; ++round) {
        Learner& learner = round % 2 == 0 ? here : there;
        sync_through(learner, folder);
        learner.now += Days{1};
        learner.answer(Grade::good);
        sync_through(learner, folder);
        REQUIRE(names_in(folder).size() <= 17);
    }
    fs::remove(folder.path / *names_in(folder).begin());
    sync_through(there, folder);
    Learner newcomer;
    CHECK(sync_through(newcomer, folder).received.reviews == 60);
}

TEST_CASE("The collection may not lie in the sync folder, and a folder that is gone is named",
          "[sync]") {
    Learner learner;
    Progress progress;
    CHECK_THROWS_WITH(sync_through(learner, learner.folder), mentions("holds the collection"));
    const Scratch stick;
    sync_through(learner, stick);
    fs::remove_all(stick.path);
    CHECK_THROWS_WITH(sync(*learner.collection, progress), mentions("is not there"));
}

} // namespace
} // namespace ebbing::test
