#pragma once

#include "import/source/source.hpp"
#include "model/card.hpp"
#include "model/note.hpp"
#include "model/read_options.hpp"
#include "model/source_passage.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ebbing::anki {
class Package;
}

namespace ebbing::importing {

/// Says where in a page of notes a card was made from.
struct MadeFrom {
    TextSpan sentence;
    std::vector<TextSpan> blanks;
    /// The user chose the blanks.
    bool is_chosen = false;
};

/// A draft is a note as its source has it. The note's deck is a path under the reading's deck.
struct Draft {
    Note note;
    int first_line = 0;
    int last_line = 0;
    Histories histories;
    std::optional<SourcePassage> passage;
    /// This is set if Ebbing made the note, rather than the source's author.
    std::optional<MadeFrom> made;
};

inline constexpr double stated_format = 1.5;

/// A reading holds all that was found in one source. Each non-blank line is in a draft or is
/// skipped.
struct Reading {
    /// This is the file's name without its folder, so it stays the same when the file moves.
    std::string source;
    /// The user knows the source by this name: its path inside an imported folder, or else its
    /// file name.
    std::string shown_name;
    /// The path is empty for pasted text.
    std::filesystem::path file;
    /// The place is a hash of the file's whole path, or of the text if it was pasted.
    std::string place;
    /// Says that the source is one of the decks that come with the program.
    bool is_starter = false;
    /// If Ebbing exported the source, this is the last operation that its collection had then.
    std::optional<RecordId> exported_at;
    /// A deck names this file to explain its notes.
    std::string primer;
    /// Line numbers refer to this text.
    std::string text;
    Format format = Format::questions;
    /// This deck holds the notes. It is empty only if each note names its own deck.
    std::string deck;
    bool names_decks = false;
    std::string title;
    std::vector<Draft> drafts;
    std::vector<SkippedLine> skipped;
    Media media;
    /// The remarks tell of guesses that the user may want to override.
    std::vector<std::string> remarks;
    std::vector<SignQuery> queries;
    /// Counts the cards that the text between a file's questions could make.
    std::size_t cards_in_rest = 0;
    /// Lists the chapters of a long file of notes.
    std::vector<std::string> chapters;
    /// Holds what the user taught about this source, now or earlier.
    Lesson lesson;
    /// Says how plainly the source is in this format: 1 if its notes are all marked and alike, less
    /// if they are guessed at, and `stated_format` if it follows the format's own syntax.
    double regularity = stated_format;
    /// This is set if the source is an Anki package. The drafts are then only its first notes, and
    /// `text` is an outline of those notes.
    std::shared_ptr<const anki::Package> package;
};

/// Returns a draft's note with its full deck path. `root`, if given, replaces the reading's deck.
[[nodiscard]] Note placed(const Reading& reading, Note note, std::string_view root = {});

/// Puts each draft in the subdeck that `paths` has at the same index, less the levels that all the
/// paths share. The first shared level becomes the title, if the reading has none.
void share_title(Reading& reading, const std::vector<std::string>& paths);

/// Lists as skipped each non-blank line of `text` that no draft covers, beside those listed
/// already.
void skip_uncovered(Reading& reading, std::string_view text);

/// Throws Error if a question has more options than the limit. Call it before any work on them.
void require_few_options(std::size_t count, int line);

} // namespace ebbing::importing
