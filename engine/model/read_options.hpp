#pragma once

#include "base/names.hpp"
#include "model/lesson.hpp"
#include "model/note.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace ebbing::importing {

enum class Format {
    deck,
    questions,
    notes,
    obsidian,
    gift,
    table,
    json,
    html,
    logseq,
    org_drill,
    moodle
};

constexpr auto names_of(Format /*tag*/) {
    return std::to_array<std::string_view>({"deck", "questions", "notes", "obsidian", "gift",
                                            "table", "json", "html", "logseq", "org-drill",
                                            "moodle"});
}

/// Says what one line of a source is.
struct LineCorrection {
    int line = 0;
    LineKind kind = LineKind::question;
    /// Says that other lines of the same shape are of this kind too.
    bool applies_to_like = true;
    /// The line is in this file. The path is empty for pasted text.
    std::filesystem::path file;
};

/// A span is a stretch of a source's text, in bytes.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool overlaps(TextSpan other) const {
        return begin < other.end && other.begin < end;
    }
    bool operator==(const TextSpan&) const = default;
};

/// Gives the words that the user wants hidden in one sentence, in place of those that Ebbing chose.
struct ChosenBlanks {
    std::vector<TextSpan> spans;
    std::filesystem::path file;
};

/// The number of cards that are made from notes goes this many steps up or down.
inline constexpr int most_density_steps = 3;

/// Holds what the user says about a source. Whatever is left unset is worked out from its content.
struct ReadOptions {
    std::optional<Format> format;
    std::string encoding;
    /// These two separate the cells of a table, and its rows.
    std::string separator;
    std::string row_separator;
    /// Says what each column of a table holds, such as "front,back,-,tags".
    std::string columns;
    /// Gives the number that a table or JSON key uses for the first option: 0 or 1.
    std::optional<int> first_key;

    /// A file of questions also gives cards from its other text.
    bool with_notes = false;
    /// Each step up makes half as many cards again from notes, and each step down a third fewer.
    int density = 0;
    /// Names the one chapter of a file of notes to read, by its number or by words of its title.
    std::string chapter;
    /// Of two choices for one sentence, the later counts.
    std::vector<ChosenBlanks> blanks;

    /// These are one or two of the source's notes as they should be read.
    std::vector<Note> example;
    /// Holds what the user taught about earlier sources. One whose layout fits is used.
    std::vector<Lesson> remembered;
    /// Holds what the user has said about this source so far.
    std::vector<LineCorrection> corrections;
    std::map<std::string, SignMeaning> signs;
};

/// Asks the user about a sign that behaves like a key, but is not known to be one.
struct SignQuery {
    std::string sign;
    std::string question;
    bool operator==(const SignQuery&) const = default;
};

struct SkippedLine {
    int line = 0;
    std::string text;
    bool operator==(const SkippedLine&) const = default;
};

} // namespace ebbing::importing
