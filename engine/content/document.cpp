#include "content/document.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/speech.hpp"
#include "model/note.hpp"

#include <map>

namespace ebbing {
namespace {

/// Visits every span in reading order. `Blocks` is a Document, const or not.
template <typename Blocks, typename Visit>
void walk(Blocks& document, const Visit& visit) {
    for (auto& block : document) {
        std::visit(
            [&](auto& part) {
                if constexpr (requires { part.spans; }) {
                    for (auto& span : part.spans) {
                        visit(span);
                    }
                } else if constexpr (requires { part.body; }) {
                    walk(part.body, visit);
                } else if constexpr (requires { part.items; }) {
                    for (auto& item : part.items) {
                        walk(item, visit);
                    }
                } else if constexpr (requires { part.rows; }) {
                    for (auto& row : part.rows) {
                        for (auto& cell : row) {
                            walk(cell.body, visit);
                        }
                    }
                }
            },
            block.value);
    }
}

struct PlainText {
    bool with_hints;

    std::string operator()(const Paragraph& paragraph) const { return plain_text(paragraph.spans); }
    std::string operator()(const CodeBlock& code) const { return plain_text(code.spans); }
    std::string operator()(const Rule& /*rule*/) const { return "———"; }

    std::string operator()(const Quote& quote) const {
        return "> " + text::replace_all(plain_text(quote.body, with_hints), "\n", "\n> ");
    }

    std::string operator()(const Hint& hint) const {
        return with_hints ? hint.label + ": " + plain_text(hint.body) : "[" + hint.label + "]";
    }

    std::string operator()(const List& list) const {
        std::string out;
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            text::append(
                out, "\n",
                list_marker(list, i) + " " +
                    text::replace_all(plain_text(list.items[i], with_hints), "\n", "\n  "));
        }
        return out;
    }

    std::string operator()(const Table& table) const {
        std::string out;
        for (const auto& row : table.rows) {
            std::vector<std::string> cells;
            cells.reserve(row.size());
            for (const Table::Cell& cell : row) {
                cells.push_back(plain_text(cell.body, with_hints));
            }
            text::append(out, "\n", text::join(cells, " | "));
        }
        return out;
    }
};

} // namespace

void add_text(Spans& spans, std::string_view words, const Marks& marks) {
    std::string* last = spans.empty() ? nullptr : std::get_if<std::string>(&spans.back().content);
    if (last != nullptr && spans.back().marks == marks) {
        *last += words;
    } else if (!words.empty()) {
        spans.push_back({std::string(words), marks});
    }
}

void for_each_span(const Document& document, const std::function<void(const Span&)>& visit) {
    walk(document, visit);
}

void edit_spans(Document& document, const std::function<void(Span&)>& edit) {
    walk(document, edit);
}

std::string plain_text(const Spans& spans) {
    constexpr std::size_t longest_name = 80;
    std::string out;
    for (const Span& span : spans) {
        out += std::visit(
            Overloaded{[](const std::string& words) { return words; },
                       [](const Formula& formula) {
                           return text::one_line(without_blank_marks(formula.tex));
                       },
                       [](const Image& image) {
                           return "[picture: " + text::shorten(image.name, longest_name) + "]";
                       },
                       [](const Sound& sound) {
                           return speech_in(sound.name) ? "[spoken]"
                                                        : "[sound: " + sound.name + "]";
                       },
                       [](const Ruby& ruby) { return ruby.base + "(" + ruby.reading + ")"; }},
            span.content);
    }
    return out;
}

std::string plain_text(const Document& document, bool with_hints) {
    std::string out;
    for (const Block& block : document) {
        const auto* paragraph = std::get_if<Paragraph>(&block.value);
        const bool is_tight = paragraph != nullptr && paragraph->tight;
        text::append(out, is_tight ? "\n" : "\n\n", std::visit(PlainText{with_hints}, block.value));
    }
    return out;
}

std::string list_marker(const List& list, std::size_t index) {
    if (!list.ordered) {
        return "•";
    }
    if (list.lettered) {
        return position_label(index) + ".";
    }
    return std::to_string(list.start + static_cast<long long>(index)) + ".";
}

std::vector<std::vector<std::size_t>> first_columns(const Table& table) {
    std::vector<std::vector<std::size_t>> columns(table.rows.size());
    // For each column, this is the first row that no cell above it reaches.
    std::map<std::size_t, std::size_t> free_from;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        std::size_t column = 0;
        for (const Table::Cell& cell : table.rows[row]) {
            while (free_from[column] > row) {
                ++column;
            }
            columns[row].push_back(column);
            for (int i = 0; i < cell.columns; ++i) {
                free_from[column++] = row + cell.rows;
            }
        }
    }
    return columns;
}

Document without_readings(Document document) {
    edit_spans(document, [](Span& span) {
        if (const auto* ruby = std::get_if<Ruby>(&span.content)) {
            span.content = std::string(ruby->base);
        }
    });
    return document;
}

} // namespace ebbing
