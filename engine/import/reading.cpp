#include "import/reading.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "model/deck.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebbing::importing {

Note placed(const Reading& reading, Note note, std::string_view root) {
    note.deck = deck_path(root.empty() ? reading.deck : root, note.deck);
    if (note.deck.empty()) {
        note.deck = default_deck;
    }
    if (note.anki) {
        for (auto& [ordinal, deck] : note.anki->card_decks) {
            deck = deck_path(root, deck);
        }
    }
    return note;
}

void share_title(Reading& reading, const std::vector<std::string>& paths) {
    std::string shared = paths.empty() ? "" : deck_path(paths.front());
    for (std::size_t i = 0; i < paths.size(); ++i) {
        std::string& deck = reading.drafts[i].note.deck;
        const bool repeats_path = i > 0 && paths[i] == paths[i - 1];
        deck = repeats_path ? reading.drafts[i - 1].note.deck : deck_path(paths[i]);
        while (!is_within(deck, shared)) {
            shared = parent_deck(shared);
        }
    }
    if (shared.empty()) {
        return;
    }
    for (Draft& draft : reading.drafts) {
        draft.note.deck.erase(0, shared.size() + deck_separator.size());
    }
    if (reading.title.empty()) {
        reading.title = deck_levels(shared).front();
    }
}

void skip_uncovered(Reading& reading, std::string_view text) {
    const std::vector<std::string_view> lines = text::split(text, "\n");
    std::vector<bool> covered(lines.size() + 1);
    for (const Draft& draft : reading.drafts) {
        for (int line = draft.first_line;
             line <= std::min(draft.last_line, static_cast<int>(lines.size())); ++line) {
            covered.at(line) = true;
        }
    }
    for (const SkippedLine& skipped : reading.skipped) {
        covered.at(skipped.line) = true;
    }
    for (int number = 1; const std::string_view line : lines) {
        if (!covered[number] && !text::trim(line).empty()) {
            reading.skipped.push_back({number, std::string(text::trim(line))});
        }
        ++number;
    }
    std::ranges::stable_sort(reading.skipped, {}, &SkippedLine::line);
}

void require_few_options(std::size_t count, int line) {
    if (count > limits::options) {
        throw Error(fmt::format("line {}: a question has more than the limit of {} options", line,
                                limits::options));
    }
}

} // namespace ebbing::importing
