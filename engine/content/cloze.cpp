#include "content/cloze.hpp"

#include "base/nesting.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/verbatim.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <tuple>

namespace ebbing::cloze {
namespace {

/// The search for a blank's end stops after this many bytes, which keeps the scan linear.
constexpr std::size_t longest_blank = 16'384;
/// The `::` after a blank's numbers must lie within this many bytes of the blank's start.
constexpr std::size_t longest_numbers = 64;
constexpr int highest_number = 65'535;
constexpr std::string_view blank_opening = "{{c";

/// Parses the blank that opens at `begin`. Braces inside it must balance, as they do in TeX. If
/// they never do, the first `}}` closes it.
std::optional<Blank> blank_at(std::string_view source, std::size_t begin) {
    const std::string_view rest = source.substr(begin, longest_blank);
    const std::size_t colons = rest.substr(0, longest_numbers).find("::");
    if (colons == text::nowhere) {
        return std::nullopt;
    }
    std::vector<int> numbers;
    const std::string_view list = rest.substr(blank_opening.size(), colons - blank_opening.size());
    for (const std::string_view digits : text::split(list, ",")) {
        const int number = text::to_int(digits).value_or(-1);
        if (number < 0 || number > highest_number) {
            return std::nullopt;
        }
        numbers.push_back(number);
    }
    const std::size_t body = colons + 2;
    std::size_t close = text::nowhere;
    std::size_t hint = text::nowhere;
    int depth = 0;
    for (std::size_t at = body; at + 1 < rest.size() && close == text::nowhere; ++at) {
        const std::string_view pair = rest.substr(at, 2);
        if (depth == 0 && pair == "}}") {
            close = at;
        } else if (pair[0] == '{') {
            ++depth;
        } else if (pair[0] == '}') {
            depth = std::max(0, depth - 1);
        } else if (depth == 0 && pair == "::" && hint == text::nowhere) {
            const bool in_code = std::ranges::count(rest.substr(body, at - body), '`') % 2 != 0;
            if (!in_code) {
                hint = at;
            }
        }
    }
    if (close == text::nowhere) {
        close = rest.find("}}", body);
    }
    if (close == text::nowhere) {
        return std::nullopt;
    }
    hint = std::min(hint, close);
    return Blank{std::move(numbers), begin, begin + close + 2, rest.substr(body, hint - body),
                 hint < close ? rest.substr(hint + 2, close - hint - 2) : ""};
}

std::string rewrite_at(std::string_view source, const Change& change, int depth) {
    if (depth >= deepest_nesting) {
        return std::string(source);
    }
    std::string out;
    std::size_t at = 0;
    for (const Blank& blank : blanks(source)) {
        out += source.substr(at, blank.begin - at);
        out += change(blank, rewrite_at(blank.answer, change, depth + 1));
        at = blank.end;
    }
    return out.append(source.substr(at));
}

bool is_asked(const Blank& blank, int ordinal) {
    return ordinal == every_blank || std::ranges::count(blank.ordinals, ordinal) > 0;
}

/// Puts `words` between blank marks. `gap` is `blank_gap` if the words stand in for the answer.
std::string marked(std::string_view words, std::string_view gap = {}) {
    return std::string(blank_begin)
        .append(gap)
        .append(without_blank_marks(words))
        .append(blank_end);
}

/// Returns the blank's markup, with `answer` in place of its own answer.
std::string written(const Blank& blank, std::string_view answer) {
    std::string out = "{{c" + numbers_of(blank) + "::" + std::string(answer);
    text::append(out, "::", blank.hint);
    return out + "}}";
}

/// Turns each text between `open` and `close` into a blank with the next free number.
std::string number_between(std::string_view source, std::string_view open, std::string_view close) {
    // Searching a masked copy skips what is inside code, formulas and numbered blanks.
    std::string mask(source);
    for (const Verbatim& span : find_verbatim(source)) {
        mask.replace(span.begin, span.end - span.begin, span.end - span.begin, 'x');
    }
    for (const Blank& blank : blanks(source)) {
        mask.replace(blank.begin, blank.end - blank.begin, blank.end - blank.begin, 'x');
    }
    int next = next_ordinal(source);
    std::string out;
    std::size_t copied = 0;
    for (std::size_t at = mask.find(open); at != text::nowhere;) {
        const std::size_t stop = mask.find(close, at + open.size());
        if (stop == text::nowhere) {
            break;
        }
        const std::size_t end = stop + close.size();
        const auto inside = source.substr(at + open.size(), stop - at - open.size());
        const bool is_link = open == "[" && mask[end] == '(';
        const bool is_escaped = at > 0 && mask[at - 1] == '\\';
        if (!is_link && !is_escaped && !text::trim(inside).empty()) {
            out += source.substr(copied, at - copied);
            // Only braces take a hint. In brackets, "std::string" is all answer.
            const bool is_plain = open == "[" && find_verbatim(inside).empty();
            out += written({{next}}, is_plain ? text::replace_all(inside, "::", ":\\:") : inside);
            ++next;
            copied = end;
        }
        at = mask.find(open, end);
    }
    return out.append(source.substr(copied));
}

} // namespace

std::vector<Blank> blanks(std::string_view source) {
    std::vector<Blank> found;
    for (std::size_t at = source.find(blank_opening); at != text::nowhere;) {
        const auto blank = blank_at(source, at);
        if (blank) {
            found.push_back(*blank);
        }
        at = source.find(blank_opening, blank ? blank->end : at + 1);
    }
    return found;
}

std::string numbers_of(const Blank& blank) {
    std::string numbers;
    for (const int ordinal : blank.ordinals) {
        text::append(numbers, ",", std::to_string(ordinal));
    }
    return numbers;
}

std::string rewrite(std::string_view source, const Change& change) {
    return rewrite_at(source, change, 0);
}

std::vector<int> ordinals(std::string_view source) {
    if (!text::contains(source, "{{")) {
        return {};
    }
    std::set<int> found;
    std::ignore = rewrite(source, [&](const Blank& blank, const std::string&) {
        found.insert(blank.ordinals.begin(), blank.ordinals.end());
        return std::string();
    });
    found.erase(0);
    return {found.begin(), found.end()};
}

int next_ordinal(std::string_view source) {
    const std::vector<int> taken = ordinals(source);
    return taken.empty() ? 1 : taken.back() + 1;
}

std::string hidden(std::string_view source, int ordinal) {
    return rewrite(source, [&](const Blank& blank, const std::string& inner) {
        if (!is_asked(blank, ordinal)) {
            return inner;
        }
        const std::string_view shown = blank.hint.empty() ? "…" : blank.hint;
        return marked("[" + std::string(shown) + "]", blank_gap);
    });
}

std::string revealed(std::string_view source, int ordinal) {
    return rewrite(source, [&](const Blank& blank, const std::string& inner) {
        return is_asked(blank, ordinal) ? marked(inner) : inner;
    });
}

std::string answer(std::string_view source, int ordinal) {
    std::string out;
    std::ignore = rewrite(source, [&](const Blank& blank, const std::string& inner) {
        if (is_asked(blank, ordinal)) {
            text::append(out, ", ", inner);
        }
        return inner;
    });
    return out;
}

std::string number_blanks(std::string_view source) {
    const std::string numbered = number_between(source, "{{", "}}");
    return blanks(numbered).empty() ? number_between(source, "[", "]") : numbered;
}

std::string keep_ordinals(std::string_view source, std::string_view earlier) {
    const std::vector<int> now = ordinals(source);
    std::vector<int> unclaimed = ordinals(earlier);
    int next = next_ordinal(earlier);
    std::multimap<std::string, int> by_answer;
    for (const int ordinal : unclaimed) {
        by_answer.emplace(answer(earlier, ordinal), ordinal);
    }
    std::map<int, int> kept;
    for (const int ordinal : now) {
        const auto [same, end] = by_answer.equal_range(answer(source, ordinal));
        if (same != end) {
            const int earlier_ordinal = same->second;
            kept[ordinal] = earlier_ordinal;
            std::erase(unclaimed, earlier_ordinal);
            by_answer.erase(same);
        }
    }
    // If as many blanks are unmatched now as earlier, they count as the same blanks, reworded.
    const bool reworded = now.size() - kept.size() == unclaimed.size();
    std::size_t place = 0;
    for (const int ordinal : now) {
        if (kept.contains(ordinal)) {
            continue;
        }
        if (reworded) {
            kept[ordinal] = unclaimed[place];
            ++place;
        } else {
            kept[ordinal] = next;
            ++next;
        }
    }
    return rewrite(source, [&](Blank blank, const std::string& inner) {
        for (int& ordinal : blank.ordinals) {
            ordinal = kept[ordinal];
        }
        return written(blank, inner);
    });
}

int next_ordinal(Note note, Note before) {
    int next = 1;
    const auto pass = [&next](const std::string& words) {
        next = std::max(next, next_ordinal(words));
    };
    for_each_text(note, pass);
    for_each_text(before, pass);
    return next;
}

} // namespace ebbing::cloze
