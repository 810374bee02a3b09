#include "import/formats/logseq.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/cloze.hpp"
#include "content/verbatim.hpp"
#include "import/source/markup/wiki_links.hpp"
#include "import/source/outline.hpp"

#include <algorithm>
#include <span>

namespace ebbing::importing {
namespace {

/// Returns the line without its card tag, if it has one.
std::optional<std::string> without_card_tag(std::string_view line) {
    for (const std::string_view tag : {"#[[card]]", "[[card]]", "#card"}) {
        const std::size_t at = line.find(tag);
        const std::size_t end = at + tag.size();
        if (at != text::nowhere && (end == line.size() || line[end] == ' ') &&
            (at == 0 || text::is_space(line[at - 1]))) {
            return std::string(text::trim_right(line.substr(0, at))).append(line.substr(end));
        }
    }
    return std::nullopt;
}

/// A property, such as `card-repeats:: 2`, is Logseq's own record and no part of the card.
bool is_logseq_property(std::string_view line) {
    const std::size_t joint = line.find("::");
    const bool has_name =
        joint != text::nowhere && joint > 0 && !contains_any(line.substr(0, joint), {" ", "{"});
    return (has_name && (joint + 2 == line.size() || line[joint + 2] == ' ')) ||
           starts_with_any(line, {":LOGBOOK:", "CLOCK:", ":END:"});
}

/// A block is one bullet of the outline, with the lines that go on from it.
struct LogseqBlock {
    std::size_t depth = 0;
    std::string text;
    int first_line = 0;
    int last_line = 0;
    bool is_card = false;
};

std::vector<LogseqBlock> logseq_blocks(std::string_view page) {
    std::vector<LogseqBlock> blocks;
    FenceTracker fence;
    int number = 0;
    for (const std::string_view raw : text::split(page, "\n")) {
        ++number;
        const std::string line = text::replace_all(raw, "\t", "  ");
        std::string_view rest = text::trim(line);
        const std::size_t indent = line.size() - text::trim_left(line).size();
        const bool opens = !fence.is_open() && (rest == "-" || rest.starts_with("- ") ||
                                                (indent == 0 && !rest.empty()));
        if (opens || blocks.empty()) {
            take_any(rest, {"- ", "-"});
            blocks.push_back({indent, "", number});
        } else if (fence.is_open()) {
            rest = std::string_view(line).substr(std::min(indent, blocks.back().depth + 2));
        }
        LogseqBlock& block = blocks.back();
        const bool is_code = fence.feed(rest);
        block.last_line = rest.empty() ? std::max(block.last_line, block.first_line) : number;
        const std::optional<std::string> untagged = is_code ? std::nullopt : without_card_tag(rest);
        block.is_card = block.is_card || untagged;
        if (is_code || !is_logseq_property(rest)) {
            block.text
                .append(is_code ? std::string(rest)
                                : without_wiki_links(untagged.value_or(std::string(rest))))
                .push_back('\n');
        }
    }
    return blocks;
}

/// Writes the blocks under a card as Markdown. A single one needs no bullet.
std::string logseq_answer(std::span<const LogseqBlock> blocks) {
    if (blocks.size() == 1) {
        return std::string(text::trim(blocks.front().text));
    }
    std::string answer;
    for (const LogseqBlock& block : blocks) {
        const std::string margin(block.depth - std::min(block.depth, blocks.front().depth), ' ');
        if (const std::string_view words = text::trim(block.text); !words.empty()) {
            text::append(answer, "\n",
                         margin + "- " + text::replace_all(words, "\n", "\n  " + margin));
        }
    }
    return answer;
}

} // namespace

bool looks_like_logseq(std::string_view text) {
    return contains_any(text, {"#card", "[[card]]"}) &&
           std::ranges::any_of(logseq_blocks(text), &LogseqBlock::is_card);
}

Reading read_logseq(std::string_view text) {
    Reading reading{.format = Format::logseq};
    const std::vector<LogseqBlock> blocks = logseq_blocks(text);
    for (auto card = blocks.begin(); card != blocks.end(); ++card) {
        if (!card->is_card) {
            continue;
        }
        const auto end = std::find_if(card + 1, blocks.end(), [&](const LogseqBlock& block) {
            return block.depth <= card->depth || block.is_card;
        });
        std::string_view front = text::trim(card->text);
        take_heading(front);
        Note note{.front = std::string(front), .back = logseq_answer({card + 1, end})};
        if (text::contains(note.front, "{{cloze ")) {
            note.kind = NoteKind::cloze;
            note.front = cloze::number_blanks(text::replace_all(note.front, "{{cloze ", "{{"));
        }
        reading.drafts.push_back({std::move(note), card->first_line, std::prev(end)->last_line});
    }
    skip_uncovered(reading, text);
    return reading;
}

} // namespace ebbing::importing
