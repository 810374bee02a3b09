#include "import/formats/org_drill.hpp"

#include "base/text.hpp"
#include "content/cloze.hpp"
#include "import/lexicon/vocabulary.hpp"
#include "import/source/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace ebbing::importing {
namespace {

struct OrgEntry {
    std::size_t level = 0;
    std::string title;
    std::string body;
    int first_line = 0;
    int last_line = 0;
    bool is_drill = false;
    bool is_two_sided = false;
    bool is_cloze = false;
};

std::size_t org_level(std::string_view line) {
    const std::size_t stars = line.find_first_not_of('*');
    return stars != text::nowhere && line[stars] == ' ' ? stars : 0;
}

std::vector<OrgEntry> org_entries(std::string_view text, std::string_view markdown) {
    const std::vector<std::string_view> lines = text::split(text, "\n");
    const std::vector<std::string_view> converted = text::split(markdown, "\n");
    std::vector<OrgEntry> entries;
    std::size_t margin = 0;
    for (std::size_t i = 0; i < std::min(lines.size(), converted.size()); ++i) {
        const int number = static_cast<int>(i) + 1;
        std::string_view line = converted[i];
        if (const std::size_t level = org_level(lines[i]); level > 0) {
            take_heading(line);
            entries.push_back({level, std::string(line), "", number, number,
                               text::contains(lines[i], ":drill:")});
            margin = level + 1;
        } else if (!entries.empty()) {
            OrgEntry& entry = entries.back();
            line.remove_prefix(std::min(margin, line.size() - text::trim_left(line).size()));
            entry.body.append(line).push_back('\n');
            entry.last_line = text::trim(lines[i]).empty() ? entry.last_line : number;
            if (text::contains(lines[i], ":DRILL_CARD_TYPE:")) {
                entry.is_two_sided = text::contains(lines[i], "sided");
                entry.is_cloze = text::contains(lines[i], "cloze");
            }
        }
    }
    return entries;
}

/// Returns the text with org-drill's `[answer||hint]` as numbered blanks, if it has any.
std::optional<std::string> with_drill_blanks(std::string_view body) {
    // Files about code often choose other marks, since brackets are everywhere in it.
    const bool has_own_marks = text::contains(body, "<[") && text::contains(body, "]>");
    const std::string marked =
        has_own_marks ? text::replace_all(text::replace_all(body, "<[", "{{"), "]>", "}}")
                      : std::string(body);
    std::string numbered = cloze::number_blanks(marked);
    if (cloze::ordinals(numbered).empty()) {
        return std::nullopt;
    }
    return cloze::rewrite(numbered, [](const cloze::Blank& blank, const std::string& answer) {
        return fmt::format("{{{{c{}::{}}}}}", cloze::numbers_of(blank),
                           text::replace_all(answer, "||", "::"));
    });
}

Note drill_note(const OrgEntry& entry, std::span<const OrgEntry> parts, bool title_is_shared) {
    const std::string_view body = text::trim(entry.body);
    Note note;
    if (entry.is_two_sided && parts.size() > 1) {
        return {.front = std::string(text::trim(parts[0].body)),
                .back = std::string(text::trim(parts[1].body)),
                .reversed = true};
    }
    for (const OrgEntry& part : parts) {
        const bool only_labels =
            has_word(part.title, Word::answer) || has_word(part.title, Word::correct);
        text::append(note.back, "\n\n", only_labels ? "" : part.title);
        text::append(note.back, "\n\n", text::trim(part.body));
    }
    if (std::optional<std::string> blanks =
            note.back.empty() || entry.is_cloze ? with_drill_blanks(body) : std::nullopt) {
        return {.kind = NoteKind::cloze, .front = std::move(*blanks), .back = std::move(note.back)};
    }
    // With no subheading, the title asks and the text answers.
    if (parts.empty()) {
        return {.front = entry.title, .back = std::string(body)};
    }
    note.front = title_is_shared && !body.empty() ? "" : entry.title;
    text::append(note.front, "\n\n", body);
    return note;
}

} // namespace

bool looks_like_org_drill(std::string_view text) {
    return text::contains(text, ":drill:");
}

Reading read_org_drill(std::string_view text, std::string_view markdown) {
    const std::vector<OrgEntry> entries = org_entries(text, markdown);
    std::map<std::string_view, int> title_uses;
    for (const OrgEntry& entry : entries) {
        ++title_uses[entry.title];
    }
    Reading reading{.format = Format::org_drill};
    std::vector<std::string> paths;
    Outline outline;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const auto end = std::find_if(entry + 1, entries.end(), [&](const OrgEntry& next) {
            return next.level <= entry->level || next.is_drill;
        });
        const bool has_drills_under = end != entries.end() && end->level > entry->level;
        const bool is_answered = end - entry == 2 && is_word(entry[1].title, Word::answer);
        outline.leave(static_cast<int>(entry->level));
        if (!is_answered && (!entry->is_drill || has_drills_under)) {
            outline.enter(static_cast<int>(entry->level), entry->title);
            ++entry;
            continue;
        }
        reading.drafts.push_back(
            {drill_note(*entry, {entry + 1, end}, title_uses[entry->title] > 1), entry->first_line,
             std::prev(end)->last_line});
        paths.push_back(outline.path());
        entry = end;
    }
    share_title(reading, paths);
    skip_uncovered(reading, text);
    return reading;
}

} // namespace ebbing::importing
