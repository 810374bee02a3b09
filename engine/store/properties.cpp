#include "store/properties.hpp"

#include "model/deck.hpp"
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

void choose_value(Database& database, std::string_view owner, std::string_view name,
                  std::int64_t key) {
    database.run("UPDATE properties SET current = key = ?3 WHERE owner = ?1 AND name = ?2 AND "
                 "(current OR key = ?3)",
                 {owner, name, key});
}

} // namespace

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

void settle_properties(Database& database, std::string_view owner) {
    for (const std::string& name : database.list<std::string>(
             "SELECT DISTINCT name FROM properties WHERE owner = ?", {owner})) {
        const std::vector<PropertyValue> values = values_of(database, owner, name);
        const Lineage::Places heads = Lineage::of(values).heads();
        choose_value(database, owner, name, heads.empty() ? 0 : values[heads.back()].key);
    }
}

std::string deck_id(const Database& database, DeckKey deck) {
    return database.find<std::string>("SELECT id FROM decks WHERE key = ?", {deck}).value();
}

std::string last_deck_name(const Database& database, DeckKey deck) {
    return database
        .find<std::string>("SELECT value FROM decks d JOIN properties p ON owner = d.id WHERE "
                           "d.key = ? AND name = 'name' ORDER BY current DESC, p.id",
                           {deck})
        .value_or(std::string(default_deck));
}

std::vector<DeckRecord> load_decks(const Database& database) {
    std::vector<DeckRecord> decks;
    Rows rows = database.query("SELECT key, id FROM decks WHERE same_as IS NULL ORDER BY key");
    while (rows.next()) {
        DeckRecord deck{rows.get<DeckKey>(), rows.get<std::string>()};
        deck.properties = properties_of(database, deck.id);
        if (auto name = deck.properties.extract("name");
            name && !deck.properties.contains(deleted_deck)) {
            deck.name = std::move(name.mapped());
            decks.push_back(std::move(deck));
        }
    }
    return decks;
}

Properties properties_of_deck(const Database& database, std::string_view name) {
    for (const std::string& owner : database.list<std::string>(
             "SELECT owner FROM properties WHERE current AND name = 'name' AND value = ?",
             {name})) {
        if (Properties properties = properties_of(database, owner);
            !properties.contains(deleted_deck)) {
            return properties;
        }
    }
    return {};
}

DeckKey claim_deck(const Change& change, const std::string& name) {
    std::optional<DeckKey> key;
    std::string id;
    if (Rows row =
            change.database.query("SELECT d.key, d.id, (SELECT value FROM properties WHERE owner = "
                                  "d.id AND name = 'deleted' AND current) AS deleted "
                                  "FROM properties p JOIN decks d ON d.id = p.owner WHERE current "
                                  "AND name = 'name' AND value = ? ORDER BY deleted",
                                  {name});
        row.next()) {
        key = row.get<DeckKey>();
        id = row.get<std::string>();
        if (!row.maybe<std::string>()) {
            return *key;
        }
    }
    if (const std::string parent = parent_deck(name); !parent.empty()) {
        std::ignore = claim_deck(change, parent);
    }
    if (!key) {
        id = change.random.token();
        key = change.database.insert<DeckKey>("INSERT INTO decks (id) VALUES (?)", {id});
    }
    set_property(change, id, "name", name);
    set_property(change, id, deleted_deck, std::nullopt);
    return *key;
}

std::string load_preference(const Database& database, std::string_view name) {
    return database.find<std::string>("SELECT value FROM preferences WHERE name = ?", {name})
        .value_or("");
}

void save_preference(Database& database, std::string_view name, std::string_view value) {
    if (load_preference(database, name) != value) {
        Transaction transaction(database, Transaction::Kind::writing);
        database.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", {name, value});
        transaction.commit();
    }
}

} // namespace ebbing::store
