#include "base/text.hpp"
#include "content/arrangement.hpp"
#include "export/formats.hpp"

#include <fmt/core.h>

namespace ebbing::exporting {
namespace {

/// Returns a text as GIFT holds it: marked as Markdown, with GIFT's special characters escaped.
std::string escaped(std::string_view source) {
    std::string out = "[markdown]";
    for (const char c : source) {
        if (text::contains("~=#{}:\\\n", {&c, 1})) {
            out += '\\';
        }
        out += c == '\n' ? 'n' : c;
    }
    return out;
}

/// Returns the mark that opens an option. If several options are right, they share the credit, and
/// a wrong option loses all of it.
std::string gift_option_mark(const Option& option, int right_options) {
    if (right_options < 2) {
        return option.correct ? "=" : "~";
    }
    return option.correct ? fmt::format("~%{:.5f}%", 100.0 / right_options) : "~%-100%";
}

/// Returns a line for each pair of a matching note, or for each item of an ordering note.
std::string gift_items(const Note& note) {
    const std::vector<Arrangement::Item> items = read_arrangement(note.kind, note.front).items;
    const bool has_pairs = note.kind == NoteKind::matching;
    std::string out = has_pairs ? "" : fmt::format(">{} ALL\n", items.size());
    for (const auto& [prompt, answer] : items) {
        out += has_pairs ? "=" + escaped(fmt::format("{} -> {}", prompt, answer)) : escaped(answer);
        out += '\n';
    }
    return out;
}

std::string answers_of(const Note& note) {
    if (note.kind == NoteKind::basic) {
        return note.back.empty() ? "" : fmt::format("={}\n", escaped(note.back));
    }
    const int right = correct_count(note);
    std::string out = is_arrangement(note.kind) ? gift_items(note) : "";
    for (const Option& option : note.options) {
        out += gift_option_mark(option, right);
        out += escaped(option.text);
        if (!option.why.empty()) {
            out += "#" + escaped(option.why);
        }
        out += '\n';
    }
    if (!note.back.empty()) {
        out += "####" + escaped(note.back) + "\n";
    }
    return out;
}

} // namespace

Written write_gift(const ExportNotes& notes, std::string_view stamp) {
    Written written{fmt::format("// {}\n\n", stamp)};
    std::string deck;
    int styled = 0;
    int clozes = 0;
    int unsure = 0;
    for (const auto& [note, histories, flags] : notes) {
        if (note.kind == NoteKind::cloze) {
            ++clozes;
            continue;
        }
        if (has_problem(note, ProblemCode::unsure)) {
            ++unsure;
            continue;
        }
        if (note.deck != deck) {
            deck = note.deck;
            written.text +=
                fmt::format("$CATEGORY: $course$/top/{}\n\n",
                            text::replace_all(text::replace_all(deck, "/", "//"), "::", "/"));
        }
        written.text +=
            fmt::format("// [id:ebbing-{}]", text::replace_all(note.id.value, "]", "\\]"));
        for (const std::string& tag : note.tags) {
            written.text += fmt::format(" [tag:{}]", text::replace_all(tag, "]", "\\]"));
        }
        const std::string question = is_arrangement(note.kind)
                                         ? read_arrangement(note.kind, note.front).question
                                         : note.front;
        written.text += fmt::format("\n{} {{\n{}}}\n\n", escaped(question), answers_of(note));
        ++written.notes;
        if (note.typed || note.reversed || has_own_labels(note)) {
            ++styled;
        }
    }
    if (clozes > 0) {
        written.losses.push_back(text::counted(clozes, "cloze note"));
    }
    if (unsure > 0) {
        written.losses.push_back(text::counted(unsure, "note") + " whose key is a guess");
    }
    if (styled > 0) {
        written.losses.push_back(fmt::format("the typing, reversing or option letters of {}",
                                             text::counted(styled, "note")));
    }
    return written;
}

} // namespace ebbing::exporting
