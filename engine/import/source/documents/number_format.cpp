#include "import/source/documents/number_format.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

namespace ebbing::importing {
namespace {

/// A piece of a format code is text to show as it is, or a run of one code letter.
struct CodePiece {
    std::string text;
    bool is_literal = false;

    [[nodiscard]] bool is_any(std::string_view letters) const {
        return !is_literal && letters.find(text.front()) != text::nowhere;
    }
};

using CodePieces = std::vector<CodePiece>;

std::string_view take_until(std::string_view& code, char closing) {
    const std::string_view inner = code.substr(0, code.find(closing));
    code.remove_prefix(std::min(inner.size() + 1, code.size()));
    return inner;
}

CodePiece take_piece(std::string_view& code) {
    if (text::consume(code, "\"")) {
        return {std::string(take_until(code, '"')), true};
    }
    if (text::consume(code, "[")) {
        // Brackets hold a currency, as in [$€-407], or elapsed hours, or else a colour.
        std::string_view inner = take_until(code, ']');
        if (inner.starts_with('h')) {
            return {"elapsed"};
        }
        return {text::consume(inner, "$") ? std::string(take_until(inner, '-')) : "", true};
    }
    if (take_any(code, {"AM/PM", "am/pm"})) {
        return {"period"};
    }
    const bool is_padding = code.size() > 1 && take_any(code, {"_", "*"});
    const bool is_escaped = code.size() > 1 && !is_padding && text::consume(code, "\\");
    const std::string lower = text::folded(code.substr(0, 1));
    if (is_padding || is_escaped || !text::contains("0#?.,%/eymdhs", lower) || lower.empty()) {
        const char32_t character = text::take_character(code);
        return {is_padding ? "" : text::encode({&character, 1}), true};
    }
    const std::size_t size = std::min(code.find_first_not_of(code.front()), code.size());
    code.remove_prefix(size);
    return {std::string(size, lower.front())};
}

/// Returns the pieces of the code's section for a positive number, a negative one or zero.
CodePieces pieces_for(double& value, std::string_view code) {
    const std::vector<std::string_view> sections = text::split(code, ";");
    code = sections.front();
    if (value < 0 && sections.size() > 1 && contains_any(sections[1], {"-", "("})) {
        code = sections[1];
        value = -value;
    }
    CodePieces pieces;
    while (!code.empty()) {
        pieces.push_back(take_piece(code));
    }
    return pieces;
}

/// A moment is a spreadsheet's count of days, taken apart.
struct Moment {
    std::chrono::year_month_day date;
    std::chrono::weekday weekday;
    std::chrono::hh_mm_ss<std::chrono::seconds> time;
    long long elapsed_hours = 0;
};

Moment moment_of(double days, bool counts_from_1904) {
    using namespace std::chrono;
    constexpr double seconds_per_day = 86'400;
    const sys_days start =
        counts_from_1904 ? sys_days(1904y / January / 1) : sys_days(1899y / December / 30);
    const seconds elapsed(std::llround(days * seconds_per_day));
    const sys_days day = start + floor<std::chrono::days>(elapsed);
    return {day, weekday(day), hh_mm_ss(start + elapsed - day), floor<hours>(elapsed).count()};
}

/// Three letters of a code give a name's first three, and more give all of it.
std::string nth_name(std::string_view names, unsigned index, std::size_t letters) {
    constexpr std::size_t short_form = 3;
    return std::string(
        text::words(names).at(index).substr(0, letters == short_form ? short_form : text::nowhere));
}

std::string date_part(const Moment& moment, const std::string& code, bool is_minute,
                      bool has_period) {
    constexpr int century = 100;
    constexpr int half_day = 12;
    const auto padded = [&](long long number) {
        return fmt::format("{:0{}}", number, code.size());
    };
    const long long hour = moment.time.hours().count();
    const auto month = static_cast<unsigned>(moment.date.month());
    switch (code.front()) {
    case 'y':
        return code.size() > 2 ? std::to_string(static_cast<int>(moment.date.year()))
                               : padded(static_cast<int>(moment.date.year()) % century);
    case 'm':
        if (code.size() > 2) {
            return nth_name("January February March April May June July August September October "
                            "November December",
                            month - 1, code.size());
        }
        return padded(is_minute ? moment.time.minutes().count() : month);
    case 'd':
        if (code.size() > 2) {
            return nth_name("Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
                            moment.weekday.c_encoding(), code.size());
        }
        return padded(static_cast<unsigned>(moment.date.day()));
    case 'h':
        return padded(has_period ? (hour + half_day - 1) % half_day + 1 : hour);
    case 'e':
        return std::to_string(moment.elapsed_hours);
    case 'p':
        return hour < half_day ? "AM" : "PM";
    case 's':
        return padded(moment.time.seconds().count());
    default:
        return code;
    }
}

std::string formatted_date(const Moment& moment, const CodePieces& pieces) {
    const bool has_period =
        std::ranges::any_of(pieces, [](const CodePiece& piece) { return piece.is_any("p"); });
    std::string out;
    bool follows_hour = false;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const CodePiece& piece = pieces[i];
        if (piece.is_literal) {
            out += piece.text;
            continue;
        }
        // An "m" means minutes after hours or before seconds, and otherwise the month.
        const bool precedes_second = i + 2 < pieces.size() && pieces[i + 2].is_any("s");
        out += date_part(moment, piece.text, follows_hour || precedes_second, has_period);
        follows_hour = piece.is_any("he");
    }
    return out;
}

/// Writes the nearest fraction that a code such as `# ?/?` or `?/8` allows.
std::string formatted_fraction(double value, std::string_view code) {
    constexpr std::size_t most_digits = 3;
    const std::string_view under = code.substr(code.find('/') + 1, most_digits);
    const int fixed = text::to_int(under).value_or(0);
    const int largest = fixed > 0 ? fixed : static_cast<int>(std::pow(10, under.size())) - 1;
    const bool shows_whole = text::contains(code.substr(0, code.find('/')), " ");
    const double whole = shows_whole ? std::floor(std::abs(value)) : 0;
    const double part = std::abs(value) - whole;
    const auto error = [&](int over) { return std::abs(part - std::round(part * over) / over); };
    constexpr double tolerance = 1e-12;
    int best = std::max(fixed, 1);
    for (int over = best; over <= largest; ++over) {
        if (error(over) + tolerance < error(best)) {
            best = over;
        }
    }
    std::string out = whole > 0 || std::round(part * best) == 0 ? fmt::format("{}", whole) : "";
    if (std::round(part * best) > 0) {
        text::append(out, " ", fmt::format("{}/{}", std::round(part * best), best));
    }
    return (value < 0 ? "-" : "") + out;
}

/// Writes a number that is not negative under the digits of a code, such as `#,##0.0#`.
std::string formatted_digits(double value, std::string_view digits) {
    constexpr std::size_t group = 3;
    constexpr std::size_t most_decimals = 30;
    const std::string_view before = digits.substr(0, digits.find_first_of(".e"));
    std::string_view after = digits.substr(before.size());
    after =
        text::consume(after, ".") ? after.substr(0, std::min(after.find('e'), most_decimals)) : "";
    if (text::contains(digits, "e")) {
        return fmt::format("{:.{}E}", value, after.size());
    }
    // A spreadsheet rounds halves up, so the number is nudged past what binary fractions lose.
    std::string out = fmt::format("{:.{}f}", value * (1 + 1e-15), after.size());
    for (; after.ends_with('#') && out.ends_with('0'); after.remove_suffix(1)) {
        out.pop_back();
    }
    if (out.ends_with('.')) {
        out.pop_back();
    }
    std::size_t whole = std::min(out.find('.'), out.size());
    for (const auto zeros = std::ranges::count(before, '0'); std::cmp_less(whole, zeros); ++whole) {
        out.insert(0, "0");
    }
    for (; text::contains(before, ",") && whole > group; whole -= group) {
        out.insert(whole - group, ",");
    }
    return out;
}

/// Writes a whole number into the places of a code such as `000-00-0000`, from the right.
std::string formatted_in_places(double value, const CodePieces& pieces) {
    std::string unplaced = fmt::format("{:.0f}", std::abs(value));
    std::string out;
    for (const CodePiece& piece : pieces | std::views::reverse) {
        if (!piece.is_any("0#?")) {
            out.insert(0, piece.text);
            continue;
        }
        const std::size_t taken = std::min(piece.text.size(), unplaced.size());
        out.insert(0, unplaced.substr(unplaced.size() - taken));
        out.insert(0, piece.is_any("0") ? piece.text.size() - taken : 0, '0');
        unplaced.resize(unplaced.size() - taken);
    }
    return (value < 0 ? "-" : "") + unplaced + out;
}

std::string formatted_decimal(double value, const CodePieces& pieces) {
    constexpr double percent = 100;
    constexpr double thousand = 1000;
    std::string before;
    std::string digits;
    std::string after;
    for (const CodePiece& piece : pieces) {
        const bool signs_exponent = digits.ends_with('e') && piece.text == "+";
        if (piece.is_any("0#?") && !after.empty() && !text::contains(digits, ".") &&
            !text::contains(digits, "e")) {
            return formatted_in_places(value, pieces);
        }
        if (piece.is_any("0#?.,e")) {
            digits += piece.text;
        } else if (!signs_exponent) {
            (digits.empty() ? before : after) += piece.text;
        }
        if (piece.is_any("%")) {
            value *= percent;
        }
    }
    // Each comma after the last digit counts in thousands.
    for (; digits.ends_with(','); digits.pop_back()) {
        value /= thousand;
    }
    return (value < 0 ? "-" : "") + before + formatted_digits(std::abs(value), digits) + after;
}

} // namespace

std::string_view built_in_format(int id) {
    static const std::map<int, std::string_view> codes{{1, "0"},
                                                       {2, "0.00"},
                                                       {3, "#,##0"},
                                                       {4, "#,##0.00"},
                                                       {9, "0%"},
                                                       {10, "0.00%"},
                                                       {11, "0.00E+00"},
                                                       {12, "# ?/?"},
                                                       {13, "# ?\?/??"},
                                                       {14, "yyyy-mm-dd"},
                                                       {15, "d-mmm-yy"},
                                                       {16, "d-mmm"},
                                                       {17, "mmm-yy"},
                                                       {18, "h:mm AM/PM"},
                                                       {19, "h:mm:ss AM/PM"},
                                                       {20, "h:mm"},
                                                       {21, "h:mm:ss"},
                                                       {22, "yyyy-mm-dd h:mm"},
                                                       {37, "#,##0;(#,##0)"},
                                                       {38, "#,##0;(#,##0)"},
                                                       {39, "#,##0.00;(#,##0.00)"},
                                                       {40, "#,##0.00;(#,##0.00)"},
                                                       {45, "mm:ss"},
                                                       {46, "[h]:mm:ss"},
                                                       {47, "mm:ss"},
                                                       {48, "0.0E+0"}};
    const auto found = codes.find(id);
    return found == codes.end() ? "General" : found->second;
}

std::string formatted_number(double value, std::string_view code, bool counts_from_1904) {
    // The last day that a spreadsheet can show is in the year 9999.
    constexpr double last_day = 2'958'465;
    constexpr double largest_shown = 1e15;
    std::string general = fmt::format("{:.15g}", value);
    if (text::contains(text::folded(code), "general") || !(std::abs(value) < largest_shown)) {
        return general;
    }
    const CodePieces pieces = pieces_for(value, code);
    const auto has = [&](std::string_view letters) {
        return std::ranges::any_of(pieces,
                                   [&](const CodePiece& piece) { return piece.is_any(letters); });
    };
    if (has("ymdhs")) {
        return value >= 0 && value <= last_day
                   ? formatted_date(moment_of(value, counts_from_1904), pieces)
                   : general;
    }
    if (!has("0#?")) {
        return general;
    }
    if (has("/")) {
        return formatted_fraction(value, text::split(code, ";").front());
    }
    return std::string(text::trim(formatted_decimal(value, pieces)));
}

} // namespace ebbing::importing
