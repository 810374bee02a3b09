#include "import/formats/deck.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/cloze.hpp"
#include "content/verbatim.hpp"
#include "import/source/outline.hpp"

#include <utility>

namespace ebbing::importing {
namespace {

class DeckReader {
public:
    explicit DeckReader(const FrontMatter& matter) : tags_(matter.tags) {
        reading_.format = Format::deck;
        reading_.deck = matter.deck.value_or("");
        reading_.names_decks = matter.deck.has_value();
        reading_.primer = matter.primer;
    }

    void add(std::string_view line, int number) {
        if (in_comment_) {
            in_comment_ = !text::contains(line, "-->");
            return skip(line, number);
        }
        std::string_view rest = line;
        if (fence_.is_open()) {
            reading_.drafts.back().last_line = number;
            return add_text(line);
        }
        if (take_any(rest, {"Q:", "C:"})) {
            open(line.starts_with('C') ? NoteKind::cloze : NoteKind::basic, number);
            add_text(text::trim_left(rest));
        } else if (const int level = take_heading(rest);
                   level > 0 || text::trim_right(line) == "---") {
            close();
            if (level > 0) {
                outline_.enter(level, rest);
            }
        } else if (text::consume(rest, "<!--")) {
            in_comment_ = !text::contains(rest, "-->");
            if (!open_ || in_comment_ ||
                !take_comment(text::trim(rest.substr(0, rest.rfind("-->"))))) {
                return skip(line, number);
            }
        } else if (open_ && !take_part(line)) {
            add_text(line);
        }
        if (open_ && !text::trim(line).empty()) {
            reading_.drafts.back().last_line = number;
        }
    }

    Reading finish() {
        close();
        return std::move(reading_);
    }

private:
    enum class Part { front, options, back };

    Note& note() { return reading_.drafts.back().note; }

    void skip(std::string_view line, int number) {
        if (!text::trim(line).empty()) {
            reading_.skipped.push_back({number, std::string(text::trim(line))});
        }
    }

    void open(NoteKind kind, int number) {
        close();
        reading_.drafts.push_back(
            {{.kind = kind, .deck = outline_.path(), .tags = tags_}, number, number});
        open_ = true;
        part_ = Part::front;
    }

    void close() {
        if (!std::exchange(open_, false)) {
            return;
        }
        const auto trim = [](std::string& field) { field = std::string(text::trim(field)); };
        trim(note().front);
        trim(note().back);
        for (Option& option : note().options) {
            trim(option.text);
            trim(option.why);
        }
        if (note().kind == NoteKind::cloze) {
            note().front = cloze::number_blanks(note().front);
        }
    }

    void add_text(std::string_view line) {
        if (!fence_.feed(line) && line.starts_with('\\') && is_structural(line)) {
            line.remove_prefix(1);
        }
        (part_ == Part::front ? note().front : note().back).append(line).push_back('\n');
    }

    bool take_comment(std::string_view comment) {
        if (text::consume(comment, "id:")) {
            note().id.value = text::trim(comment);
        } else if (text::consume(comment, "labels:")) {
            const auto labels = text::words(comment);
            for (std::size_t i = 0; i < std::min(labels.size(), note().options.size()); ++i) {
                note().options[i].label = labels[i] == position_label(i) ? "" : labels[i];
            }
        } else if (text::consume(comment, "problem: ")) {
            const std::size_t colon = std::min(comment.find(':'), comment.size());
            const auto code = from_name<ProblemCode>(comment.substr(0, colon));
            if (!code || colon == comment.size()) {
                return false;
            }
            note().problems.push_back({*code, std::string(text::trim(comment.substr(colon + 1)))});
        } else {
            return false;
        }
        return true;
    }

    bool take_part(std::string_view line) {
        std::string_view rest = line;
        if (text::consume(rest, "A:")) {
            part_ = Part::back;
            add_text(text::trim_left(rest));
        } else if (text::consume(rest, "Tags:")) {
            for (const std::string_view tag : text::words(rest, " \t,")) {
                add_tag(note().tags, tag);
            }
        } else if (text::consume(rest, "Style:") && contains_any(rest, {"typed", "reversed"})) {
            note().typed = text::contains(rest, "typed");
            note().reversed = text::contains(rest, "reversed");
        } else if (const auto kind = from_name<NoteKind>(text::trim(rest));
                   line.starts_with("Style:") && kind && is_arrangement(*kind) &&
                   note().kind == NoteKind::basic) {
            note().kind = *kind;
        } else {
            return take_option(line);
        }
        return true;
    }

    bool take_option(std::string_view line) {
        const bool may_start = part_ != Part::back && note().kind != NoteKind::cloze;
        const bool is_marked = !line.starts_with("- [ ]");
        if (may_start && take_any(line, {"- [ ]", "- [x]", "- [X]"})) {
            part_ = Part::options;
            note().kind = NoteKind::choice;
            note().options.push_back(
                {.text = std::string(text::trim_left(line)), .correct = is_marked});
            return true;
        }
        if (part_ == Part::options && (line.empty() || text::consume(line, "  "))) {
            add_to_option(line);
            return true;
        }
        return false;
    }

    void add_to_option(std::string_view line) {
        Option& option = note().options.back();
        const bool is_reason = take_any(line, {"> ", ">"});
        const std::size_t first = line.find_first_not_of('\\');
        if (!is_reason && first != std::string_view::npos && line[first] == '>') {
            line.remove_prefix(1);
        }
        (is_reason || !option.why.empty() ? option.why : option.text).append("\n").append(line);
    }

    Reading reading_;
    std::vector<std::string> tags_;
    Outline outline_;
    FenceTracker fence_;
    Part part_ = Part::front;
    bool open_ = false;
    bool in_comment_ = false;
};

} // namespace

bool is_structural(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of('\\'), line.size()));
    return starts_with_any(
               line, {"Q:", "A:", "C:", "Tags:", "Style:", "<!--", "- [ ]", "- [x]", "- [X]"}) ||
           text::trim_right(line) == "---" || FenceTracker().feed(line) || take_heading(line) > 0;
}

bool looks_like_deck(std::string_view text) {
    constexpr std::size_t longest_head = 4096;
    if (contains_any(text,
                     {"\n<!-- id:", "\n<!-- problem:", "\nStyle: matching", "\nStyle: ordering"})) {
        return true;
    }
    return read_front_matter(text::split(text.substr(0, longest_head), "\n")).deck &&
           !contains_any(text, {"\nB) ", "\nB. ", "\nb) "});
}

Reading read_deck(std::string_view text) {
    const std::vector<std::string_view> lines = text::split(text, "\n");
    const FrontMatter matter = read_front_matter(lines);
    DeckReader reader(matter);
    for (std::size_t i = matter.lines; i < lines.size(); ++i) {
        reader.add(lines[i], static_cast<int>(i) + 1);
    }
    Reading reading = reader.finish();
    skip_uncovered(reading, text);
    // The front matter and headings name the decks, and rules end notes, so none is left out.
    std::erase_if(reading.skipped, [&](const SkippedLine& skipped) {
        std::string_view line = skipped.text;
        return std::cmp_less_equal(skipped.line, matter.lines) || line == "---" ||
               take_heading(line) > 0;
    });
    return reading;
}

} // namespace ebbing::importing
