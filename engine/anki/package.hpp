#pragma once

#include "anki/container.hpp"
#include "anki/rows.hpp"
#include "model/deck.hpp"
#include "model/note.hpp"

namespace ebbing::anki {

struct PackageNote {
    /// The note's id is its Anki guid.
    Note note;
    /// Anki last changed the note at this time.
    Instant modified;
    /// Holds the note as it was when exported, if it is one of ours.
    std::optional<Note> exported;
    /// Maps each card's ordinal to its progress.
    std::map<int, CardProgress> cards;
};

/// Reads an `.apkg` or `.colpkg` a note at a time, after unpacking it to a temporary file. Every
/// function throws Error if the package is damaged or past a limit. One thread may use it at a
/// time.
class Package {
public:
    Package(const std::filesystem::path& file, Progress& progress);
    Package(const Package&) = delete;
    Package& operator=(const Package&) = delete;
    ~Package();

    [[nodiscard]] std::size_t size() const;
    /// Studied notes come first, then the others in the order in which Anki would show them. The
    /// cards' progress is read only if there is a calendar.
    [[nodiscard]] PackageNote note(std::size_t index, const Calendar* calendar = nullptr) const;

    [[nodiscard]] const AnkiDecks& decks() const;

    [[nodiscard]] const std::vector<PackedMedia>& media() const { return media_; }
    void read(const PackedMedia& file, const Sink& sink) const { container_.read(file, sink); }

    /// Describes the reviews and cards that belong to no note, and so are left behind.
    [[nodiscard]] std::vector<std::string> remarks() const;

private:
    class Tables;

    Container container_;
    std::unique_ptr<Tables> tables_;
    std::vector<PackedMedia> media_;
};

} // namespace ebbing::anki
