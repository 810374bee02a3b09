#include "import/source/documents/pdf_columns.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace ebbing::importing {
namespace {

using Runs = std::vector<PdfRun>;

/// A column has at least this many rows. Fewer are more likely a table or a grid of options.
constexpr std::size_t fewest_column_rows = 5;
/// Columns are at least this far apart, in the units of pdftohtml, which are 1/108 inch.
constexpr int narrowest_gutter = 10;

bool is_blank(const PdfRun& run) {
    return text::trim(run.stretch.text).empty();
}

/// A gutter is an empty strip that ends at `x`, from the row `first` up to the row `end`.
struct Gutter {
    int x = 0;
    std::size_t first = 0;
    std::size_t end = 0;
    std::size_t rows_beside = 0;
};

bool crosses(const Runs& row, int x) {
    return std::ranges::any_of(row, [x](const PdfRun& run) {
        return !is_blank(run) && run.left < x && run.right > x - narrowest_gutter;
    });
}

/// Options that are set two to a row put only the later letters on the right.
bool is_later_option(std::string_view words) {
    take_any(words, {"("});
    const int letter = take_letter(words).value_or(0);
    return letter > 1 && starts_with_any(words, {".", ")", "-", "、", "．"});
}

/// Returns how many rows have text on the right of a gutter, or 0 if what lies on its two sides is
/// to be read across.
std::size_t rows_beside(std::span<const Runs> rows, int x, int page_width) {
    std::size_t on_left = 0;
    std::size_t on_right = 0;
    std::size_t drawn_across = 0;
    std::size_t later_options = 0;
    int left_edge = x;
    int left_reach = 0;
    for (const Runs& row : rows) {
        const auto first_right = std::ranges::find_if(
            row, [x](const PdfRun& run) { return run.left >= x && !is_blank(run); });
        if (row.front().left < x) {
            ++on_left;
            left_edge = std::min(left_edge, row.front().left);
            left_reach = std::max(left_reach, std::prev(first_right)->right);
        }
        if (first_right != row.end()) {
            ++on_right;
            drawn_across += first_right != row.begin() &&
                                    std::prev(first_right)->order + 1 == first_right->order
                                ? 1
                                : 0;
            later_options += is_later_option(text::trim(first_right->stretch.text)) ? 1 : 0;
        }
    }
    // A strip of list markers or numbers is narrower than this share of the page.
    constexpr int narrowest_column_share = 10;
    const bool holds_only_markers = (left_reach - left_edge) * narrowest_column_share < page_width;
    const bool is_grid = later_options * 4 > on_right * 3;
    const bool is_table = drawn_across * 2 > on_right;
    if (std::min(on_left, on_right) < fewest_column_rows || holds_only_markers || is_grid ||
        is_table) {
        return 0;
    }
    return on_right;
}

/// Returns the left edges at which several runs start.
std::vector<int> common_edges(const std::vector<Runs>& rows) {
    std::map<int, std::size_t> starts;
    for (const Runs& row : rows) {
        for (const PdfRun& run : row) {
            starts[run.left] += is_blank(run) ? 0 : 1;
        }
    }
    std::vector<int> edges;
    for (const auto& [left, count] : starts) {
        if (count >= 2) {
            edges.push_back(left);
        }
    }
    return edges;
}

Gutter best_gutter(const std::vector<Runs>& rows, int page_width) {
    Gutter best;
    for (const int edge : common_edges(rows)) {
        // The runs of one column may start a point or two apart.
        const int x = edge - 2;
        for (std::size_t first = 0; first < rows.size();) {
            std::size_t end = first;
            while (end < rows.size() && !crosses(rows[end], x)) {
                ++end;
            }
            const std::size_t beside =
                rows_beside(std::span(rows).subspan(first, end - first), x, page_width);
            if (beside > best.rows_beside) {
                best = {x, first, end, beside};
            }
            first = end + 1;
        }
    }
    return best;
}

} // namespace

std::vector<std::vector<PdfRun>> rows_of(std::vector<PdfRun> runs) {
    const auto middle = [](const PdfRun& run) {
        return run.is_picture ? run.top : (run.top + run.bottom) / 2;
    };
    std::ranges::stable_sort(runs, {}, middle);
    std::vector<Runs> rows;
    int row_bottom = 0;
    for (PdfRun& run : runs) {
        if (rows.empty() || middle(run) >= row_bottom || run.is_picture) {
            rows.emplace_back();
            row_bottom = run.is_picture ? run.top : run.bottom;
        }
        rows.back().push_back(std::move(run));
    }
    for (Runs& row : rows) {
        std::ranges::stable_sort(row, {}, &PdfRun::left);
    }
    std::erase_if(rows, [](const Runs& row) { return std::ranges::all_of(row, is_blank); });
    return rows;
}

std::vector<std::vector<PdfRun>> column_blocks(std::vector<PdfRun> runs, int page_width) {
    std::vector<Runs> rows = rows_of(runs);
    const Gutter gutter = best_gutter(rows, page_width);
    if (gutter.rows_beside == 0) {
        return {std::move(runs)};
    }
    enum Part : std::size_t { above, left, right, below, count };
    std::array<Runs, Part::count> parts;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (PdfRun& run : rows[i]) {
            Part part = run.left < gutter.x ? left : right;
            if (i < gutter.first || i >= gutter.end) {
                part = i < gutter.first ? above : below;
            }
            parts.at(part).push_back(std::move(run));
        }
    }
    std::vector<Runs> blocks;
    for (Runs& part : parts) {
        std::ranges::move(column_blocks(std::move(part), page_width), std::back_inserter(blocks));
    }
    return blocks;
}

} // namespace ebbing::importing
