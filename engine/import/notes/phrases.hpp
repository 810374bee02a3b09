#pragma once

#include "import/notes/page.hpp"

#include <unordered_map>

namespace ebbing::importing::notes {

/// A phrase is a run of a sentence's tokens that could be hidden.
struct Phrase {
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Says how well it would serve as a blank. About 1 is good, and under 0.5 is poor.
    float merit = 0;
    /// The blank shows this, where the sentence alone would allow many answers.
    std::string_view hint;
    /// It is an ordinary phrase that nothing in the sentence pins down, so the blank shows its
    /// initials.
    bool needs_initials = false;

    [[nodiscard]] Tokens in(Tokens sentence) const { return sentence.subspan(begin, end - begin); }
};

/// What the author has highlighted has this merit, and is always hidden.
inline constexpr float merit_of_highlight = 10;

/// Counts how often a page uses each word and each pair of words, which shows what matters in it.
class Mentions {
public:
    explicit Mentions(const Page& page);
    /// Returns how often the page has the last two of these words, or the only one.
    [[nodiscard]] int count(Tokens words) const;

private:
    std::unordered_map<std::string, int> counts_;
};

/// Returns all that could be hidden in a sentence. The phrases may overlap.
[[nodiscard]] std::vector<Phrase> phrases_in(Tokens sentence, const Mentions& mentions,
                                             bool is_english);

} // namespace ebbing::importing::notes
