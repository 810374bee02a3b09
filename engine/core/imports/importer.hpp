#pragma once

#include "core/imports/import_plan.hpp"
#include "store/imports.hpp"

namespace ebbing {

/// Carries out the steps of an import.
class Importer {
public:
    explicit Importer(const store::Change& change) : change_(change) {}

    /// Carries out one step and returns the note's key. A `fix`, if given, is stored as an edit on
    /// top of the source's text.
    NoteKey apply(const ImportStep& step, const importing::Draft& draft,
                  const store::Origin& origin, const Note* fix);
    [[nodiscard]] const store::Change& change() const { return change_; }

    /// Stores a new note as deleted, so that a later import leaves it out too.
    void drop(const ImportStep& step, const store::Origin& origin);

private:
    void replace(store::StoredNote& stored, Note note);
    store::StoredNote add(const ImportStep& step, const importing::Draft& draft,
                          const store::Origin& origin);
    /// Records that the source holds `text`, so that its next import is compared with that.
    void record(const ImportStep& step, const store::Origin& origin, const store::StoredNote& text);
    store::StoredNote update(const ImportStep& step, const store::Origin& origin);

    const store::Change& change_;
    std::map<std::string, DeckKey> decks_;
};

} // namespace ebbing
