#include "render/document_layout.hpp"

#include "base/text.hpp"
#include "content/highlight.hpp"
#include "content/markdown.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace ebbing::render {
namespace {

constexpr float cell_gap = 16;

Colour colour_of(CodeToken::Kind kind, const Palette& palette) {
    // The colours are in the order of CodeToken::Kind.
    const std::array colours{palette.accent.ink, palette.right.ink, palette.warning.ink,
                             palette.dim, mixed(palette.accent.ink, palette.wrong.ink, 0.5F)};
    return colours.at(static_cast<std::size_t>(kind));
}

/// Returns the block's spans, cut where its tokens start and end, and coloured by token.
Spans highlighted(const CodeBlock& code, const Palette& palette) {
    const bool is_plain = std::ranges::all_of(code.spans, [](const Span& span) {
        return std::holds_alternative<std::string>(span.content) && !span.marks.colour;
    });
    if (!is_plain) {
        return code.spans;
    }
    const std::string source = plain_text(code.spans);
    const std::vector<CodeToken> tokens = highlight(source, code.language);
    auto token = tokens.begin();
    Spans spans;
    std::size_t at = 0;
    for (const Span& span : code.spans) {
        std::string_view rest = std::get<std::string>(span.content);
        while (!rest.empty()) {
            if (token != tokens.end() && token->end <= at) {
                ++token;
            }
            Marks marks = span.marks;
            std::size_t length = rest.size();
            if (token != tokens.end() && token->begin <= at) {
                marks.colour = colour_of(token->kind, palette);
                length = token->end - at;
            } else if (token != tokens.end()) {
                length = token->begin - at;
            }
            const std::string_view piece = rest.substr(0, length);
            add_text(spans, piece, marks);
            at += piece.size();
            rest.remove_prefix(piece.size());
        }
    }
    return spans;
}

/// Removes the white space at both ends, which a displayed formula makes needless.
Spans trimmed(Spans spans) {
    auto* first = spans.empty() ? nullptr : std::get_if<std::string>(&spans.front().content);
    if (first != nullptr) {
        *first = std::string(text::trim_left(*first));
        if (first->empty()) {
            spans.erase(spans.begin());
        }
    }
    auto* last = spans.empty() ? nullptr : std::get_if<std::string>(&spans.back().content);
    if (last != nullptr) {
        *last = std::string(text::trim_right(*last));
        if (last->empty()) {
            spans.pop_back();
        }
    }
    return spans;
}

/// Lays blocks out at one width and in one style. As a visitor, it lays out one block.
struct Column {
    Typesetter* setter;
    TextStyle style;
    float width;
    bool opens_hints;
    /// While a column is only measured for the width that it needs, nothing is aligned or
    /// stretched.
    bool is_measuring = false;

    [[nodiscard]] Drawing stack(const Document& document, float gap) const {
        Drawing drawing;
        for (const Block& block : document) {
            const auto* paragraph = std::get_if<Paragraph>(&block.value);
            const bool is_tight = paragraph != nullptr && paragraph->tight;
            const float line_gap = style.size * 0.21F;
            drawing.add_below(std::visit(*this, block.value),
                              std::round(is_tight ? line_gap : gap));
        }
        return drawing;
    }

    [[nodiscard]] Column narrowed(float new_width) const {
        constexpr float narrowest = 32;
        Column inner = *this;
        inner.width = std::max(new_width, narrowest);
        return inner;
    }

    Drawing operator()(const Paragraph& paragraph) const {
        TextStyle own = style;
        if (paragraph.heading > 0) {
            own.weight = Weight::bold;
        }
        if (paragraph.heading == 1 || paragraph.heading == 2) {
            constexpr float heading_enlargement = 1.12F;
            own.size *= heading_enlargement;
        }
        Drawing drawing;
        const auto add = [&](const Spans& spans, Alignment alignment) {
            if (!spans.empty()) {
                drawing.add_below(
                    setter->paragraph(spans, own, width,
                                      is_measuring ? Alignment::start : alignment,
                                      is_measuring ? Direction::automatic : paragraph.direction),
                    std::round(style.size * 0.6F));
            }
        };
        Spans waiting;
        for (const Span& span : paragraph.spans) {
            const auto* formula = std::get_if<Formula>(&span.content);
            if (formula != nullptr && formula->display) {
                add(trimmed(std::exchange(waiting, {})), paragraph.alignment);
                add({span}, Alignment::centre);
            } else {
                waiting.push_back(span);
            }
        }
        add(drawing.items.empty() ? waiting : trimmed(waiting), paragraph.alignment);
        return drawing;
    }

    Drawing operator()(const CodeBlock& code) const {
        constexpr float padding = 12;
        const Palette& palette = setter->palette;
        const TextStyle own{std::min(style.size * 0.9F, 15.0F), palette.text, Weight::regular,
                            true};
        const Drawing body =
            setter->paragraph(highlighted(code, palette), own, width - 2 * padding);
        Drawing drawing{.baseline = body.baseline + padding};
        drawing.add(
            {{0, 0, is_measuring ? body.width + 2 * padding : width, body.height + 2 * padding},
             Box{8, palette.background, palette.line}});
        drawing.add(body, padding, padding);
        return drawing;
    }

    Drawing operator()(const Quote& quote) const {
        const Drawing body = narrowed(width - 16).stack(quote.body, style.size * 0.6F);
        Drawing drawing{.baseline = body.baseline};
        drawing.add(body, 16, 0);
        drawing.add({{0, 0, 3, drawing.height}, Box{1.5F, setter->palette.line}});
        return drawing;
    }

    Drawing operator()(const List& list) const {
        const float indent = std::round(style.size * (list.ordered ? 1.8F : 1.2F));
        const float gap = std::round(style.size * 0.3F);
        Drawing drawing;
        for (std::size_t i = 0; i < list.items.size(); ++i) {
            const Drawing marker =
                setter->line(list_marker(list, i), {style.size, setter->palette.dim});
            const Drawing body = narrowed(width - indent).stack(list.items[i], gap);
            Drawing item{.baseline = std::max(marker.baseline, body.baseline)};
            item.add(marker, 0, item.baseline - marker.baseline);
            item.add(body, indent, 0);
            drawing.add_below(item, gap);
        }
        return drawing;
    }

    [[nodiscard]] Drawing cell(const Table& table, std::size_t row, const Table::Cell& one) const {
        Column inner = *this;
        if (table.has_header) {
            inner.style.size = std::min(style.size, 16.0F);
            inner.style.weight = row == 0 ? Weight::semibold : Weight::regular;
        }
        return inner.stack(one.body, style.size * 0.3F);
    }

    /// Returns the width that each of the table's columns would take if it had the room.
    [[nodiscard]] std::vector<float> needs_of(const Table& table) const {
        Column ruler = *this;
        ruler.is_measuring = true;
        std::vector<float> needs;
        const std::vector<std::vector<std::size_t>> starts = first_columns(table);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            for (std::size_t i = 0; i < table.rows[row].size(); ++i) {
                const Table::Cell& one = table.rows[row][i];
                const float share = (ruler.cell(table, row, one).width + cell_gap + 4) /
                                    static_cast<float>(one.columns);
                needs.resize(std::max(needs.size(), starts[row][i] + one.columns));
                for (float& need : std::span(needs).subspan(starts[row][i], one.columns)) {
                    need = std::max(need, share);
                }
            }
        }
        return needs;
    }

    Drawing operator()(const Table& table) const {
        std::vector<float> widths = needs_of(table);
        // Narrow columns get what they need, and the wide ones share the rest.
        std::vector<float*> by_need(widths.size());
        std::iota(by_need.begin(), by_need.end(), widths.data());
        std::ranges::sort(by_need, {}, [](const float* need) { return *need; });
        float room = width;
        auto columns_left = static_cast<float>(widths.size());
        for (float* need : by_need) {
            *need = std::min(*need, std::floor(room / columns_left));
            room -= *need;
            columns_left -= 1;
        }
        Drawing drawing{.width = width - room};
        if (is_measuring) {
            return drawing;
        }
        add_rows(table, widths, drawing);
        return drawing;
    }

    void add_rows(const Table& table, const std::vector<float>& widths, Drawing& drawing) const {
        constexpr float cell_padding = 6;
        const std::vector<std::vector<std::size_t>> starts = first_columns(table);
        const auto left_of = [&widths](std::size_t column) {
            return std::reduce(widths.begin(),
                               widths.begin() + static_cast<std::ptrdiff_t>(column));
        };
        // A cell makes the last of its rows as tall as it needs. Until then, no rule crosses its
        // columns.
        std::vector<float> bottoms(table.rows.size());
        std::vector<std::size_t> last_rows(widths.size());
        float top = 0;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            for (std::size_t i = 0; i < table.rows[row].size(); ++i) {
                const Table::Cell& one = table.rows[row][i];
                const std::size_t first = starts[row][i];
                const std::size_t last_row = std::min(row + one.rows, table.rows.size()) - 1;
                const float taken = left_of(first + one.columns) - left_of(first);
                const Drawing body = narrowed(taken - cell_gap).cell(table, row, one);
                drawing.add(body, left_of(first), top + cell_padding);
                bottoms[last_row] =
                    std::max(bottoms[last_row], top + body.height + 2 * cell_padding);
                std::ranges::fill(std::span(last_rows).subspan(first, one.columns), last_row);
            }
            top = std::max(top, bottoms[row]) + 1;
            for (std::size_t column = 0; column < widths.size(); ++column) {
                if (last_rows[column] <= row) {
                    drawing.add({{left_of(column), top - 1, widths[column], 1},
                                 Box{0, setter->palette.line}});
                }
            }
        }
    }

    Drawing operator()(const Rule& /*rule*/) const {
        Drawing drawing;
        drawing.add({{0, 0, is_measuring ? 1 : width, 1}, Box{0, setter->palette.line}});
        return drawing;
    }

    Drawing operator()(const Hint& hint) const {
        const Palette& palette = setter->palette;
        if (opens_hints) {
            Drawing drawing = setter->line(hint.label, {14, palette.dim, Weight::medium}, width);
            drawing.add_below((*this)(Quote{hint.body}), 4);
            return drawing;
        }
        const Drawing label = setter->line("Show " + hint.label,
                                           {14, palette.accent.ink, Weight::medium}, width - 24);
        const Rect place{0, 0, label.width + 24, label.height + 12};
        Drawing drawing{.baseline = label.baseline + 6};
        drawing.add({place, Box{8, palette.accent.tint}});
        drawing.add(label, 12, 6);
        drawing.add({place, Hotspot{Hotspot::Kind::hint}});
        return drawing;
    }
};

} // namespace

Drawing layout_document(Typesetter& setter, const Document& document, const TextStyle& style,
                        float width, bool opens_hints) {
    const Column column{&setter, style, width, opens_hints};
    const float block_gap = style.size * 0.75F;
    return column.narrowed(width).stack(document, block_gap);
}

Drawing layout_markdown(Typesetter& setter, std::string_view markdown, const TextStyle& style,
                        float width) {
    return layout_document(setter, parse_markdown(markdown), style, width);
}

} // namespace ebbing::render
