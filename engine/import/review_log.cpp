#include "import/review_log.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "import/records/grid.hpp"
#include "import/source/decode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace ebbing::importing {
namespace {

/// Parses a time that is written in milliseconds since 1970, or in ISO 8601.
std::optional<Instant> time_of(std::string_view written, const TimeZone& zone) {
    // A time in milliseconds must lie between 1973 and about the year 9900.
    constexpr double earliest = 1e11;
    constexpr double latest = 2.5e14;
    const std::optional<double> number = text::to_double(written);
    if (!number) {
        return zone.parse(written);
    }
    // A spreadsheet rounds a long number to a few digits and an exponent.
    const bool is_whole = written.find_first_of("eE") == std::string_view::npos;
    const bool is_in_range = number >= earliest && number < latest;
    if (!is_whole || !is_in_range) {
        return std::nullopt;
    }
    return Instant{Milliseconds{std::llround(*number)}};
}

} // namespace

std::vector<LogRow> read_review_log(std::string_view bytes, const TimeZone& zone) {
    const std::string source = decode(bytes);
    const std::string separator = sniff_separators(source).cell;
    const Rows rows = split_rows(source, separator.empty() ? "," : separator);
    const auto column_in = [](const Row& row, std::string_view name) {
        return static_cast<std::size_t>(
            std::ranges::find(row.cells, text::letters(name), text::letters) - row.cells.begin());
    };
    const auto head = std::ranges::find_if(
        rows, [&](const Row& row) { return column_in(row, "card_id") < row.cells.size(); });
    const auto require_column = [&](std::string_view name) {
        if (head == rows.end() || column_in(*head, name) == head->cells.size()) {
            throw Error(fmt::format("line {}: there is no column {}",
                                    head == rows.end() ? 1 : head->first_line, name));
        }
        return column_in(*head, name);
    };
    const std::size_t card_column = require_column("card_id");
    const std::size_t time_column = require_column("review_time");
    const std::size_t rating_column = require_column("review_rating");
    constexpr std::size_t longest_quoted_cell = 40;
    std::vector<LogRow> log;
    for (auto row = head + 1; row != rows.end(); ++row) {
        const auto cell = [&](std::size_t column) {
            return column < row->cells.size() ? text::trim(row->cells[column]) : "";
        };
        std::string_view rating = cell(rating_column);
        const float button = text::take_number(rating).value_or(-1);
        const std::optional<Instant> time = time_of(cell(time_column), zone);
        if (cell(card_column).empty()) {
            throw Error(fmt::format("line {}: card_id is empty", row->first_line));
        }
        if (!time) {
            throw Error(fmt::format("line {}: “{}” is not a time in milliseconds or ISO 8601",
                                    row->first_line,
                                    text::shorten(cell(time_column), longest_quoted_cell)));
        }
        const bool is_whole_number = rating.empty() && button == std::floor(button);
        if (!is_whole_number || button < 0 || button > 4) {
            throw Error(fmt::format("line {}: “{}” is not a rating from 1 to 4", row->first_line,
                                    text::shorten(cell(rating_column), longest_quoted_cell)));
        }
        if (button > 0) {
            log.push_back({std::string(cell(card_column)), *time,
                           all_grades.at(static_cast<std::size_t>(button) - 1)});
        }
    }
    std::ranges::stable_sort(log, {}, &LogRow::time);
    return log;
}

} // namespace ebbing::importing
