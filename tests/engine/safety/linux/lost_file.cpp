#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {
namespace {

// Windows lets nobody remove a file that is open, or copy over it.
TEST_CASE("An answer is refused, not lost, once the file has gone or been copied over",
          "[safety]") {
    Learner learner;
    learner.import(numbered_pairs(3));
    const CardKey card = learner.card().key;
    Learner other;
    other.copy_from(learner);
    other.answer(Grade::easy);
    other.collection.reset();
    learner.collection->checkpoint();
    const std::filesystem::path file = learner.folder.path / Collection::file_name;
    if (GENERATE(false, true)) {
        std::filesystem::remove_all(learner.folder.path);
    } else {
        std::filesystem::copy(other.folder.path / Collection::file_name, file,
                              std::filesystem::copy_options::overwrite_existing);
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) +
                                                   std::chrono::seconds{1});
    }
    CHECK_THROWS_AS(answer_card(*learner.collection, card, {Grade::good}), Unsaved);
}

} // namespace
} // namespace ebbing::test
