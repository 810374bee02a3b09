#pragma once

#include "base/random.hpp"
#include "model/ids.hpp"
#include "store/sqlite/database.hpp"

#include <optional>
#include <string>

/// Operations are only ever added, each after those that it names as parents. The last in a file
/// descends from all the others, so its id stands for all that the file holds.
namespace ebbing::store {

/// Holds a time, with the study day that it falls in.
struct Moment {
    Instant time;
    Day day;
};

/// A Change is an open operation. Every row that records a change is written through one, and names
/// it.
struct Change {
    Database& database;
    Random& random;
    OperationKey operation;
    Moment moment;

    [[nodiscard]] RecordId new_id() const { return static_cast<RecordId>(random.next()); }
};

struct Operation {
    OperationKey key{};
    RecordId id{};
    std::string label;
    bool operator==(const Operation&) const = default;
};

/// Opens an operation, which by default follows the latest one. Call it inside a writing
/// transaction.
[[nodiscard]] Change begin_operation(Database& database, Random& random, Moment moment,
                                     std::string_view label,
                                     const std::optional<RecordIds>& parents = {});
/// Takes back the open operation if no row names it, and it joins and voids nothing.
void drop_if_empty(const Change& change);

void relabel(const Change& change, std::string_view label);
/// Makes undo pass over an operation that changes nothing the user can see.
void hide_from_undo(const Change& change);

/// Returns the latest operation, or a blank one if the collection has none.
[[nodiscard]] Operation latest_operation(const Database& database);
[[nodiscard]] std::optional<OperationKey> find_operation(const Database& database, RecordId id);
/// Returns the operation that undo would take back, or the last such before another.
[[nodiscard]] std::optional<Operation> last_undoable(const Database& database,
                                                     std::optional<OperationKey> before = {});

/// Makes `change` void an operation, for good. Its rows stay; what they changed must be recomputed.
void void_operation(const Change& change, const Operation& operation);

/// Makes the open operation count as undone from the start. What it writes can be shown here, but
/// is never sent to another copy.
void make_tentative(const Change& change);

// The operations that this copy has undone and may redo form a stack.

void push_redoable(Database& database, OperationKey undone);
[[nodiscard]] std::optional<Operation> last_redoable(const Database& database);
void pop_redoable(Database& database);
void clear_redoable(Database& database);
/// Empties the stack if the open operation is one that undo could take back.
void clear_redoable_after(const Change& change);

} // namespace ebbing::store
