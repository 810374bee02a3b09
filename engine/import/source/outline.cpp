#include "import/source/outline.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "model/deck.hpp"
#include "model/note.hpp"

#include <algorithm>

namespace ebbing::importing {
namespace {

std::string unquoted(std::string_view value) {
    value = text::trim(value);
    for (const auto& [open, close] : {std::pair{"\"", "\""}, {"'", "'"}, {"“", "”"}}) {
        std::string_view inner = value;
        if (text::consume(inner, open) && text::consume_back(inner, close)) {
            return text::replace_all(text::replace_all(inner, "\\\"", "\""), "\\\\", "\\");
        }
    }
    return std::string(value);
}

/// Returns whether a name can be a key in front matter. A rule above a question also looks like the
/// start of front matter, so whatever could open a question is refused.
bool is_front_matter_key(std::string_view name) {
    const bool is_one_word = name.size() >= 2 && !text::contains(name, " ");
    return is_one_word && !name.starts_with("question") && !name.starts_with('*');
}

} // namespace

FrontMatter read_front_matter(const std::vector<std::string_view>& lines) {
    const auto is_fence = [](std::string_view line) {
        return text::trim(line) == "---" || text::trim(line) == "+++";
    };
    std::size_t at = 0;
    while (at < lines.size() && text::trim(lines[at]).empty()) {
        ++at;
    }
    if (at == lines.size() || !is_fence(lines[at])) {
        return {};
    }
    FrontMatter matter;
    std::string name;
    for (++at; at < lines.size() && !is_fence(lines[at]); ++at) {
        std::string_view value = text::trim(lines[at]);
        if (value.empty() || value.starts_with('#')) {
            continue;
        }
        // A list item or an indented line continues the value of the key above it.
        bool continues_value = false;
        if (!name.empty()) {
            const bool is_list_item = text::consume(value, "- ");
            continues_value = is_list_item || lines[at].starts_with("  ");
        }
        if (!continues_value) {
            const std::size_t end = value.find_first_of(":=");
            name = text::folded(text::trim(value.substr(0, end)));
            if (end == std::string_view::npos || !is_front_matter_key(name)) {
                return {};
            }
            value.remove_prefix(end + 1);
        }
        if (name == "deck" || name == "name" || name == "cards-deck") {
            matter.deck = deck_path(unquoted(value));
        } else if (name == "primer") {
            matter.primer = unquoted(value);
        } else if (name == "title") {
            matter.title = unquoted(value);
        } else if (name == "tags") {
            for (const std::string_view tag : text::words(value, ",[]")) {
                const std::string one = unquoted(tag);
                add_tag(matter.tags, one.starts_with('#') ? one.substr(1) : one);
            }
        }
    }
    matter.lines = at + 1;
    return at < lines.size() ? matter : FrontMatter{};
}

void Outline::leave(int level) {
    std::erase_if(headings_, [&](const OpenHeading& heading) { return heading.level >= level; });
}

void Outline::enter(int level, std::string_view title) {
    leave(level);
    headings_.push_back({level, std::string(title)});
}

std::string Outline::path() const {
    std::string path;
    for (const auto& [level, title] : headings_) {
        text::append(path, deck_separator, title);
    }
    return path;
}

int take_heading(std::string_view& line) {
    constexpr std::size_t deepest_markdown_heading = 6;
    const std::size_t level = line.find_first_not_of('#');
    if (level == 0 || level > deepest_markdown_heading || !text::is_space(line[level])) {
        return 0;
    }
    line = text::trim(line.substr(level));
    return static_cast<int>(level);
}

bool is_rule(std::string_view line) {
    constexpr int fewest_marks = 3;
    line = text::trim(line);
    for (const std::string_view mark : {"-", "*", "_", "=", "─", "━", "—", "═"}) {
        int count = 0;
        std::string_view rest = line;
        while (text::consume(rest, mark)) {
            ++count;
            if (count >= fewest_marks && rest.empty()) {
                return true;
            }
            skip_spaces(rest);
        }
    }
    return false;
}

} // namespace ebbing::importing
