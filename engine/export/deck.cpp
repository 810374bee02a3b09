#include "import/formats/deck.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/verbatim.hpp"
#include "export/formats.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace ebbing::exporting {
namespace {

/// Writes a labelled field, and escapes each line of it that would be read as deck syntax.
void write_field(std::string& out, std::string_view label, std::string_view field) {
    const std::vector<std::string_view> lines = text::split(field, "\n");
    FenceTracker whole;
    for (const std::string_view line : lines) {
        whole.feed(line);
    }
    const bool opens_block =
        starts_with_any(field, {"|", "- ", "> ", "1. "}) || importing::is_structural(lines.front());
    out.append(label).append(opens_block ? "\n" : " ");
    FenceTracker fence;
    for (const std::string_view line : lines) {
        // A fence that is never closed would swallow the notes after it, so it is escaped.
        const bool is_code = !whole.is_open() && fence.feed(line);
        if (!is_code && importing::is_structural(line)) {
            out += '\\';
        }
        out.append(line).append("\n");
    }
}

void write_option(std::string& out, const Option& option) {
    std::string_view lead = option.correct ? "- [x] " : "- [ ] ";
    for (const std::string_view line : text::split(option.text, "\n")) {
        const std::size_t first = line.find_first_not_of('\\');
        const bool like_reason =
            lead == "  " && first != std::string_view::npos && line[first] == '>';
        out.append(lead).append(like_reason ? "\\" : "").append(line).append("\n");
        lead = "  ";
    }
    if (!option.why.empty()) {
        out += "  > " + text::replace_all(option.why, "\n", "\n  > ") + "\n";
    }
}

/// Returns the value of the "Style:" line of a note that is typed, reversed or both.
std::string_view style_line_value(const Note& note) {
    if (note.typed && note.reversed) {
        return "reversed, typed";
    }
    return note.typed ? "typed" : "reversed";
}

void write_note(std::string& out, const Note& note) {
    out += '\n';
    write_field(out, note.kind == NoteKind::cloze ? "C:" : "Q:", note.front);
    std::string labels;
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        write_option(out, note.options[i]);
        labels += " " + label_of(note.options, i);
    }
    if (!note.back.empty()) {
        write_field(out, note.options.empty() ? "A:" : "\nA:", note.back);
    }
    if (!note.tags.empty()) {
        out += "Tags: " + text::join(note.tags, ", ") + "\n";
    }
    if (note.typed || note.reversed) {
        out += fmt::format("Style: {}\n", style_line_value(note));
    }
    if (is_arrangement(note.kind)) {
        out += fmt::format("Style: {}\n", name_of(note.kind));
    }
    if (has_own_labels(note)) {
        out += fmt::format("<!-- labels:{} -->\n", labels);
    }
    for (const Problem& problem : note.problems) {
        if (problem.code == ProblemCode::conflicting_keys || problem.code == ProblemCode::no_key ||
            problem.code == ProblemCode::unsure) {
            out += fmt::format("<!-- problem: {}: {} -->\n", name_of(problem.code),
                               text::one_line(problem.message));
        }
    }
    if (!note.id.value.empty()) {
        out += fmt::format("<!-- id: {} -->\n", note.id.value);
    }
}

/// Sorts the notes so that each deck's notes are together, before the notes of its subdecks.
/// Notes and decks otherwise keep their order.
std::vector<const Note*> in_tree_order(const ExportNotes& notes) {
    struct KeyedNote {
        /// The key ranks each level of the note's deck by when that level was first seen.
        std::vector<std::size_t> key;
        const Note* note = nullptr;
    };
    std::map<std::string, std::size_t> first_seen;
    std::vector<KeyedNote> keyed;
    for (const ExportNote& one : notes) {
        std::vector<std::size_t> key;
        std::string path;
        for (const std::string& level : deck_levels(one.note.deck)) {
            text::append(path, deck_separator, level);
            first_seen.try_emplace(path, first_seen.size());
            key.push_back(first_seen.at(path));
        }
        keyed.push_back({std::move(key), &one.note});
    }
    std::ranges::stable_sort(keyed, {}, &KeyedNote::key);
    std::vector<const Note*> ordered(keyed.size());
    std::ranges::transform(keyed, ordered.begin(), &KeyedNote::note);
    return ordered;
}

/// Returns the headings for a deck's levels below the root. Markdown has six levels of heading, so
/// the sixth holds the rest of a deeper path.
std::vector<std::string> headings_of(std::string_view deck, std::size_t root_levels) {
    constexpr std::size_t deepest = 6;
    std::vector<std::string> levels = deck_levels(deck);
    levels.erase(levels.begin(), levels.begin() + static_cast<std::ptrdiff_t>(root_levels));
    while (levels.size() > deepest) {
        text::append(levels[levels.size() - 2], deck_separator, levels.back());
        levels.pop_back();
    }
    return levels;
}

} // namespace

Written write_deck(const ExportNotes& notes, std::string_view stamp) {
    std::string root = notes.empty() ? "" : notes.front().note.deck;
    for (const ExportNote& one : notes) {
        while (!is_within(one.note.deck, root)) {
            root = parent_deck(root);
        }
    }
    const std::string escaped_root =
        text::replace_all(text::replace_all(root, "\\", "\\\\"), "\"", "\\\"");
    Written written{fmt::format("---\ndeck: \"{}\"\nstamp: {}\n---\n", escaped_root, stamp),
                    notes.size()};
    const std::size_t root_levels = deck_levels(root).size();
    std::vector<std::string> above;
    for (const Note* note : in_tree_order(notes)) {
        const std::vector<std::string> headings = headings_of(note->deck, root_levels);
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(headings, above).in1 - headings.begin());
        for (std::size_t level = same; level < headings.size(); ++level) {
            written.text += fmt::format("\n{} {}\n", std::string(level + 1, '#'), headings[level]);
        }
        above = headings;
        write_note(written.text, *note);
    }
    return written;
}

} // namespace ebbing::exporting
