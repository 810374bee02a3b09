#include "core/search/word_space.hpp"

#include "base/text.hpp"
#include "import/lexicon/english.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace ebbing {
namespace {

struct Stem {
    std::string letters;
    /// An everyday word such as "role" says less of a subject than a term does.
    float weight = 1;
};

/// Returns the stems of a text's words. In a script without spaces, each character is a word.
std::vector<Stem> stems_in(std::string_view words) {
    constexpr std::size_t stem_size = 6;
    constexpr float weight_of_common_word = 0.4F;
    std::vector<Stem> stems;
    std::u32string word;
    const auto end_word = [&] {
        const std::string whole = text::encode(word);
        const bool has_grammar_only = importing::is_grammar_word(whole);
        if (whole.size() > 1 && !has_grammar_only && !text::to_int(whole)) {
            if (word.size() > 3 && word.back() == 's') {
                word.pop_back();
            }
            word.resize(std::min(stem_size, word.size()));
            stems.push_back(
                {text::encode(word), std::lerp(weight_of_common_word, 1.0F,
                                               importing::look_up_english(whole).rarity())});
        }
        word.clear();
    };
    for (const char32_t character : text::decode(words)) {
        if (text::is_letter_or_digit(character)) {
            word += character;
        }
        if (!text::is_letter_or_digit(character) || text::is_wide(character)) {
            end_word();
        }
    }
    end_word();
    return stems;
}

} // namespace

WordSpace::WordSpace(const std::vector<std::string>& texts) {
    std::unordered_map<std::string, std::size_t> numbers;
    std::vector<float> texts_with_word;
    std::vector<float> stem_weights;
    for (const std::string& words : texts) {
        std::map<std::size_t, float> counts;
        for (Stem& stem : stems_in(words)) {
            const auto [entry, is_new] =
                numbers.try_emplace(std::move(stem.letters), numbers.size());
            ++counts[entry->second];
            if (is_new) {
                stem_weights.push_back(stem.weight);
            }
        }
        texts_with_word.resize(numbers.size());
        for (const auto& [word, count] : counts) {
            ++texts_with_word[word];
        }
        vectors_.emplace_back(counts.begin(), counts.end());
    }
    words_ = numbers.size();
    for (Vector& vector : vectors_) {
        float squared_length = 0;
        for (auto& [word, weight] : vector) {
            weight = stem_weights[word] * (1 + std::log(weight)) *
                     std::log(static_cast<float>(texts.size() + 1) / texts_with_word[word]);
            squared_length += weight * weight;
        }
        for (auto& [word, weight] : vector) {
            weight /= std::sqrt(squared_length);
        }
    }
}

void Centre::add(const WordSpace::Vector& text, float weight) {
    for (const auto& [word, share] : text) {
        const double before = sums_[word];
        sums_[word] += weight * share;
        squared_length_ += static_cast<double>(sums_[word]) * sums_[word] - before * before;
    }
}

float Centre::likeness(const WordSpace::Vector& text) const {
    float product = 0;
    for (const auto& [word, share] : text) {
        product += share * sums_[word];
    }
    return product == 0 ? 0 : product / static_cast<float>(std::sqrt(squared_length_));
}

} // namespace ebbing
