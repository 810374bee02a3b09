#pragma once

#include "model/ids.hpp"
#include "model/time.hpp"

#include <map>
#include <vector>

namespace ebbing {

/// Where a log entry, or a version of a note or of a setting, stands among the others.
struct Descent {
    RecordId id{};
    /// The latest that its writer knew of. Several, if it came after a merge.
    RecordIds parents;
    Instant time;
    /// It has not been undone.
    bool is_live = true;
};

/// The family tree of one card's entries, or one note's versions. Every answer is the same in each
/// copy that has the same records, in whatever order they reached it.
class Lineage {
public:
    /// Indexes into the records.
    using Places = std::vector<std::size_t>;
    /// A flag for each record.
    using Set = std::vector<bool>;

    /// Throws Damaged if a record descends from itself.
    explicit Lineage(std::vector<Descent> records);

    /// Of records that each have a `descent`.
    template <typename Record>
    [[nodiscard]] static Lineage of(const std::vector<Record>& records) {
        std::vector<Descent> descents;
        descents.reserve(records.size());
        for (const Record& record : records) {
            descents.push_back(record.descent);
        }
        return Lineage(std::move(descents));
    }

    /// Parents before their children, and otherwise by time. An id that is there twice comes once.
    [[nodiscard]] const Places& order() const { return order_; }
    /// Ids that are not here are left out.
    [[nodiscard]] Places places_of(const RecordIds& ids) const;
    [[nodiscard]] RecordIds ids_of(const Places& places) const;

    /// These, and all that they descend from.
    [[nodiscard]] Set ancestry(const Places& places) const;
    /// What each of these descends from, or is.
    [[nodiscard]] Set shared_ancestry(const Places& places) const;
    /// The live records from which no other live one descends, in order.
    [[nodiscard]] Places heads() const;
    [[nodiscard]] Places heads(const Set& among) const;

private:
    std::vector<Descent> records_;
    std::map<RecordId, std::size_t> places_;
    std::vector<Places> parents_;
    Places order_;
};

} // namespace ebbing
