#pragma once

#include "model/anki_note.hpp"
#include "store/operations.hpp"

/// These functions store the parts that a version has only if its note came from Anki.
namespace ebbing::store {

/// Writes all of `anki` but its ordinals, which the version's own row holds.
void add_anki_note(const Change& change, VersionKey version, const AnkiNote& anki);
/// Returns the version's Anki parts, if it has any, without the ordinals.
[[nodiscard]] std::optional<AnkiNote> load_anki_note(const Database& database, VersionKey version);

[[nodiscard]] std::vector<std::shared_ptr<const NoteType>> types_in_use(const Database& database);

[[nodiscard]] bool has_note_type(const Database& database, const std::string& digest);
[[nodiscard]] std::shared_ptr<const NoteType> load_note_type(const Database& database,
                                                             const std::string& digest);

void drop_unused_note_types(Database& database);

} // namespace ebbing::store
