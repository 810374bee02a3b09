#pragma once

#include "core/collection.hpp"
#include "model/note.hpp"
#include "model/source_passage.hpp"

/// These functions write and mend single notes.
namespace ebbing {

/// Throws Error if there is no note with this id.
[[nodiscard]] Note find_note(const Collection& collection, const NoteId& id);

/// Makes a note as it was typed fit to store: numbers its blanks, drops its empty options, and
/// brings its problems and cards up to date.
[[nodiscard]] Note tidied(Note note);

/// Tidies the note as `tidied` does, but keeps the dismissals of the version before.
[[nodiscard]] Note revised(Note note, const Note& before);

/// Returns the note's kind, except that a basic note with blanks is meant as a cloze.
[[nodiscard]] NoteKind likely_kind(const Note& note);

/// Makes these options the right ones, and clears the problems that this settles.
void set_key(Note& note, const std::vector<std::size_t>& right);
/// Sets the key with one option's mark turned over. It does nothing if there is no such option.
void toggle_key(Note& note, std::size_t option);

/// Returns the note as stored. Throws Error, saying what it lacks, if it cannot be studied.
Note add_note(Collection& collection, const Note& note);
/// Stores a new version of the note with this id, and returns it. Its cards keep their history.
/// Throws Error if it has no question, or would lose all its blanks.
Note edit_note(Collection& collection, const Note& note);

using NoteTypes = std::vector<std::shared_ptr<const NoteType>>;
/// Lists the Anki note types that notes have, in the order of their names.
[[nodiscard]] NoteTypes note_types(const Collection& collection);

/// Counts the notes that a problem keeps out of reviews.
[[nodiscard]] int count_blocked(const Collection& collection);

/// Copies a picture or sound in, and returns the text that shows it in a note of this kind.
/// `source` names it in the Error that is thrown if it is neither.
[[nodiscard]] std::string add_media(Collection& collection, std::string_view bytes,
                                    std::string_view source, NoteKind kind);

/// Copies in the files that the note's texts name. Their paths count from `folder`.
void add_named_media(Collection& collection, Note& note, const std::filesystem::path& folder);
[[nodiscard]] std::optional<std::string> media_bytes(const Collection& collection,
                                                     std::string_view name);

/// Returns the passage that explains the note, if it came with one. Throws Error if there is no
/// such note.
[[nodiscard]] std::optional<SourcePassage> passage_of(const Collection& collection,
                                                      const NoteId& id);

} // namespace ebbing
