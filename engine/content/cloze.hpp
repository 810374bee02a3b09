#pragma once

#include "model/note.hpp"
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing::cloze {

/// Describes one `{{c1::answer}}` or `{{c1::answer::hint}}`.
struct Blank {
    /// A blank may have several numbers, as in `{{c1,3::answer}}`. No card asks for number 0.
    std::vector<int> ordinals;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string_view answer;
    std::string_view hint;
};

/// Returns the outermost blanks, in order.
[[nodiscard]] std::vector<Blank> blanks(std::string_view source);
/// Returns the numbers of all blanks, nested ones too, in order and without repeats or 0.
[[nodiscard]] std::vector<int> ordinals(std::string_view source);

/// Returns one more than the highest number of any blank, or 1 if there is no blank.
[[nodiscard]] int next_ordinal(std::string_view source);
/// Does that for all the texts of a note. It also passes the blanks that the note had `before` it
/// was edited, whose cards may only be hidden.
[[nodiscard]] int next_ordinal(Note note, Note before);

/// Returns the blank's numbers as they are written: "1" or "1,3".
[[nodiscard]] std::string numbers_of(const Blank& blank);

/// Replaces each blank, innermost first, by what `change` makes of it and its rewritten answer.
using Change = std::function<std::string(const Blank&, const std::string&)>;
[[nodiscard]] std::string rewrite(std::string_view source, const Change& change);

/// Stands for every blank where one ordinal is expected.
inline constexpr int every_blank = -1;

/// These two return the text with blank `ordinal` hidden or filled in, between `blank_begin` and
/// `blank_end`. Other blanks become plain text.
[[nodiscard]] std::string hidden(std::string_view source, int ordinal);
[[nodiscard]] std::string revealed(std::string_view source, int ordinal);
/// Returns the text that blank `ordinal` hides, joined by commas if it has several places.
[[nodiscard]] std::string answer(std::string_view source, int ordinal);

/// Numbers the blanks that are written as `{{text}}`. If there are no blanks at all, it makes one
/// of each `[text]` outside code, formulas and links.
[[nodiscard]] std::string number_blanks(std::string_view source);

/// Renumbers the blanks of `source` so that each keeps the ordinal of the blank with the same
/// answer in `earlier`. A reworded blank keeps the ordinal of the blank that it replaces, and a new
/// blank gets a new ordinal.
[[nodiscard]] std::string keep_ordinals(std::string_view source, std::string_view earlier);

} // namespace ebbing::cloze
