#include "content/typed_answer.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ebbing {
namespace {

/// Characters past this many are not aligned, which bounds the table that `align` fills.
constexpr std::size_t longest_aligned = 1000;

using Folding = std::string (*)(std::string_view);

/// Folds all but what changes a number: "2¹⁰" is not "210", and "1½" is not "11/2".
std::string folded_for_typing(std::string_view source, Folding fold) {
    std::string out;
    std::u32string run;
    for (const char32_t character : text::decode(text::composed(text::one_line(source)))) {
        if (text::is_exponent_or_fraction(character)) {
            out += fold(text::encode(run));
            run.clear();
            out += text::encode({&character, 1});
        } else {
            run += character;
        }
    }
    return text::with_keyboard_signs(out + fold(text::encode(run)));
}

/// One of the two answers that are compared.
struct Side {
    Side(std::string_view source, Folding fold)
        : characters(text::decode(text::composed(text::one_line(source)))),
          shared(characters.size()) {
        for (const char32_t character : characters.substr(0, longest_aligned)) {
            keys.push_back(folded_for_typing(text::encode({&character, 1}), fold));
        }
    }

    [[nodiscard]] std::vector<TypedPiece> pieces() const {
        std::vector<TypedPiece> out;
        for (std::size_t i = 0; i < characters.size(); ++i) {
            if (out.empty() || out.back().shared != shared[i]) {
                out.push_back({"", shared[i]});
            }
            out.back().text += text::encode(characters.substr(i, 1));
        }
        return out;
    }

    std::u32string characters;
    /// Says of each character whether the other answer has it too.
    std::vector<bool> shared;
    /// The folded form of each character that is aligned.
    std::vector<std::string> keys;
};

/// Marks the characters of a longest common subsequence as shared.
void align(Side& a, Side& b) {
    // `common[i][j]` is the length of such a subsequence of `a` from `i` on and `b` from `j` on.
    std::vector common(a.keys.size() + 1, std::vector<int>(b.keys.size() + 1));
    for (std::size_t i = a.keys.size(); i-- > 0;) {
        for (std::size_t j = b.keys.size(); j-- > 0;) {
            common[i][j] = a.keys[i] == b.keys[j] ? common[i + 1][j + 1] + 1
                                                  : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    std::size_t in_a = 0;
    std::size_t in_b = 0;
    while (in_a < a.keys.size() && in_b < b.keys.size()) {
        if (a.keys[in_a] == b.keys[in_b]) {
            a.shared[in_a] = true;
            b.shared[in_b] = true;
            ++in_a;
            ++in_b;
        } else if (common[in_a + 1][in_b] >= common[in_a][in_b + 1]) {
            ++in_a;
        } else {
            ++in_b;
        }
    }
}

} // namespace

TypedComparison compare_typed(std::string_view typed, const Expected& expected) {
    const Folding fold = expected.ignores_accents ? text::unaccented : text::folded;
    Side given(typed, fold);
    Side wanted(expected.text, fold);
    align(given, wanted);
    return {folded_for_typing(typed, fold) == folded_for_typing(expected.text, fold),
            given.pieces(), wanted.pieces()};
}

} // namespace ebbing
