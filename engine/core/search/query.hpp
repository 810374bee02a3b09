#pragma once

#include "model/search.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

/// Holds a search as it was written, before any term has a meaning.
struct Query {
    enum class Kind { all, any, opposite, term };

    Kind kind = Kind::all;
    /// Holds a term's text, without its quotation marks.
    std::string term;
    std::vector<Query> parts;
};

/// Terms side by side must all hold. `or`, `-`, brackets and quotation marks work as in Anki.
/// Throws Error, saying what is wrong.
[[nodiscard]] Query parse_query(std::string_view written);

/// Matches a text against a pattern, in which `*` stands for anything and `\*` for a star.
class Pattern {
public:
    /// With `anywhere`, the pattern may match any part of the text.
    Pattern(std::string_view written, bool anywhere);
    [[nodiscard]] bool operator()(std::string_view text) const;
    /// Returns the longest text that every match contains.
    [[nodiscard]] const std::string& longest_piece() const;

private:
    /// Holds the literal texts before, between and after the stars. It starts as one empty text.
    std::vector<std::string> pieces_{1};
};

} // namespace ebbing
