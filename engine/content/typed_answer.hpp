#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

struct Expected {
    std::string text;
    bool ignores_accents = false;
};

struct TypedPiece {
    std::string text;
    /// Whether the other answer has this piece too.
    bool shared = false;
    bool operator==(const TypedPiece&) const = default;
};

struct TypedComparison {
    /// Whether the answers are equal but for case, spacing and the shapes of quotation marks.
    bool right = false;
    std::vector<TypedPiece> typed;
    std::vector<TypedPiece> expected;
};

/// Cuts both answers into what they share and what they do not.
[[nodiscard]] TypedComparison compare_typed(std::string_view typed, const Expected& expected);

} // namespace ebbing
