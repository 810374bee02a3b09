#include "store/properties.hpp"

#include "store/schedule_columns.hpp"

namespace ebbing::store {

namespace {

struct PropertyValue {
    std::int64_t key = 0;
    Descent descent;
};

std::vector<PropertyValue> values_of(const Database& database, std::string_view owner,
                                     std::string_view name) {
    std::vector<PropertyValue> values;
    Rows rows =
        database.query("SELECT p.key, p.id, p.parents, time, NOT voided FROM properties p JOIN "
                       "operations o ON o.key = p.operation WHERE owner = ? AND name = ?",
                       {owner, name});
    while (rows.next()) {
        values.push_back({rows.get<std::int64_t>(), read_descent(rows)});
    }
    return values;
}

/// Makes the value with this key the only current one of its property. Key 0 leaves none current.
void choose_value(Database& database, std::string_view owner, std::string_view name,
                  std::int64_t key) {
    database.run("UPDATE properties SET current = key = ?3 WHERE owner = ?1 AND name = ?2 AND "
                 "(current OR key = ?3)",
                 {owner, name, key});
}

} // namespace

bool is_deck_id(std::string_view owner) {
    return owner != whole_collection && owner != owner_of_searches &&
           !owner.starts_with(flag_owner_prefix);
}

Properties properties_of(const Database& database, std::string_view owner) {
    Properties properties;
    Rows rows = database.query(
        "SELECT name, value FROM properties WHERE owner = ? AND current AND value IS NOT NULL",
        {owner});
    while (rows.next()) {
        auto name = rows.get<std::string>();
        properties.emplace(std::move(name), rows.get<std::string>());
    }
    return properties;
}

void set_property(const Change& change, std::string_view owner, std::string_view name,
                  const std::optional<std::string>& value) {
    Database& database = change.database;
    if (database.find<std::string>(
            "SELECT value FROM properties WHERE owner = ? AND name = ? AND current",
            {owner, name}) == value) {
        return;
    }
    const Lineage lineage = Lineage::of(values_of(database, owner, name));
    database.run(
        "INSERT INTO properties (id, operation, parents, owner, name, value, current) "
        "VALUES (?, ?, ?, ?, ?, ?, 0)",
        {change.new_id(), change.operation, lineage.ids_of(lineage.heads()), owner, name, value});
    choose_value(database, owner, name, database.last_row());
}

void recompute_properties(Database& database, std::string_view owner) {
    for (const std::string& name : database.list<std::string>(
             "SELECT DISTINCT name FROM properties WHERE owner = ?", {owner})) {
        const std::vector<PropertyValue> values = values_of(database, owner, name);
        const Lineage::Places heads = Lineage::of(values).heads();
        choose_value(database, owner, name, heads.empty() ? 0 : values[heads.back()].key);
    }
}

} // namespace ebbing::store
