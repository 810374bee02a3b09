#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing::cloze {

/// One `{{c1::answer}}` or `{{c1::answer::hint}}`.
struct Blank {
    /// Several in `{{c1,3::answer}}`. No card asks for 0.
    std::vector<int> ordinals;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view answer;
    std::string_view hint;
};

/// The outermost blanks, in order.
[[nodiscard]] std::vector<Blank> blanks(std::string_view source);
/// The numbers of all blanks, nested ones too: sorted, and each once.
[[nodiscard]] std::vector<int> ordinals(std::string_view source);

/// The first number past all of those.
[[nodiscard]] int next_ordinal(std::string_view source);

/// "1" or "1,3".
[[nodiscard]] std::string numbers_of(const Blank& blank);

/// Replaces each blank, innermost first, by what `change` makes of it and its rewritten answer.
using Change = std::function<std::string(const Blank&, const std::string&)>;
[[nodiscard]] std::string rewrite(std::string_view source, const Change& change);

/// Stands for every blank where one ordinal is expected.
inline constexpr int every_blank = -1;

/// The text with blank `ordinal` hidden or filled in, between `blank_begin` and `blank_end`. Other
/// blanks are plain text.
[[nodiscard]] std::string hidden(std::string_view source, int ordinal);
[[nodiscard]] std::string revealed(std::string_view source, int ordinal);
/// What blank `ordinal` hides, joined by commas if it has several places.
[[nodiscard]] std::string answer(std::string_view source, int ordinal);

/// Numbers the blanks written as `{{text}}`; where there are no blanks at all, those written as
/// `[text]` outside code, formulas and links.
[[nodiscard]] std::string number_blanks(std::string_view source);

/// `source` with its blanks renumbered so that each keeps the ordinal of the blank with the same
/// answer in `earlier`. A reworded blank keeps its place's; a new one gets a new ordinal.
[[nodiscard]] std::string keep_ordinals(std::string_view source, std::string_view earlier);

} // namespace ebbing::cloze
