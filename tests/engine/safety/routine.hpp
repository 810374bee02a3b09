#pragma once

#include "base/text.hpp"
#include "core/notes/check.hpp"
#include "safety/erasing.hpp"
#include "store/file/open.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"
#include "sync/merge.hpp"

#include <fmt/format.h>

namespace ebbing::test {

/// One of each kind of change, which give the same result on every run.
class Routine {
public:
    static constexpr auto steps =
        std::to_array<std::string_view>({"review", "review", "import", "review", "merge", "undo",
                                         "redo", "review", "delete", "erase", "migration"});

    Routine() {
        start_.import(numbered_pairs(5));
        other_.copy_from(start_);
        other_.import(numbered_pairs(20), "more.md");
        other_.answer(Grade::easy);
        start_.collection.reset();
        other_.collection.reset();
        for (std::size_t count = 0; count <= steps.size(); ++count) {
            const Scratch folder;
            run(prepared(folder), [] {}, count);
            states_.push_back(state_of(folder.path));
        }
    }

    [[nodiscard]] const std::filesystem::path& prepared(const Scratch& folder) const {
        folder.write(Collection::file_name, start_.folder.read(Collection::file_name));
        return folder.path;
    }

    void run(const std::filesystem::path& folder, const std::function<void()>& acknowledge,
             std::size_t count = steps.size()) const {
        std::optional<Collection> collection(std::in_place, folder, Collection::Access::write,
                                             world());
        Progress progress;
        for (const std::string_view step : std::span(steps).first(count)) {
            if (step == "review") {
                answer_card(*collection, next_prompt(*collection, "")->card.key, {Grade::good});
            } else if (step == "import") {
                import_notes(*collection, {{read(numbered_pairs(40))}}, progress);
            } else if (step == "merge") {
                collection->checkpoint();
                merge_from(*collection, other_.folder.path, progress);
            } else if (step == "undo") {
                undo(*collection);
            } else if (step == "redo") {
                redo(*collection);
            } else if (step == "delete") {
                bulk::apply(*collection, find_cards(*collection, "is:review"), bulk::Delete{});
            } else if (step == "erase") {
                erase_notes(*collection, find_cards(*collection, "is:deleted"), progress);
            } else {
                collection.reset();
                std::vector later(store::migrations().begin(), store::migrations().end());
                later.emplace_back("CREATE TABLE later AS SELECT * FROM versions");
                std::ignore = store::open(folder / Collection::file_name, {.steps = later});
            }
            acknowledge();
        }
    }

    /// All that was acknowledged is there, and the step under way is whole or absent.
    void check(const std::filesystem::path& folder, std::size_t acknowledged) const {
        INFO("after " << acknowledged << " steps");
        const std::string state = state_of(folder);
        if (state != states_.at(std::min(acknowledged + 1, steps.size()))) {
            REQUIRE(state == states_.at(acknowledged));
        }
    }

private:
    [[nodiscard]] Surroundings world() const {
        return {[now = start_.now] { return now; }, TimeZone::utc(), Random(7)};
    }

    [[nodiscard]] std::string state_of(const std::filesystem::path& folder) const {
        try {
            const Collection collection(folder, Collection::Access::existing, world());
            REQUIRE(store::faults_of(collection.database()).empty());
            return picture_of(collection);
        } catch (const Error& error) {
            REQUIRE_THAT(error.what(), mentions("newer Ebbing"));
            const store::Database later(folder / Collection::file_name,
                                        store::Database::Mode::read_write);
            REQUIRE(store::faults_of(later).empty());
            return fmt::format("migrated: {} {}", later.count("SELECT count(*) FROM later"),
                               later.count("SELECT count(*) FROM log"));
        }
    }

    Learner start_;
    Learner other_;
    std::vector<std::string> states_;
};

} // namespace ebbing::test
