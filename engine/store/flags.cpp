#include "store/flags.hpp"

#include "store/cards.hpp"
#include "store/properties.hpp"

namespace ebbing::store {

// A flag's owner is "flag " and a note's id, and its name is the card's ordinal. A note that was
// fused with another has several ids, and the flag that was set last counts.

std::optional<StoredFlag> load_flag(const Database& database, CardKey card) {
    Rows row = database.query(R"sql(
        SELECT p.value, o.time FROM cards c
        CROSS JOIN notes n ON n.key = c.note OR n.same_as = c.note
        CROSS JOIN properties p ON p.owner = 'flag ' || n.id AND p.name = CAST(c.ordinal AS TEXT)
        CROSS JOIN operations o ON o.key = p.operation
        WHERE c.key = ? AND p.current ORDER BY o.time DESC, p.key DESC
    )sql",
                              {card});
    if (!row.next()) {
        return std::nullopt;
    }
    return StoredFlag{from_name<Flag>(row.view()).value_or(Flag::none), row.get<Instant>()};
}

Flag flag_of(const Database& database, CardKey card) {
    return load_flag(database, card).value_or(StoredFlag{}).flag;
}

void set_flag(const Change& change, CardKey card, Flag flag) {
    const CardId id = load_card(change.database, card).id;
    set_property(change, std::string(flag_owner_prefix) + id.note.value, std::to_string(id.ordinal),
                 std::string(name_of(flag)));
}

std::map<CardKey, Flag> all_flags(const Database& database) {
    Rows rows = database.query(R"sql(
        SELECT c.key, p.value FROM properties p
        CROSS JOIN notes n ON n.id = substr(p.owner, 6)
        CROSS JOIN cards c ON c.note = coalesce(n.same_as, n.key)
            AND c.ordinal = CAST(p.name AS INTEGER)
        CROSS JOIN operations o ON o.key = p.operation
        WHERE p.owner GLOB 'flag *' AND p.current ORDER BY o.time, p.key
    )sql");
    std::map<CardKey, Flag> flags;
    while (rows.next()) {
        const auto card = rows.get<CardKey>();
        flags[card] = from_name<Flag>(rows.view()).value_or(Flag::none);
    }
    return flags;
}

bool is_flagging(const Database& database, OperationKey operation) {
    return database.count("SELECT count(*) = 1 AND min(owner) GLOB 'flag *' "
                          "AND NOT EXISTS (SELECT 1 FROM versions WHERE operation = ?1) "
                          "AND NOT EXISTS (SELECT 1 FROM log WHERE operation = ?1) "
                          "FROM properties WHERE operation = ?1",
                          {operation}) > 0;
}

} // namespace ebbing::store
