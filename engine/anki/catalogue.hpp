#pragma once

#include "anki/rows.hpp"
#include "model/anki_note.hpp"
#include "model/deck.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): SQLiteCpp's own name.
namespace SQLite {
class Database;
} // namespace SQLite

namespace ebbing::anki {

/// Holds the note types, decks and settings that a package's notes and cards refer to, from either
/// schema.
struct Catalogue {
    explicit Catalogue(const SQLite::Database& database);

    /// Returns our calendar, but with days that change at the package's own hour.
    [[nodiscard]] Calendar own_calendar(Calendar ours) const;
    /// Returns the day that the package numbers 0.
    [[nodiscard]] Day first_day(const TimeZone& zone) const;

    std::map<std::int64_t, std::shared_ptr<const NoteType>> types;
    std::map<std::int64_t, std::string> decks;
    AnkiDecks options;
    bool has_first_scheduler = true;
    Instant created;
    std::chrono::hours rollover{4};
    /// Says how far behind UTC the clock was where the collection was created.
    std::optional<std::chrono::minutes> creation_offset;
};

} // namespace ebbing::anki
