#include "import/lexicon/english.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ebbing::importing {
namespace {

struct Dictionary {
    std::unordered_map<std::string_view, EnglishWord> words;
    /// Maps an irregular form of a verb to its base.
    std::unordered_map<std::string_view, std::string_view> bases;
};

/// Adds a line such as "run%2 106". The digit after "%" gives the part of speech, and the
/// last number is the count.
void add_count(Dictionary& dictionary, std::string_view line) {
    const std::size_t mark = line.find('%');
    EnglishWord& word = dictionary.words[line.substr(0, mark)];
    const int count = text::to_int(line.substr(line.rfind(' ') + 1)).value_or(0);
    switch (line.at(mark + 1)) {
    case '1':
        word.as_noun += count;
        break;
    case '2':
        word.as_verb += count;
        break;
    case '4':
        word.as_adverb += count;
        break;
    default:
        word.as_adjective += count;
    }
}

Dictionary load_dictionary() {
    Dictionary dictionary;
    for (const std::string_view line : text::words(wordnet_counts_text(), "\n")) {
        add_count(dictionary, line);
    }
    for (const std::string_view line : text::words(wordnet_verb_forms_text(), "\n")) {
        const std::vector<std::string_view> forms = text::words(line);
        dictionary.bases.emplace(forms.front(), forms.back());
    }
    for (const std::string_view line : text::words(grammar_text(), "\n")) {
        const std::size_t colon = line.find(':');
        if (const auto word_class = from_name<WordClass>(line.substr(0, colon))) {
            for (const std::string_view word : text::words(line.substr(colon + 1))) {
                dictionary.words[word].classes |= 1U << static_cast<unsigned>(*word_class);
            }
        }
    }
    return dictionary;
}

const Dictionary& dictionary() {
    static const Dictionary loaded = load_dictionary();
    return loaded;
}

EnglishWord entry_for(std::string_view word) {
    const auto found = dictionary().words.find(word);
    return found == dictionary().words.end() ? EnglishWord{} : found->second;
}

/// Returns the highest count of a word that this one is made from by adding `ending`.
int count_of_stem(std::string_view word, std::string_view ending, int EnglishWord::* count) {
    constexpr std::size_t shortest_stem = 2;
    if (!text::consume_back(word, ending) || word.size() < shortest_stem) {
        return 0;
    }
    int most = entry_for(word).*count;
    if (ending != "s") {
        most = std::max(most, entry_for(std::string(word) + 'e').*count);
    }
    if (text::consume_back(word, "i")) {
        most = std::max(most, entry_for(std::string(word) + 'y').*count);
    }
    return most;
}

} // namespace

float EnglishWord::rarity() const {
    constexpr float uses_of_commonest = 400;
    return std::max(0.0F, 1 - std::log1p(static_cast<float>(uses())) / std::log(uses_of_commonest));
}

bool is_grammar_word(std::string_view word) {
    // The classes up to the adverbs are those of grammar.
    constexpr unsigned grammar = (2U << static_cast<unsigned>(WordClass::adverb)) - 1;
    return (entry_for(word).classes & grammar) != 0;
}

EnglishWord look_up_english(std::string_view word) {
    EnglishWord found = entry_for(word);
    const auto most_of = [word](Alternatives endings, int EnglishWord::* count) {
        int most = 0;
        for (const std::string_view ending : endings) {
            most = std::max(most, count_of_stem(word, ending, count));
        }
        return most;
    };
    found.as_noun += most_of({"s", "es"}, &EnglishWord::as_noun);
    found.as_verb += most_of({"s", "es", "ed", "ing"}, &EnglishWord::as_verb);
    if (found.as_noun == 0) {
        found.as_adjective += most_of({"er", "est"}, &EnglishWord::as_adjective);
    }
    found.is_past = word.ends_with("ed") && !word.ends_with("eed");
    if (const auto base = dictionary().bases.find(word); base != dictionary().bases.end()) {
        found.as_verb = std::max(found.as_verb, entry_for(base->second).as_verb);
        found.is_past = !ends_with_any(word, {"ing", "s"});
    }
    return found;
}

} // namespace ebbing::importing
