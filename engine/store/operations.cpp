#include "store/operations.hpp"

namespace ebbing::store {
namespace {

std::optional<Operation> first_operation(Rows&& rows) {
    if (!rows.next()) {
        return std::nullopt;
    }
    return Operation{rows.get<OperationKey>(), rows.get<RecordId>(), rows.get<std::string>()};
}

} // namespace

Change begin_operation(Database& database, Random& random, Moment moment, std::string_view label,
                       const std::optional<RecordIds>& parents) {
    RecordIds follows;
    if (parents) {
        follows = *parents;
    } else if (const Operation latest = latest_operation(database); latest.key != OperationKey{}) {
        follows = {latest.id};
    }
    const auto key = database.insert<OperationKey>(
        "INSERT INTO operations (id, parents, time, label, undoable) VALUES (?,?,?,?,1)",
        {random.next(), follows, moment.time, label});
    return {database, random, key, moment};
}

void drop_if_empty(const Change& change) {
    // An id takes 8 bytes, so an operation whose `parents` is longer joins several.
    change.database.run(
        "DELETE FROM operations WHERE key = ?1 AND length(parents) <= 8 AND voids IS NULL AND NOT "
        "EXISTS (SELECT 1 FROM versions WHERE operation = ?1 UNION ALL SELECT 1 FROM log WHERE "
        "operation = ?1 UNION ALL SELECT 1 FROM properties WHERE operation = ?1 UNION ALL "
        "SELECT 1 FROM aliases WHERE operation = ?1 UNION ALL SELECT 1 FROM media WHERE "
        "operation = ?1 UNION ALL SELECT 1 FROM foundations WHERE operation = ?1 UNION ALL "
        "SELECT 1 FROM erasures WHERE operation = ?1)",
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

std::optional<Operation> last_undoable(const Database& database,
                                       std::optional<OperationKey> before) {
    return first_operation(
        database.query("SELECT key, id, label FROM operations INDEXED BY undoable_operations "
                       "WHERE undoable AND NOT voided "
                       "AND (?1 IS NULL OR key < ?1) ORDER BY key DESC",
                       {before}));
}

void void_operation(const Change& change, const Operation& operation) {
    change.database.run("UPDATE operations SET voids = ? WHERE key = ?",
                        {operation.id, change.operation});
    change.database.run("UPDATE operations SET voided = 1 WHERE key = ?", {operation.key});
}

void make_tentative(const Change& change) {
    change.database.run("UPDATE operations SET undoable = 0, voided = 1 WHERE key = ?",
                        {change.operation});
}

void push_redoable(Database& database, OperationKey undone) {
    database.run("INSERT INTO redo_stack (operation) VALUES (?)", {undone});
}

std::optional<Operation> last_redoable(const Database& database) {
    return first_operation(
        database.query("SELECT o.key, id, label FROM redo_stack r CROSS JOIN operations o ON o.key "
                       "= r.operation ORDER BY r.key DESC"));
}

void pop_redoable(Database& database) {
    database.run("DELETE FROM redo_stack WHERE key = (SELECT max(key) FROM redo_stack)");
}

void clear_redoable(Database& database) {
    database.run("DELETE FROM redo_stack WHERE key > 0");
}

void clear_redoable_after(const Change& change) {
    change.database.run(
        "DELETE FROM redo_stack WHERE (SELECT undoable FROM operations WHERE key = ?)",
        {change.operation});
}

} // namespace ebbing::store
