#include "store/operations.hpp"

namespace ebbing::store {
namespace {

std::optional<Operation> first_operation(Rows&& rows) {
    return rows.next() ? std::optional(Operation{rows.get<OperationKey>(), rows.get<RecordId>(),
                                                 rows.get<std::string>()})
                       : std::nullopt;
}

} // namespace

Change begin_operation(Database& database, Random& random, Instant time, std::string_view label,
                       const std::optional<RecordIds>& parents) {
    const Operation latest = latest_operation(database);
    return {database, random,
            database.insert<OperationKey>(
                "INSERT INTO operations (id, parents, time, label, undoable) VALUES (?,?,?,?,1)",
                {random.next(),
                 parents.value_or(RecordIds(latest.key == OperationKey{} ? 0 : 1, latest.id)), time,
                 label})};
}

void drop_if_empty(const Change& change) {
    change.database.run(
        "DELETE FROM operations WHERE key = ?1 AND length(parents) <= 8 AND voids IS NULL AND NOT "
        "EXISTS (SELECT 1 FROM versions WHERE operation = ?1 UNION ALL SELECT 1 FROM log WHERE "
        "operation = ?1 UNION ALL SELECT 1 FROM properties WHERE operation = ?1 UNION ALL "
        "SELECT 1 FROM aliases WHERE operation = ?1 UNION ALL SELECT 1 FROM media WHERE "
        "operation = ?1)",
        {change.operation});
}

void relabel(const Change& change, std::string_view label) {
    change.database.run("UPDATE operations SET label = ? WHERE key = ?", {label, change.operation});
}

void hide_from_undo(const Change& change) {
    change.database.run("UPDATE operations SET undoable = 0 WHERE key = ?", {change.operation});
}

Operation latest_operation(const Database& database) {
    return first_operation(
               database.query("SELECT key, id, label FROM operations ORDER BY key DESC"))
        .value_or(Operation{});
}

std::optional<OperationKey> find_operation(const Database& database, RecordId id) {
    return database.find<OperationKey>("SELECT key FROM operations WHERE id = ?", {id});
}

std::optional<Operation> last_undoable(const Database& database, std::optional<OperationKey> open) {
    return first_operation(
        database.query("SELECT key, id, label FROM operations INDEXED BY undoable_operations "
                       "WHERE undoable AND NOT voided "
                       "AND key IS NOT ? ORDER BY key DESC",
                       {open}));
}

void void_operation(const Change& change, const Operation& operation) {
    change.database.run("UPDATE operations SET voids = ? WHERE key = ?",
                        {operation.id, change.operation});
    change.database.run("UPDATE operations SET voided = 1 WHERE key = ?", {operation.key});
}

} // namespace ebbing::store
