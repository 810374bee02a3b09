#include "import/formats/moodle.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/arrangement.hpp"
#include "content/html/to_markdown.hpp"
#include "content/plain_text.hpp"
#include "import/source/decode.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

/// Returns all the elements that have a name, whether they stand alone or in lists.
std::vector<const Tree*> elements_named(const Tree& parent, std::string_view name) {
    std::vector<const Tree*> found;
    for (const Tree& member : parent.children) {
        if (member.name == name && member.is_list()) {
            for (const Tree& item : member.children) {
                found.push_back(&item);
            }
        } else if (member.name == name) {
            found.push_back(&member);
        }
    }
    return found;
}

/// Returns an element's text as Markdown, with the pictures that it holds written into it.
std::string moodle_text(const Tree* element) {
    if (element == nullptr) {
        return "";
    }
    std::string words((*element)["text"]);
    for (const Tree* file : elements_named(*element, "file")) {
        const std::string data =
            fmt::format("data:image/png;base64,{}",
                        text::replace_all(text::one_line((*file)["text"]), " ", ""));
        const std::string link = fmt::format("@@PLUGINFILE@@/{}", (*file)["name"]);
        words = text::replace_all(text::replace_all(words, link, data),
                                  text::replace_all(link, " ", "%20"), data);
    }
    const bool is_plain = text::is_listed((*element)["format"], " plain_text markdown ");
    const std::string converted = is_plain ? "" : html_to_markdown(words);
    return tidied(text::valid_utf8(
        text::trim(converted.empty() && !text::contains(words, "</") ? words : converted)));
}

std::vector<Option> moodle_answers(const Tree& question) {
    constexpr float whole_mark = 99.9F;
    std::vector<Option> options;
    std::vector<std::size_t> partly_right;
    for (const Tree* answer : elements_named(question, "answer")) {
        std::string_view fraction = (*answer)["fraction"];
        const float share = text::take_number(fraction).value_or(0);
        Option option{.text = with_literal_start(moodle_text(answer)),
                      .correct = share > 0,
                      .why = moodle_text(answer->find("feedback"))};
        if (option.text.empty()) {
            continue;
        }
        if (share > 0 && share < whole_mark) {
            partly_right.push_back(options.size());
        }
        options.push_back(std::move(option));
    }
    drop_part_credit(options, partly_right);
    return options;
}

/// Returns the right one among the alternatives in `1:MULTICHOICE:wrong~=right#feedback`.
std::optional<std::string_view> right_alternative(std::string_view embedded) {
    if (std::ranges::count(embedded, ':') < 2) {
        return std::nullopt;
    }
    const std::size_t second_colon = embedded.find(':', embedded.find(':') + 1);
    for (const std::string_view one : text::split(embedded.substr(second_colon + 1), "~")) {
        std::string_view alternative = text::trim_left(one);
        if (take_any(alternative, {"=", "%100%"})) {
            return alternative.substr(0, alternative.find('#'));
        }
    }
    return std::nullopt;
}

/// Rewrites embedded answers, such as `{1:SHORTANSWER:=Paris}`, as blanks.
std::string with_embedded_blanks(std::string_view rest) {
    std::string out;
    for (int count = 0;;) {
        const std::size_t open = rest.find('{');
        const std::size_t close = rest.find('}', open);
        if (close == text::nowhere) {
            return out.append(rest);
        }
        if (const auto right = right_alternative(rest.substr(open + 1, close - open - 1))) {
            out += fmt::format("{}{{{{c{}::{}}}}}", rest.substr(0, open), ++count, *right);
        } else {
            out += rest.substr(0, close + 1);
        }
        rest.remove_prefix(close + 1);
    }
}

/// Returns a matching question's pairs, or an ordering question's items in their right order.
std::vector<Arrangement::Item> moodle_items(const Tree& question, NoteKind kind) {
    std::vector<Arrangement::Item> items;
    const bool has_pairs = kind == NoteKind::matching;
    for (const Tree* item : elements_named(question, has_pairs ? "subquestion" : "answer")) {
        if (has_pairs) {
            items.push_back({moodle_text(item), moodle_text(item->find("answer"))});
        } else {
            items.push_back({"", moodle_text(item)});
        }
    }
    return items;
}

Note moodle_note(const Tree& question) {
    const std::string_view type = question["type"];
    Note note{.front = moodle_text(question.find("questiontext")),
              .back = moodle_text(question.find("generalfeedback"))};
    if (const Tree* tags = question.find("tags")) {
        for (const Tree* tag : elements_named(*tags, "tag")) {
            add_tag(note.tags, (*tag)["text"]);
        }
    }
    if (type == "matching" || type == "ordering") {
        note.kind = from_name<NoteKind>(type).value();
        note.front = write_arrangement(note.kind, {note.front, moodle_items(question, note.kind)});
    } else if (type == "cloze" || type == "multianswer") {
        note.kind = NoteKind::cloze;
        note.front = with_embedded_blanks(note.front);
    } else if (type.starts_with("multichoice") || type == "truefalse") {
        note.kind = NoteKind::choice;
        note.options = moodle_answers(question);
    } else {
        std::string back = moodle_text(question.find("graderinfo"));
        for (const Option& answer : moodle_answers(question)) {
            text::append(back, " / ", answer.correct ? answer.text : "");
        }
        text::append(back, "\n\n", note.back);
        note.back = std::move(back);
    }
    return note;
}

} // namespace

std::string moodle_deck(std::string_view category) {
    while (take_any(category, {"$course$", "$system$", "$module$", "$cat1$", "top/", "/"})) {
    }
    std::string deck;
    for (const std::string_view part : text::split(category, "//")) {
        text::append(deck, "/", text::replace_all(part, "/", "::"));
    }
    return deck;
}

void drop_part_credit(std::vector<Option>& options, const std::vector<std::size_t>& partly_right) {
    if (std::ranges::count(options, true, &Option::correct) > std::ssize(partly_right)) {
        for (const std::size_t index : partly_right) {
            options[index].correct = false;
        }
    }
}

bool is_moodle_xml(const Tree& document) {
    const Tree* quiz = document.find("quiz");
    return quiz != nullptr &&
           std::ranges::any_of(elements_named(*quiz, "question"), [](const Tree* question) {
               return question->find("questiontext") != nullptr;
           });
}

Reading read_moodle_xml(const Tree& document, std::string_view text) {
    Reading reading{.format = Format::moodle};
    std::vector<std::string> paths;
    std::string deck;
    for (const Tree* quiz : elements_named(document, "quiz")) {
        for (const Tree* question : elements_named(*quiz, "question")) {
            if (const Tree* category = question->find("category")) {
                deck = moodle_deck(moodle_text(category));
            }
            if (text::is_listed((*question)["type"], " category description ")) {
                continue;
            }
            reading.drafts.push_back(
                {moodle_note(*question), question->first_line, question->last_line});
            paths.push_back(deck);
        }
    }
    share_title(reading, paths);
    skip_uncovered(reading, text);
    std::erase_if(reading.skipped, [](const SkippedLine& skipped) {
        return text::trim(html::stripped(skipped.text)).empty();
    });
    return reading;
}

} // namespace ebbing::importing
