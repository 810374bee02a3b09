#include "content/arrangement.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <span>

namespace ebbing {
namespace {

/// Each item is picked by a letter of its own.
constexpr std::size_t most_items = 26;

/// Returns the text of a line such as "- tokenize" or "2. embed", if the line is a list's item.
std::optional<std::string_view> list_item(std::string_view line) {
    line = text::trim(line);
    const bool has_marker =
        take_number(line) ? take_any(line, {". ", ") "}) : take_any(line, {"- ", "* ", "+ ", "• "});
    return has_marker ? std::optional(text::trim(line)) : std::nullopt;
}

/// Splits a pair at its arrow. With no arrow, the answer is empty.
Arrangement::Item pair_in(std::string_view item) {
    // An arrow between spaces comes first, so that `p->next` can be matched.
    const std::string padded = " " + std::string(item) + " ";
    for (const std::string_view arrow : {" -> ", " → ", "->", "→"}) {
        if (const std::size_t at = padded.find(arrow); at != text::nowhere) {
            return {std::string(text::trim(padded.substr(0, at))),
                    std::string(text::trim(padded.substr(at + arrow.size())))};
        }
    }
    return {std::string(item), ""};
}

} // namespace

Arrangement read_arrangement(NoteKind kind, std::string_view front) {
    const std::vector<std::string_view> lines = text::split(text::trim(front), "\n");
    std::size_t first = lines.size();
    while (first > 0 && (list_item(lines[first - 1]) || text::trim(lines[first - 1]).empty())) {
        --first;
    }
    const auto question_end = lines.begin() + static_cast<std::ptrdiff_t>(first);
    Arrangement read{std::string(text::trim(text::join({lines.begin(), question_end}, "\n")))};
    for (const std::string_view line : std::span(lines).subspan(first)) {
        const std::optional<std::string_view> item = list_item(line);
        if (item && kind == NoteKind::matching) {
            read.items.push_back(pair_in(*item));
        } else if (item) {
            read.items.push_back({fmt::format("{}.", read.items.size() + 1), std::string(*item)});
        }
    }
    return read;
}

std::string write_arrangement(NoteKind kind, const Arrangement& arrangement) {
    std::string list;
    for (const auto& [prompt, answer] : arrangement.items) {
        // An arrow in a term would be taken for the pair's own.
        const std::string term = text::replace_all(text::one_line(prompt), " -> ", " → ");
        const std::string item =
            kind == NoteKind::matching ? fmt::format("{} -> {}", term, answer) : answer;
        text::append(list, "\n", "- " + text::one_line(item));
    }
    std::string front = arrangement.question;
    text::append(front, "\n\n", list);
    return front;
}

std::optional<std::string> fault_in_arrangement(NoteKind kind, std::string_view front) {
    const std::vector<Arrangement::Item> items = read_arrangement(kind, front).items;
    int places = 0;
    for (const Arrangement::Item& item : items) {
        if (item.answer.empty()) {
            return fmt::format("“{}” has no partner. Write a pair as: - term -> answer",
                               item.prompt);
        }
        if (!item.prompt.empty()) {
            ++places;
        }
    }
    if (places < 2) {
        return kind == NoteKind::matching
                   ? "End the question with two or more lines such as: - term -> answer"
                   : "End the question with two or more lines in their right order, such as: - "
                     "step";
    }
    if (items.size() > most_items) {
        return fmt::format("It has more than {} items. Split it.", most_items);
    }
    return std::nullopt;
}

} // namespace ebbing
