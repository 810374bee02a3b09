#include "import/formats/gift.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/arrangement.hpp"
#include "content/html/to_markdown.hpp"
#include "import/formats/moodle.hpp"

#include <algorithm>

namespace ebbing::importing {
namespace {

std::size_t find_sign(std::string_view source, std::string_view signs, std::size_t from = 0) {
    for (std::size_t at = from; at < source.size(); at += source[at] == '\\' ? 2 : 1) {
        if (signs.find(source[at]) != text::nowhere) {
            return at;
        }
    }
    return text::nowhere;
}

/// A question's text with the comments above it.
struct Block {
    std::string text;
    std::string comments;
    std::string category;
    int first_line = 0;
    int last_line = 0;
};

std::vector<Block> blocks_of(std::string_view text) {
    std::vector<Block> blocks(1);
    bool in_braces = false;
    for (int number = 0; const std::string_view raw : text::split(text, "\n")) {
        ++number;
        std::string_view line = text::trim(raw);
        const bool complete =
            !in_braces && find_sign(blocks.back().text.substr(blocks.back().text.rfind('\n') + 1),
                                    "}") != text::nowhere;
        if (!blocks.back().text.empty() && !in_braces &&
            (line.empty() || (complete && starts_with_any(line, {"::", "//", "$"}))) &&
            !blocks.back().text.ends_with("::")) {
            blocks.push_back({.category = blocks.back().category});
        }
        Block& block = blocks.back();
        if (text::consume(line, "//")) {
            block.comments += line;
        } else if (text::folded(line.substr(0, 10)) == "$category:") {
            block.category = text::trim(line.substr(10));
        } else if (!line.empty()) {
            block.first_line = block.text.empty() ? number : block.first_line;
            block.last_line = number;
            text::append(block.text, "\n", line);
            for (std::size_t at = find_sign(line, "{}"); at != text::nowhere;
                 at = find_sign(line, "{}", at + 1)) {
                in_braces = line[at] == '{';
            }
        }
    }
    std::erase_if(blocks, [](const Block& block) { return block.text.empty(); });
    return blocks;
}

std::string unescaped(std::string_view source, bool html) {
    source = text::trim(source);
    html = text::consume(source, "[html]") || html;
    take_any(source, {"[markdown]", "[moodle]", "[plain]"});
    std::string out;
    for (std::size_t i = 0; i < source.size(); ++i) {
        const bool escape = source[i] == '\\' && i + 1 < source.size() &&
                            text::contains("~=#{}:\\n/[%$->", source.substr(i + 1, 1));
        i += escape ? 1 : 0;
        out += escape && source[i] == 'n' ? '\n' : source[i];
    }
    return html ? html_to_markdown(out) : std::string(text::trim(out));
}

std::vector<Option> options_in(std::string_view answers, bool html) {
    // With one answer to a line, a sign in the middle of a line is text.
    const bool by_line =
        text::split(text::trim(answers), "\n").size() > 1 && contains_any(answers, {"\n~", "\n="});
    const auto next_sign = [&](std::size_t from) {
        std::size_t at = find_sign(answers, "=~", from);
        while (by_line && at != text::nowhere && from > 0 && answers[at - 1] != '\n') {
            at = find_sign(answers, "=~", at + 1);
        }
        return at;
    };
    std::vector<Option> options;
    std::vector<std::size_t> partly_right;
    for (std::size_t at = next_sign(0); at != text::nowhere;) {
        const std::size_t next = next_sign(at + 1);
        std::string_view body = text::trim(answers.substr(at + 1, next - at - 1));
        bool correct = answers[at] == '=';
        if (const std::size_t end = body.find('%', 1); body.starts_with('%') && end < 14) {
            correct =
                body[1] != '-' && body.substr(1, end - 1).find_first_not_of("0.") != text::nowhere;
            if (correct && !body.starts_with("%100")) {
                partly_right.push_back(options.size());
            }
            body.remove_prefix(end + 1);
        }
        const std::size_t hash = std::min(find_sign(body, "#"), body.size());
        options.push_back({.text = unescaped(body.substr(0, hash), html),
                           .correct = correct,
                           .why = unescaped(body.substr(std::min(hash + 1, body.size())), html)});
        at = next;
    }
    drop_part_credit(options, partly_right);
    return options;
}

/// Moodle's ordering question has a line of settings, and then an item on each line.
Note ordered(Note note, std::string_view answers, bool html) {
    Arrangement steps{note.front};
    for (const std::string_view line :
         text::words(answers.substr(std::min(answers.find('\n'), answers.size())), "\n")) {
        steps.items.push_back({"", unescaped(line, html)});
    }
    note.kind = NoteKind::ordering;
    note.front = write_arrangement(note.kind, steps);
    return note;
}

/// Returns the note with the answers that stand between a question's braces.
Note answered(Note note, std::string_view answers, bool html) {
    if (const std::size_t general = answers.find("####"); general != text::nowhere) {
        note.back = unescaped(answers.substr(general + 4), html);
        answers = answers.substr(0, general);
    }
    answers = text::trim(answers);
    const std::size_t hash = std::min(find_sign(answers, "#"), answers.size());
    const std::string word = text::folded(text::trim(answers.substr(0, hash)));
    if (word == "t" || word == "true" || word == "f" || word == "false") {
        note.kind = NoteKind::choice;
        note.options = {{.text = "True", .correct = word[0] == 't'},
                        {.text = "False", .correct = word[0] == 'f'}};
        for (const std::string_view feedback : text::words(answers.substr(hash), "#")) {
            text::append(note.back, "\n\n", unescaped(feedback, html));
        }
        return note;
    }
    if (text::consume(answers, ">")) {
        return ordered(std::move(note), answers, html);
    }
    const bool numeric = text::consume(answers, "#");
    std::vector<Option> options = options_in(answers, html);
    if (!numeric && find_sign(answers, "~") != text::nowhere && options.size() > 1) {
        note.kind = NoteKind::choice;
        note.options = std::move(options);
        return note;
    }
    if (options.size() > 1 && std::ranges::all_of(options, [](const Option& pair) {
            return text::contains(pair.text, "->");
        })) {
        Arrangement pairs{note.front};
        for (const Option& pair : options) {
            const std::size_t arrow = pair.text.find("->");
            pairs.items.push_back({pair.text.substr(0, arrow), pair.text.substr(arrow + 2)});
        }
        note.kind = NoteKind::matching;
        note.front = write_arrangement(note.kind, pairs);
        return note;
    }
    std::string back = options.empty() ? unescaped(answers, html) : "";
    for (const Option& option : options) {
        text::append(back, " / ", option.correct ? option.text : "");
        text::append(note.back, "\n\n", option.why);
    }
    back = numeric ? text::replace_all(text::replace_all(back, ":", " ± "), "..", " to ") : back;
    text::append(back, "\n\n", note.back);
    note.back = back;
    return note;
}

void take_comments(Note& note, std::string_view comments) {
    for (std::size_t at = comments.find('['); at != text::nowhere;
         at = comments.find('[', at + 1)) {
        std::string_view value = comments.substr(at, find_sign(comments, "]", at) - at);
        if (text::consume(value, "[tag:")) {
            add_tag(note.tags, text::replace_all(value, "\\]", "]"));
        } else if (text::consume(value, "[id:ebbing-")) {
            note.id.value = text::replace_all(value, "\\]", "]");
        }
    }
}

} // namespace

bool looks_like_gift(std::string_view text) {
    const std::vector<Block> blocks = blocks_of(text.substr(0, 65'536));
    const auto answered_in_braces = [](const Block& block) {
        const std::size_t open = find_sign(block.text, "{");
        std::string_view inner =
            text::trim(std::string_view(block.text)
                           .substr(open == text::nowhere ? block.text.size() : open + 1));
        return starts_with_any(inner, {"=", "~", "#", ">", "T}", "F}", "T#", "F#", "TRUE", "FALSE",
                                       "true}", "false}"});
    };
    return std::ranges::count_if(blocks, answered_in_braces) * 2 >=
           std::max<std::ptrdiff_t>(1, std::ssize(blocks));
}

Reading read_gift(std::string_view text) {
    Reading reading{.format = Format::gift};
    for (const Block& block : blocks_of(text)) {
        std::string_view source = block.text;
        std::string_view title;
        if (const std::size_t end = source.find("::", 2);
            source.starts_with("::") && end != text::nowhere) {
            title = source.substr(2, end - 2);
            source = text::trim(source.substr(end + 2));
        }
        const std::size_t open = find_sign(source, "{");
        if (open == text::nowhere) {
            continue;
        }
        const std::size_t close = std::min(find_sign(source, "}", open), source.size());
        const std::string_view after = source.substr(std::min(close + 1, source.size()));
        const bool html = source.starts_with("[html]");
        Note note{.deck = moodle_deck(block.category)};
        note.front =
            unescaped(std::string(source.substr(0, open)) +
                          (text::trim(after).empty() ? "" : "\\_\\_\\_\\_" + std::string(after)),
                      html);
        note.front = note.front.empty() ? unescaped(title, false) : note.front;
        take_comments(note, block.comments);
        reading.names_decks = reading.names_decks || !note.deck.empty();
        note = answered(std::move(note), source.substr(open + 1, close - open - 1), html);
        reading.drafts.push_back({std::move(note), block.first_line, block.last_line});
    }
    skip_uncovered(reading, text);
    std::erase_if(reading.skipped, [](const SkippedLine& line) {
        return starts_with_any(line.text, {"$CATEGORY", "// [id:ebbing-", "// ebbing-export-"});
    });
    return reading;
}

} // namespace ebbing::importing
