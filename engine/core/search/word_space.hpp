#pragma once

#include <string>
#include <vector>

namespace ebbing {

/// Compares texts by the words that they share, with rare words counting most (TF-IDF).
class WordSpace {
public:
    /// Holds a weight for each word's number, in the order of the numbers.
    using Vector = std::vector<std::pair<std::size_t, float>>;

    /// The texts must be in lower case, as a note's searchable words are.
    explicit WordSpace(const std::vector<std::string>& texts);

    /// Returns a text's vector, whose length is 1.
    [[nodiscard]] const Vector& operator[](std::size_t text) const { return vectors_[text]; }
    [[nodiscard]] std::size_t words() const { return words_; }

private:
    std::vector<Vector> vectors_;
    std::size_t words_ = 0;
};

/// A centre stands for a group of texts.
class Centre {
public:
    explicit Centre(const WordSpace& space) : sums_(space.words()) {}

    void add(const WordSpace::Vector& text, float weight = 1);
    /// Returns the cosine of the angle to a text: 1 for the same words, and 0 for none in common.
    [[nodiscard]] float likeness(const WordSpace::Vector& text) const;

private:
    std::vector<float> sums_;
    double squared_length_ = 0;
};

} // namespace ebbing
