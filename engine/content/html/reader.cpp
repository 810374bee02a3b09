#include "content/html/reader.hpp"

#include "base/error.hpp"
#include "base/escapes.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/html/style.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace ebbing::html {
namespace {

void collect(const Node& node, std::string_view names, std::string_view barriers,
             std::vector<const Node*>& found) {
    for (const Node& child : node.children) {
        if (child.is_any(names)) {
            found.push_back(&child);
        } else if (!child.is_any(barriers)) {
            collect(child, names, barriers, found);
        }
    }
}

/// Returns the outermost elements with these names under `node`, not looking inside `barriers`.
std::vector<const Node*> descendants(const Node& node, std::string_view names,
                                     std::string_view barriers = "") {
    std::vector<const Node*> found;
    collect(node, names, barriers, found);
    return found;
}

std::string language_of(const Node& pre) {
    std::vector<const Node*> holders = descendants(pre, " code ");
    holders.push_back(&pre);
    for (const Node* holder : holders) {
        for (std::string_view name : text::words((*holder)["class"])) {
            if (text::consume(name, "language-") || text::consume(name, "lang-")) {
                return std::string(name);
            }
        }
    }
    return "";
}

std::string as_xml(const Node& node) {
    if (node.name.empty()) {
        return escaped(node.text);
    }
    std::string out = "<" + node.name;
    for (const auto& [name, value] : node.attributes) {
        if (name != "xmlns") {
            out += fmt::format(" {}=\"{}\"", name, escaped(value));
        }
    }
    if (node.name == "svg") {
        out += " xmlns=\"http://www.w3.org/2000/svg\"";
    }
    out += '>';
    for (const Node& child : node.children) {
        out += as_xml(child);
    }
    return out + "</" + node.name + ">";
}

/// Tells an SVG drawing from an icon by its width or, if it has no width, by whether it has text.
bool is_drawing(const Node& svg, const Style& style) {
    constexpr float largest_icon = 48;
    if (style.width == 0) {
        return !descendants(svg, " text ").empty();
    }
    return style.width > largest_icon;
}

bool is_blank(const Span& span) {
    const auto* words = std::get_if<std::string>(&span.content);
    return words != nullptr && text::trim(text::replace_all(*words, "\u00A0", "")).empty();
}

class Reader {
public:
    Reader(const Page& page, const Spans& objects) : page_(page), objects_(objects) {}

    Document read(const Node& root) {
        sheet_.add(page_.css);
        for (const Node* element : descendants(root, " style ")) {
            sheet_.add(element->inner_text());
        }
        return blocks_of([&] { add(root, {}); });
    }

private:
    /// Holds the finished blocks, and the paragraph that is still being filled.
    struct Flow {
        Document blocks;
        Paragraph open;
        bool wants_space = false;
        bool wants_gap = false;
    };

    /// Runs `fill` in a flow of its own, and returns the blocks that it adds.
    template <typename Fill>
    Document blocks_of(const Fill& fill) {
        Flow outer = std::exchange(flow_, {});
        fill();
        end_paragraph();
        return std::exchange(flow_, std::move(outer)).blocks;
    }

    Document inside(const Node& element, const Style& style) {
        return blocks_of([&] { add_children(element, style); });
    }

    void end_paragraph() {
        Paragraph paragraph = std::exchange(flow_.open, {.heading = flow_.open.heading});
        flow_.wants_space = false;
        std::size_t breaks = 0;
        while (!paragraph.spans.empty() && is_blank(paragraph.spans.back())) {
            breaks +=
                std::ranges::count(std::get<std::string>(paragraph.spans.back().content), '\n');
            paragraph.spans.pop_back();
        }
        if (paragraph.spans.empty()) {
            flow_.wants_gap |= breaks > 0;
            return;
        }
        if (auto* last = std::get_if<std::string>(&paragraph.spans.back().content)) {
            const std::size_t end = last->find_last_not_of('\n') + 1;
            breaks += last->size() - end;
            last->resize(end);
        }
        paragraph.tight = !flow_.wants_gap;
        flow_.wants_gap = breaks > 1;
        flow_.blocks.push_back({std::move(paragraph)});
    }

    void add_block(Block block) {
        flow_.blocks.push_back(std::move(block));
        flow_.wants_gap = true;
    }

    [[nodiscard]] bool at_line_start() const {
        const Spans& spans = flow_.open.spans;
        if (spans.empty()) {
            return true;
        }
        const auto* last = std::get_if<std::string>(&spans.back().content);
        return last != nullptr && last->ends_with('\n');
    }

    [[nodiscard]] bool shows(const Style& style) const {
        if (!style.visible) {
            return false;
        }
        return page_.shows_spoilers || !style.is_spoiler();
    }

    void add_span(Span span, const Style& style) {
        Spans& spans = flow_.open.spans;
        if (spans.empty()) {
            flow_.open.alignment = style.alignment;
            flow_.open.direction = style.direction;
        }
        span.marks = style.marks;
        span.marks.blank = in_blank_;
        if (style.is_spoiler()) {
            span.marks.colour.reset();
            span.marks.highlight.reset();
        }
        if (flow_.wants_space && !at_line_start()) {
            const bool within = spans.back().marks == span.marks;
            add_text(spans, " ",
                     within ? span.marks : Marks{.size = std::min(span.marks.size, 1.0F)});
        }
        flow_.wants_space = false;
        if (const auto* words = std::get_if<std::string>(&span.content)) {
            add_text(spans, *words, span.marks);
        } else {
            spans.push_back(std::move(span));
        }
    }

    void add_words(std::string_view words, const Style& style) {
        while (!words.empty()) {
            if (text::consume(words, blank_begin) || text::consume(words, blank_gap)) {
                in_blank_ = true;
            } else if (text::consume(words, blank_end)) {
                in_blank_ = false;
            } else if (text::is_space(words.front()) && !style.keeps_spaces) {
                flow_.wants_space = true;
                words.remove_prefix(1);
            } else {
                // A word ends at white space or at 0xEF, the first byte of every blank mark.
                const std::size_t end =
                    std::min(words.find_first_of(" \t\r\n\xEF", 1), words.size());
                if (shows(style)) {
                    add_span({std::string(words.substr(0, end))}, style);
                }
                words.remove_prefix(end);
            }
        }
    }

    void add_break(const Style& style) {
        flow_.wants_space = false;
        if (at_line_start() && !style.keeps_spaces) {
            end_paragraph();
            flow_.wants_gap = true;
        } else {
            add_text(flow_.open.spans, "\n", {.size = std::min(style.marks.size, 1.0F)});
        }
    }

    void add_children(const Node& element, const Style& style) {
        for (const Node& child : element.children) {
            add(child, style);
        }
    }

    void add(const Node& node, const Style& parent) {
        if (node.name.empty()) {
            return add_words(node.text, parent);
        }
        const Style style = style_of(node, parent, sheet_);
        if (node.name == "hr" && node["id"] == "answer") {
            end_paragraph();
            return add_block({Rule{true}});
        }
        if (style.display == Style::Display::none || node.is_any(" script style ")) {
            return;
        }
        if (style.display == Style::Display::in_line) {
            return add_inline(node, style);
        }
        end_paragraph();
        add_structure(node, style);
        end_paragraph();
    }

    void add_inline(const Node& element, const Style& style) {
        if (element.name == "br") {
            add_break(style);
        } else if (element.name == "ruby") {
            add_ruby(element, style);
        } else if (const std::optional<Span> object = object_of(element, style)) {
            if (shows(style)) {
                add_span(*object, style);
            }
        } else if (element.name != "svg") {
            add_children(element, style);
        }
    }

    [[nodiscard]] std::optional<Span> object_of(const Node& element, const Style& style) const {
        if (element.name == embedded_tag) {
            const auto index = static_cast<std::size_t>(text::to_int(element["n"]).value_or(-1));
            return index < objects_.size() ? std::optional(objects_[index]) : std::nullopt;
        }
        if (element.name == "svg" && is_drawing(element, style)) {
            return Span{Image{"data:image/svg+xml;base64," + text::to_base64(as_xml(element))}};
        }
        const std::string name(element[element.name == "object" ? "data" : "src"]);
        if (name.empty() || !element.is_any(" img object audio video source ")) {
            return std::nullopt;
        }
        return element.is_any(" img object ") ? Span{Image{name, style.width, style.height}}
                                              : Span{Sound{name}};
    }

    void add_ruby(const Node& element, const Style& style) {
        std::string base;
        for (const Node& child : element.children) {
            if (child.name != "rt") {
                if (child.name != "rp") {
                    base += child.inner_text();
                }
                continue;
            }
            const Style own = style_of(child, style, sheet_);
            const std::string reading = without_blank_marks(child.inner_text());
            const bool shows_reading =
                shows(style) && shows(own) && own.display != Style::Display::none;
            if (shows_reading && !reading.empty() && without_blank_marks(base) == base) {
                add_span({Ruby{text::one_line(base), text::one_line(reading)}}, style);
            } else {
                add_words(base, style);
            }
            base.clear();
        }
        add_words(base, style);
    }

    void add_structure(const Node& element, const Style& style) {
        if (element.is_any(" ul ol ")) {
            add_list(element, style);
        } else if (element.name == "table") {
            add_table(element, style);
        } else if (element.name == "pre") {
            add_code(element, style);
        } else if (element.name == "details" && !element.find("open")) {
            add_hint(element, style);
        } else if (element.name == "hr" && style.visible) {
            add_block({Rule{}});
        } else if (element.name == "blockquote") {
            add_block({Quote{inside(element, style)}});
        } else {
            const bool is_heading = element.is_any(" h1 h2 h3 h4 h5 h6 ");
            const bool has_gaps = is_heading || element.is_any(" p dl figure ");
            const int outer = flow_.open.heading;
            if (is_heading) {
                flow_.open.heading = element.name[1] - '0';
            }
            flow_.wants_gap |= has_gaps;
            add_inline(element, style);
            end_paragraph();
            flow_.open.heading = outer;
            flow_.wants_gap |= has_gaps;
        }
    }

    void add_list(const Node& element, const Style& style) {
        List list{element.name == "ol",
                  text::to_int(element["start"]).value_or(1),
                  {},
                  text::folded(element["type"]) == "a"};
        for (const Node& child : element.children) {
            Document item = blocks_of([&] { add(child, style); });
            if (child.name != "li" && !list.items.empty()) {
                std::ranges::move(item, std::back_inserter(list.items.back()));
            } else if (!item.empty()) {
                list.items.push_back(std::move(item));
            }
        }
        if (!list.items.empty()) {
            add_block({std::move(list)});
        }
    }

    /// Returns the style of `element`, given the `style` of its ancestor `above`.
    [[nodiscard]] Style style_under(const Node& element, const Node& above,
                                    const Style& style) const {
        const Style parent =
            element.parent == &above ? style : style_under(*element.parent, above, style);
        return parent.display == Style::Display::none ? parent : style_of(element, parent, sheet_);
    }

    void add_table(const Node& element, const Style& style) {
        const auto span_of = [](const Node& cell, std::string_view attribute) {
            constexpr int longest_span = 32;
            return std::clamp(text::to_int(cell[attribute]).value_or(1), 1, longest_span);
        };
        const std::vector<const Node*> rows = descendants(element, " tr ", " table ");
        // A table of one column only lays the card out.
        if (std::ranges::all_of(
                rows, [](const Node* row) { return descendants(*row, " td th ").size() < 2; })) {
            return add_children(element, style);
        }
        Table table{.has_header = descendants(*rows.front(), " td ", " th ").empty()};
        for (const Node* row : rows) {
            const Style own = style_under(*row, element, style);
            std::vector<Table::Cell> cells;
            for (const Node* cell : descendants(*row, " td th ")) {
                cells.push_back({blocks_of([&] { add(*cell, own); }), span_of(*cell, "colspan"),
                                 span_of(*cell, "rowspan")});
            }
            if (own.display != Style::Display::none &&
                std::ranges::any_of(cells, [](const auto& cell) { return !cell.body.empty(); })) {
                table.rows.push_back(std::move(cells));
            }
        }
        if (!table.rows.empty()) {
            add_block({std::move(table)});
        }
    }

    void add_code(const Node& element, const Style& style) {
        CodeBlock code{language_of(element)};
        for (const Block& block : inside(element, style)) {
            add_text(code.spans, code.spans.empty() ? "" : "\n", {});
            for_each_span({block}, [&](const Span& span) { code.spans.push_back(span); });
        }
        if (!code.spans.empty()) {
            add_block({std::move(code)});
        }
    }

    void add_hint(const Node& element, const Style& style) {
        Hint hint{"Details"};
        hint.body = blocks_of([&] {
            for (const Node& child : element.children) {
                if (child.name == "summary") {
                    hint.label = text::one_line(without_blank_marks(child.inner_text()));
                } else {
                    add(child, style);
                }
            }
        });
        if (!hint.body.empty() && style.visible) {
            add_block({std::move(hint)});
        }
    }

    const Page& page_;
    const Spans& objects_;
    Stylesheet sheet_;
    Flow flow_;
    bool in_blank_ = false;
};

} // namespace

Document read(const Page& page) {
    const Lifted lifted = lift_embedded(page.html, page.dialect);
    try {
        const auto root = parse(fmt::format("<!doctype html><body class=\"{}\"><div id=qa>{}",
                                            page.classes, lifted.html));
        return Reader(page, lifted.objects).read(*root);
    } catch (const Error&) {
        return {Block{
            Paragraph{{Span{without_blank_marks(text::one_line(stripped(page.html, " ")))}}}}};
    }
}

} // namespace ebbing::html
