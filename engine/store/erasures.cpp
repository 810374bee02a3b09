#include "store/erasures.hpp"

#include "store/anki_notes.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"
#include "store/notes.hpp"
#include "store/preferences.hpp"

namespace ebbing::store {
namespace {

/// This preference is set while the file may hold traces of dropped rows.
constexpr std::string_view scrubbing_due = "needs-scrubbing";

void drop_history(Database& database, NoteKey note) {
    for (const CardKey card : all_cards_of(database, note)) {
        // Voiding the answers first takes them out of the tallies.
        database.run("UPDATE log SET voided = 1 WHERE card = ? AND NOT voided", {card});
        database.run("DELETE FROM log WHERE card = ?", {card});
        database.run("DELETE FROM mock_questions WHERE card = ?", {card});
        save_standing(database, card, {}, {});
    }
}

void drop_text(Database& database, NoteKey note) {
    for (const VersionKey version : all_versions(database, note)) {
        database.run("DELETE FROM options WHERE version = ?", {version});
        database.run("DELETE FROM problems WHERE version = ?", {version});
        database.run("DELETE FROM anki_notes WHERE version = ?", {version});
        database.run("DELETE FROM card_decks WHERE version = ?", {version});
    }
    database.run(
        "UPDATE versions SET role = 'erased', tags = '', front = '', back = '' WHERE note = ?",
        {note});
    database.run("DELETE FROM passages WHERE note = ?", {note});
}

/// An operation that has nothing left to show loses its label, which may name a file, and is no
/// longer an undo step.
void retire_if_emptied(Database& database, OperationKey operation) {
    database.run(
        "UPDATE operations SET label = 'erased', undoable = 0 WHERE key = ?1 "
        "AND NOT EXISTS (SELECT 1 FROM versions WHERE operation = ?1 AND role != 'erased') "
        "AND NOT EXISTS (SELECT 1 FROM log WHERE operation = ?1)",
        {operation});
}

} // namespace

void record_erasure(const Change& change, NoteKey note) {
    change.database.run("INSERT INTO erasures (operation, note) VALUES (?, ?)",
                        {change.operation, note});
}

void record_undone_twins(const Change& change) {
    change.database.run(R"sql(
        INSERT INTO erasures (operation, note)
        SELECT DISTINCT ?1, n.key FROM notes n CROSS JOIN versions v ON v.note = n.key
        WHERE n.version IS NULL AND n.same_as IS NULL AND v.front != '' AND v.front IN (
            SELECT front FROM erasures e CROSS JOIN versions USING (note) WHERE e.operation = ?1)
    )sql",
                        {change.operation});
}

bool is_erased(const Database& database, NoteKey note) {
    return database.count("SELECT 1 FROM erasures WHERE note = ?", {note}) > 0;
}

bool is_erased(const Database& database, const NoteId& id) {
    return database.count("SELECT 1 FROM notes n JOIN erasures e ON e.note = coalesce(n.same_as, "
                          "n.key) WHERE n.id = ?",
                          {id.value}) > 0;
}

int count_erasures(const Database& database) {
    return database.count("SELECT count(DISTINCT operation) FROM erasures");
}

std::vector<NoteId> erased_ids(const Database& database) {
    std::vector<NoteId> ids;
    Rows rows = database.query("SELECT id FROM notes WHERE key IN (SELECT note FROM erasures) OR "
                               "same_as IN (SELECT note FROM erasures)");
    while (rows.next()) {
        ids.push_back({rows.get<std::string>()});
    }
    return ids;
}

bool holds_text_of(const Database& database, const NoteId& id) {
    return database.count("SELECT 1 FROM notes n JOIN versions v ON v.note = n.key WHERE n.id = ? "
                          "AND role != 'erased'",
                          {id.value}) > 0;
}

std::vector<std::pair<NoteKey, VersionKey>> all_versions(const Database& database) {
    std::vector<std::pair<NoteKey, VersionKey>> versions;
    Rows rows = database.query("SELECT note, key FROM versions WHERE role != 'erased'");
    while (rows.next()) {
        const auto note = rows.get<NoteKey>();
        versions.emplace_back(note, rows.get<VersionKey>());
    }
    return versions;
}

std::vector<VersionKey> all_versions(const Database& database, NoteKey note) {
    return database.list<VersionKey>("SELECT key FROM versions WHERE note = ? AND role != 'erased'",
                                     {note});
}

std::vector<std::string> all_passages(const Database& database, NoteKey note) {
    return database.list<std::string>("SELECT text FROM passages WHERE note = ?", {note});
}

void drop_rows(Database& database, const std::set<NoteKey>& notes) {
    std::set<OperationKey> operations;
    for (const NoteKey note : notes) {
        const std::vector<OperationKey> own = database.list<OperationKey>(
            "SELECT operation FROM versions WHERE note = ?1 UNION SELECT operation FROM log WHERE "
            "card IN (SELECT key FROM cards WHERE note = ?1)",
            {note});
        operations.insert(own.begin(), own.end());
        withdraw_note(database, note);
        drop_history(database, note);
        drop_text(database, note);
    }
    for (const OperationKey operation : operations) {
        retire_if_emptied(database, operation);
    }
    database.script(R"sql(
        DELETE FROM imports WHERE version IN (SELECT key FROM versions WHERE role = 'erased');
        DELETE FROM mock_exams WHERE key NOT IN (SELECT exam FROM mock_questions);
    )sql");
    drop_unused_note_types(database);
    clear_redoable(database);
    write_preference(database, scrubbing_due, "yes");
}

bool needs_scrubbing(const Database& database) {
    return database.mode() == Database::Mode::read_write &&
           !load_preference(database, scrubbing_due).empty();
}

bool scrub_file(Database& database) {
    if (!needs_scrubbing(database)) {
        return true;
    }
    // The copy that VACUUM makes is as large as the file, so it must not be held in memory.
    database.script(std::string("PRAGMA temp_store = FILE; VACUUM; ") + usual_settings);
    if (!database.checkpoint()) {
        return false;
    }
    save_preference(database, scrubbing_due, "");
    return true;
}

} // namespace ebbing::store
