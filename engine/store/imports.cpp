#include "store/imports.hpp"

namespace ebbing::store {

void record_import(const Change& change, const Imported& imported, bool is_first_sight) {
    const auto& [source, fingerprint, version, modified] = imported;
    // A twin is a note that this copy keeps apart from another with the same fingerprint.
    const bool is_twin =
        !is_first_sight &&
        change.database.count("SELECT 1 FROM imports i JOIN operations o ON o.key = i.operation "
                              "JOIN versions v ON v.key = i.version WHERE fingerprint = ? AND NOT "
                              "voided AND note != (SELECT note FROM versions WHERE key = ?)",
                              {fingerprint, version}) > 0;
    change.database.append(
        "INSERT INTO imports (operation, source, fingerprint, version, modified, is_twin) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        {change.operation, source, fingerprint, version, modified, is_twin});
}

std::optional<LastImport> last_import(const Database& database, std::string_view fingerprint) {
    Rows row =
        database.query("SELECT version, modified FROM imports i JOIN operations o ON o.key = "
                       "i.operation WHERE fingerprint = ? AND NOT voided ORDER BY i.key DESC",
                       {fingerprint});
    return row.next() ? std::optional(LastImport{row.get<VersionKey>(), row.get<Instant>()})
                      : std::nullopt;
}

std::optional<NoteKey> find_fingerprint(const Database& database, std::string_view fingerprint) {
    return database.find<NoteKey>(
        "SELECT v.note FROM imports i JOIN operations o ON o.key = i.operation "
        "JOIN versions v ON v.key = i.version WHERE i.fingerprint = ? AND NOT o.voided "
        "ORDER BY i.key DESC",
        {fingerprint});
}

std::map<NoteKey, VersionKey> last_imported(const Database& database, std::string_view source) {
    std::map<NoteKey, VersionKey> versions;
    Rows rows = database.query(
        "SELECT v.note, v.key FROM imports i JOIN operations o ON o.key = i.operation "
        "JOIN versions v ON v.key = i.version WHERE i.source = ? AND NOT o.voided ORDER BY i.key",
        {source});
    while (rows.next()) {
        const auto note = rows.get<NoteKey>();
        versions[note] = rows.get<VersionKey>();
    }
    return versions;
}

bool is_imported(const Database& database, std::string_view fingerprint, VersionKey version) {
    return database.count("SELECT count(*) FROM imports WHERE fingerprint = ? AND version = ?",
                          {fingerprint, version}) > 0;
}

} // namespace ebbing::store
