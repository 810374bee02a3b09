#include "content/verbatim.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace ebbing {
namespace {

/// The search for a closing delimiter stops after this many bytes, which keeps the scan linear.
constexpr std::size_t longest_span = 4096;

std::size_t run_length(std::string_view source, char c) {
    return std::min(source.find_first_not_of(c), source.size());
}

/// Returns the length of the code span at the start of `rest`, or 0 if there is none.
std::size_t code_span_length(std::string_view rest) {
    const std::size_t ticks = run_length(rest, '`');
    for (std::size_t at = rest.find('`', ticks); at != text::nowhere;) {
        const std::size_t run = run_length(rest.substr(at), '`');
        if (run == ticks) {
            return text::contains(rest.substr(0, at), "\n\n") ? 0 : at + run;
        }
        at = rest.find('`', at + run);
    }
    return 0;
}

struct FormulaDelimiters {
    std::string_view open;
    std::string_view close;
};

/// Returns the formula at the start of `rest`, with positions that count from there.
std::optional<Verbatim> leading_formula(std::string_view rest) {
    static constexpr std::array<FormulaDelimiters, 4> delimiters{
        {{"$$", "$$"}, {"\\(", "\\)"}, {"\\[", "\\]"}, {"$", "$"}}};
    const auto found = std::ranges::find_if(
        delimiters, [&](const auto& candidate) { return rest.starts_with(candidate.open); });
    if (found == delimiters.end()) {
        return std::nullopt;
    }
    const auto [open, close] = *found;
    std::size_t at = rest.find(close, open.size());
    while (at != text::nowhere && close.front() == '$' && rest[at - 1] == '\\') {
        at = rest.find(close, at + 1);
    }
    if (at == text::nowhere || at == open.size()) {
        return std::nullopt;
    }
    const std::string_view tex = rest.substr(open.size(), at - open.size());
    const std::size_t end = at + close.size();
    const bool is_padded = text::is_space(tex.front()) || text::is_space(tex.back());
    const bool precedes_digit = end < rest.size() && text::is_digit(rest[end]);
    const bool looks_like_prices = open == "$" && (is_padded || precedes_digit);
    if (text::contains(tex, "\n\n") || looks_like_prices) {
        return std::nullopt;
    }
    return Verbatim{Verbatim::Kind::formula, 0, end, text::trim(tex),
                    open == "$$" || open == "\\["};
}

/// Adds the code spans and formulas from `from` on to `found`. That stretch must have no fence.
void scan_prose(std::string_view source, std::size_t from, std::vector<Verbatim>& found) {
    constexpr std::string_view openers = "`$\\";
    std::size_t at = source.find_first_of(openers, from);
    while (at != text::nowhere) {
        const std::string_view rest = source.substr(at, longest_span);
        if (rest.front() == '`') {
            const std::size_t length = code_span_length(rest);
            if (length > 0) {
                found.push_back({Verbatim::Kind::code, at, at + length});
            }
            at += std::max(length, run_length(rest, '`'));
        } else if (const auto math = leading_formula(rest)) {
            found.push_back({math->kind, at, at + math->end, math->tex, math->display});
            at += math->end;
        } else {
            at += rest.front() == '\\' ? 2 : 1;
        }
        at = source.find_first_of(openers, at);
    }
}

} // namespace

bool FenceTracker::feed(std::string_view line) {
    line = text::trim(line);
    if (is_open()) {
        if (line.size() >= length_ && run_length(line, mark_) == line.size()) {
            length_ = 0;
        }
        return true;
    }
    if (!line.starts_with("```") && !line.starts_with("~~~")) {
        return false;
    }
    const std::size_t run = run_length(line, line.front());
    if (line.find(line.front(), run) != text::nowhere) {
        return false;
    }
    mark_ = line.front();
    length_ = run;
    return true;
}

std::vector<Verbatim> find_verbatim(std::string_view markdown) {
    std::vector<Verbatim> found;
    FenceTracker fence;
    std::size_t prose = 0;
    for (std::size_t at = 0; at < markdown.size();) {
        const std::size_t end = std::min(markdown.find('\n', at), markdown.size());
        const bool was_open = fence.is_open();
        if (fence.feed(markdown.substr(at, end - at))) {
            if (!was_open) {
                scan_prose(markdown.substr(0, at), prose, found);
                found.push_back({Verbatim::Kind::code, at, end});
            }
            found.back().end = end;
            prose = end;
        }
        at = end + 1;
    }
    scan_prose(markdown, prose, found);
    return found;
}

} // namespace ebbing
