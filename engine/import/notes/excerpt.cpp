#include "import/notes/excerpt.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ebbing::importing::notes {
namespace {

using Kind = Block::Kind;

/// Returns an entry's lines as the page has them.
TextSpan lines_of(const Page& page, const Entry& entry) {
    return {page.markdown.rfind('\n', entry.span.begin == 0 ? 0 : entry.span.begin - 1) + 1,
            entry.span.end};
}

/// Returns the entry's lines with the fact as their only bold text.
std::string with_fact_marked(const Page& page, const Entry& entry, TextSpan fact) {
    const Tokens tokens = entry.tokens;
    const auto is_in_fact = [fact](const Token& token) { return token.span.overlaps(fact); };
    const auto first = std::ranges::find_if(tokens, is_in_fact);
    const auto end = std::find_if_not(first, tokens.end(), is_in_fact);
    const TextSpan lines = lines_of(page, entry);
    if (first == end || !entry.is_prose()) {
        return std::string(page.text_of(lines));
    }
    std::string marked(page.text_of({lines.begin, entry.span.begin}));
    std::string words = written({tokens.begin(), first});
    text::append(words, " ", "**" + written({first, end}) + "**");
    text::append(words, " ", written({end, tokens.end()}));
    // Tokens leave pictures out.
    std::string_view rest = page.text_of(entry.span);
    for (std::size_t at = rest.find("!["); at != text::nowhere; at = rest.find("![")) {
        const std::string_view picture = rest.substr(at, rest.substr(at).find(')') + 1);
        text::append(words, " ", picture);
        rest.remove_prefix(at + std::max<std::size_t>(picture.size(), 1));
    }
    return marked + words;
}

} // namespace

SourcePassage excerpt_for(const Page& page, const Proposal& proposal) {
    // The passage reaches about this many bytes before the fact, and as many after it.
    constexpr std::size_t reach = 600;
    const std::vector<Entry>& entries = page.entries;
    const TextSpan fact = proposal.made.sentence;
    const auto goes_on_table = [&](std::size_t at) {
        return entries[at].kind == Kind::row && entries[at - 1].kind == Kind::row;
    };
    std::size_t first = proposal.entry;
    while (first > 0 && entries[first].kind != Kind::heading &&
           entries[first - 1].span.begin + reach > fact.begin) {
        --first;
    }
    std::size_t last = proposal.last_entry;
    while (last + 1 < entries.size() && entries[last + 1].kind != Kind::heading &&
           entries[last + 1].span.end < fact.end + reach) {
        ++last;
    }
    std::string passage;
    if (first > 0 && goes_on_table(first)) {
        // A table's rows need its header and the rule under that.
        std::size_t header = first;
        while (header > 0 && goes_on_table(header)) {
            --header;
        }
        passage =
            std::string(page.text_of({lines_of(page, entries[header]).begin,
                                      lines_of(page, entries[std::min(header + 2, first)]).begin}));
    }
    const std::size_t margin =
        entries[first].kind == Kind::heading ? 0 : static_cast<std::size_t>(entries[first].level);
    for (std::size_t at = first; at <= last; ++at) {
        const std::string block = with_fact_marked(page, entries[at], fact);
        passage += std::string_view(block).substr(
            std::min(margin, block.size() - text::trim_left(block).size()));
        passage += at < last && goes_on_table(at + 1) ? "\n" : "\n\n";
    }
    return {.line = entries[first].first_line, .text = std::string(text::trim(passage))};
}

} // namespace ebbing::importing::notes
