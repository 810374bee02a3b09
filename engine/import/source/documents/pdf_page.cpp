#include "import/source/documents/pdf_page.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/scripts.hpp"
#include "import/lexicon/vocabulary.hpp"
#include "import/source/documents/pdf_columns.hpp"

#include <algorithm>

namespace ebbing::importing {
namespace {

/// A row is a line of a page as it is printed.
struct PrintedRow {
    PdfLine line;
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
};

PrintedRow printed_row(std::vector<PdfRun> runs) {
    std::erase_if(runs, [](const PdfRun& run) { return run.stretch.text.empty(); });
    const PdfRun& main = *std::ranges::max_element(
        runs, {}, [](const PdfRun& run) { return text::trim(run.stretch.text).size(); });
    PrintedRow row{
        {.font_size = main.font_size}, runs.front().left, runs.front().left, main.top, main.bottom};
    const int size = std::max(main.font_size, 1);
    for (PdfRun& run : runs) {
        const bool is_space = text::trim(run.stretch.text).empty();
        if (is_space && row.line.stretches.empty()) {
            continue;
        }
        if (row.line.stretches.empty()) {
            row.left = run.left;
        } else if (run.left - row.right > size) {
            add_stretch(row.line.stretches, {"  "});
        } else if ((run.left - row.right) * 6 > size &&
                   !row.line.stretches.back().text.ends_with(' ')) {
            add_stretch(row.line.stretches, {" "});
        }
        // An exponent or an index is smaller than the line's type, and off its middle.
        const int lift = (row.top + row.bottom) - (run.top + run.bottom);
        const bool is_smaller = run.font_size * 5 <= size * 4;
        const bool is_off_middle = std::abs(lift) * 4 > size;
        const bool is_script = is_smaller && is_off_middle && !row.line.stretches.empty() &&
                               !is_space && run.left - row.right < size / 2;
        if (is_script) {
            run.stretch.text = script_text(text::trim(run.stretch.text), lift > 0);
        }
        row.right = std::max(row.right, is_space ? run.left : run.right);
        add_stretch(row.line.stretches, std::move(run.stretch));
    }
    return row;
}

/// Returns whether a line starts with a list's marker or with a label such as "Answer:".
bool starts_afresh(std::string_view line) {
    constexpr std::size_t longest_marker = 5;
    constexpr std::size_t longest_label = 24;
    const std::string_view first = line.substr(0, line.find(' '));
    std::string_view after_number = first;
    const bool is_counted = take_number(after_number) || take_letter(after_number);
    if (is_counted && starts_with_any(after_number, {".", ")", "-", "、", "．"})) {
        return true;
    }
    if (first.size() <= longest_marker && text::letters(first).empty()) {
        return true;
    }
    return !starts_in_lower_case(line) &&
           (contains_any(line.substr(0, longest_label), {":", "："}) ||
            ends_with_any(first, {")", "."}) || starts_with_word(line, Word::question) ||
            starts_with_any(line, {"Ans", "Correct", "!["}));
}

/// Returns whether a row goes on with the sentence of the row above, which was too full for it.
bool wraps_on(const PrintedRow& above, const PrintedRow& row, int column_right) {
    const std::string before = above.line.plain_text();
    const std::string words = row.line.plain_text();
    const int size = row.line.font_size;
    const auto first_word = static_cast<int>(std::min(words.find(' '), words.size()));
    // A letter is a little over half as wide as its type is high.
    constexpr int spare_letters = 3;
    const int room_needed = (first_word + spare_letters) * size * 3 / 5;
    const bool was_full = above.right + room_needed >= column_right;
    const bool is_new_sentence = ends_sentence(before) && !starts_in_lower_case(words);
    return was_full && !row.line.follows_gap && std::abs(above.line.font_size - size) <= 1 &&
           !is_new_sentence && !starts_afresh(words) && !ends_with_any(before, {";", "{", "}"}) &&
           !before.starts_with("![");
}

void join_wrapped(PdfLine& line, PdfLine more) {
    std::string& tail = line.stretches.back().text;
    tail = std::string(text::trim_right(tail));
    const std::string words = more.plain_text();
    std::string_view start = words;
    if (tail.size() > 2 && tail.ends_with('-') && text::is_lower(tail[tail.size() - 2]) &&
        starts_in_lower_case(words)) {
        tail.pop_back();
    } else if (!text::is_wide(text::take_character(start))) {
        tail += ' ';
    }
    for (Stretch& stretch : more.stretches) {
        add_stretch(line.stretches, std::move(stretch));
    }
}

/// Returns the distance from one row to the next that is usual inside a paragraph.
int usual_pitch(const std::vector<PrintedRow>& rows) {
    std::vector<int> pitches;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        pitches.push_back(rows[i].top - rows[i - 1].top);
    }
    std::ranges::sort(pitches);
    return pitches.empty() ? 0 : pitches[pitches.size() / 4];
}

/// Returns the right edge of a column's text. If its rows are all short, it has none.
int right_edge(const std::vector<PrintedRow>& rows, int left_edge, int page_width) {
    constexpr int narrowest_full_share = 4;
    const int widest = std::ranges::max(rows, {}, &PrintedRow::right).right;
    return (widest - left_edge) * narrowest_full_share > page_width ? widest : 2 * page_width;
}

void add_block(std::vector<PdfRun> runs, const PdfPage& page, std::vector<PdfLine>& lines) {
    constexpr int edge_share = 9;
    constexpr int deepest_indent = 24;
    std::vector<PrintedRow> rows;
    for (std::vector<PdfRun>& row : rows_of(std::move(runs))) {
        rows.push_back(printed_row(std::move(row)));
    }
    if (rows.empty()) {
        return;
    }
    const int left_edge = std::ranges::min(rows, {}, &PrintedRow::left).left;
    const int column_right = right_edge(rows, left_edge, page.width);
    const int pitch = usual_pitch(rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        PdfLine& line = rows[i].line;
        line.indent =
            std::min(deepest_indent, 2 * (rows[i].left - left_edge) / std::max(line.font_size, 1));
        line.follows_gap = i > 0 && (rows[i].top - rows[i - 1].top) * 3 > pitch * 4;
        line.is_at_edge = rows[i].top * edge_share < page.height ||
                          (page.height - rows[i].bottom) * edge_share < page.height;
        if (i > 0 && wraps_on(rows[i - 1], rows[i], column_right)) {
            join_wrapped(lines.back(), line);
        } else {
            lines.push_back(line);
        }
    }
}

} // namespace

std::string PdfLine::plain_text() const {
    std::string words;
    for (const Stretch& stretch : stretches) {
        words += stretch.text;
    }
    return std::string(text::trim(words));
}

std::vector<PdfLine> lines_of(const PdfPage& page) {
    std::vector<PdfLine> lines;
    for (std::vector<PdfRun>& block : column_blocks(page.runs, page.width)) {
        add_block(std::move(block), page, lines);
    }
    return lines;
}

} // namespace ebbing::importing
