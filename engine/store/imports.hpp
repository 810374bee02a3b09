#pragma once

#include "store/operations.hpp"

#include <map>
#include <optional>
#include <string>

/// What each source said when it was imported. Undone imports do not count.
namespace ebbing::store {

/// That `source` had this fingerprint, with the text of `version`.
struct Imported {
    std::string_view source;
    std::string_view fingerprint;
    VersionKey version{};
    std::optional<Instant> modified;
};

/// `is_first_sight` promises that no note has the fingerprint, which saves looking for one.
void record_import(const Change& change, const Imported& imported, bool is_first_sight = false);

struct LastImport {
    VersionKey version{};
    /// When its source says that it changed.
    Instant modified;
};

[[nodiscard]] std::optional<LastImport> last_import(const Database& database,
                                                    std::string_view fingerprint);

/// The note that has, or ever had, this fingerprint in any source.
[[nodiscard]] std::optional<NoteKey> find_fingerprint(const Database& database,
                                                      std::string_view fingerprint);

/// For each note that came from `source`, the text that it had there last.
[[nodiscard]] std::map<NoteKey, VersionKey> last_imported(const Database& database,
                                                          std::string_view source);

/// Whether this version is the text of some source, rather than an edit made in Ebbing.
[[nodiscard]] bool is_imported(const Database& database, std::string_view fingerprint,
                               VersionKey version);

} // namespace ebbing::store
