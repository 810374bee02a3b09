#pragma once

#include "api/app.hpp"
#include "core/history/undo.hpp"
#include "core/imports/import.hpp"
#include "core/notes/bulk.hpp"
#include "core/notes/notes.hpp"
#include "core/study/review.hpp"
#include "model/reports/copies.hpp"

#include <filesystem>
#include <string>

namespace ebbing::test {

/// A folder that lasts as long as this does.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const std::filesystem::path& name) const;
    /// The names of the files in it, at any depth, in order.
    [[nodiscard]] std::vector<std::string> files() const;

    std::filesystem::path path;
};

[[nodiscard]] importing::Reading read(std::string_view bytes,
                                      const std::filesystem::path& name = "notes.txt",
                                      const importing::ReadOptions& options = {});

/// A note on one line: "front|back", or "front|*right|wrong|back" for a choice; then "!code" for
/// each problem.
[[nodiscard]] std::string sketch(const Note& note);
using Sketches = std::vector<std::string>;
[[nodiscard]] Sketches sketches(std::string_view bytes, const std::string& name = "notes.txt",
                                const importing::ReadOptions& options = {});

/// A collection on disk, with a clock that the test sets.
class Learner {
public:
    explicit Learner(const std::string& zone = "UTC");

    ImportReport import(std::string_view text, const std::filesystem::path& name = "notes.md");
    /// Imports a file from disk, so that its path counts.
    ImportReport import_file(const std::filesystem::path& file);
    /// The sketch of each note, in the order in which they were added.
    [[nodiscard]] Sketches sketched() const;
    [[nodiscard]] std::vector<ListedNote> notes(std::string_view query = "") const;
    [[nodiscard]] Card card(std::size_t note = 0, std::size_t index = 0) const;
    /// Answers the card that is next.
    Card answer(Grade grade);
    void set_time(std::string_view iso);
    void restart();
    /// With this learner's clock, and ids that no other has.
    [[nodiscard]] Surroundings surroundings();
    /// Returns an App on this learner's file, with the same clock.
    [[nodiscard]] App app();
    /// Replaces the collection's file with the other's, as `cp` would.
    void copy_from(const Learner& other);
    MergeReport merge(const Learner& other);

    Scratch folder;
    Instant now;
    std::unique_ptr<Collection> collection;

private:
    TimeZone zone_;
};

/// "Q: Question 1?", "A: Answer 1" and so on.
[[nodiscard]] std::string numbered_pairs(int count);

} // namespace ebbing::test
