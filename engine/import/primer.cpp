#include "import/primer.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/verbatim.hpp"
#include "import/pictures.hpp"
#include "import/source/decode.hpp"
#include "import/source/outline.hpp"

#include <fmt/format.h>

namespace ebbing::importing {
namespace {

struct PrimerSection {
    SourcePassage passage;
    /// The section explains the notes that have these ids.
    std::vector<std::string> notes;
};

/// Splits a primer at its headings.
std::vector<PrimerSection> sections_of(std::string_view primer, const std::string& name) {
    std::vector<PrimerSection> sections;
    FenceTracker fence;
    int number = 0;
    for (const std::string_view line : text::split(primer, "\n")) {
        ++number;
        const bool is_code = fence.feed(line);
        std::string_view rest = text::trim(line);
        bool starts_section = sections.empty();
        if (!starts_section && !is_code) {
            starts_section = take_heading(rest) > 0;
        }
        if (starts_section) {
            sections.push_back({{name, number}});
        }
        if (!is_code && text::consume(rest, "<!-- explains:") && text::consume_back(rest, "-->")) {
            for (const std::string_view id : text::words(rest)) {
                sections.back().notes.emplace_back(id);
            }
        } else {
            sections.back().passage.text.append(line).push_back('\n');
        }
    }
    return sections;
}

} // namespace

void attach_primer(Reading& reading, const std::filesystem::path& folder) {
    const std::filesystem::path file = to_path(reading.primer);
    std::string primer;
    try {
        primer = decode(load_within(folder, file, limits::field));
    } catch (const Error& why) {
        reading.remarks.push_back(
            fmt::format("Its primer “{}” was left out: {}.", reading.primer, why.what()));
        return;
    }
    std::map<std::string, SourcePassage> passages;
    for (PrimerSection& section : sections_of(primer, path_text(file.filename()))) {
        section.passage.text = std::string(text::trim(section.passage.text));
        if (!section.notes.empty()) {
            section.passage.text = with_gathered_pictures(
                section.passage.text, {folder, {}, file.parent_path()}, reading.media);
        }
        for (const std::string& id : section.notes) {
            passages[id] = section.passage;
        }
    }
    for (Draft& draft : reading.drafts) {
        if (const auto found = passages.find(draft.note.id.value); found != passages.end()) {
            draft.passage = found->second;
        }
    }
}

} // namespace ebbing::importing
