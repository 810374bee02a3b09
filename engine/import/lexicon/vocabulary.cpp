#include "import/lexicon/vocabulary.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace ebbing::importing {
namespace {

/// The known words are kept in a trie of their letters. A node lists the words that end at it.
struct Node {
    std::map<char32_t, Node> next;
    std::vector<Word> words;
};

bool is_letter(char32_t character) {
    return text::is_letter(character) || text::is_mark(character);
}

/// Returns a word as it is spelled, and as it is typed on a keyboard with no accents.
std::set<std::string> typed_forms(std::string_view spelling) {
    constexpr char32_t first_non_ascii = 0x80;
    std::set<std::string> forms{std::string(spelling)};
    std::u32string plain = text::decode(spelling);
    for (char32_t& character : plain) {
        const char32_t base = text::decode(text::decomposed(text::encode({&character, 1}))).front();
        if (base < first_non_ascii) {
            character = base;
        }
    }
    // Two plain letters are too often something else.
    if (plain.size() > 2) {
        forms.insert(text::encode(plain));
    }
    forms.insert(text::replace_all(text::replace_all(spelling, "ä", "ae"), "ö", "oe"));
    return forms;
}

void add_spelling(Node& top, std::string_view spelling, Word word) {
    for (const std::string& form : typed_forms(spelling)) {
        Node* node = &top;
        for (const char32_t character : text::decode(form)) {
            if (is_letter(character)) {
                node = &node->next[character];
            }
        }
        if (std::ranges::find(node->words, word) == node->words.end()) {
            node->words.insert(std::ranges::upper_bound(node->words, word), word);
        }
    }
}

const Node& root() {
    static const Node tree = [] {
        Node top;
        for (const std::string_view line : text::words(lexicon_text(), "\n")) {
            if (line.starts_with('#')) {
                continue;
            }
            const std::size_t colon = line.find(':');
            const Word word = from_name<Word>(line.substr(0, colon)).value();
            for (const std::string_view spelling : text::split(line.substr(colon + 1), "|")) {
                add_spelling(top, text::trim(spelling), word);
            }
        }
        return top;
    }();
    return tree;
}

/// Returns whether a word can end between the character `last` and the text `rest`.
bool at_boundary(char32_t last, std::string_view rest) {
    if (rest.empty() || text::is_wide(last)) {
        return true;
    }
    return !is_letter(text::take_character(rest));
}

} // namespace

std::vector<WordMatch> leading_words(std::string_view text) {
    std::vector<WordMatch> matches;
    const Node* node = &root();
    while (!text.empty()) {
        const char32_t character = text::take_character(text);
        if (node != &root() &&
            std::u32string_view(U" -_'’&/(,").find(character) != std::u32string_view::npos) {
            continue;
        }
        const auto next = node->next.find(text::to_lower_case(character));
        if (next == node->next.end()) {
            break;
        }
        node = &next->second;
        if (at_boundary(character, text)) {
            for (auto word = node->words.rbegin(); word != node->words.rend(); ++word) {
                matches.push_back({*word, text});
            }
        }
    }
    std::ranges::reverse(matches);
    return matches;
}

bool take_word(std::string_view& text, Word word) {
    for (const WordMatch& match : leading_words(text)) {
        if (match.word == word) {
            text = match.rest;
            return true;
        }
    }
    return false;
}

bool starts_with_word(std::string_view text, Word word) {
    return take_word(text, word);
}

std::string spaced(std::string_view name) {
    std::string out;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char before = i > 0 ? name[i - 1] : ' ';
        const bool can_start_word = text::is_upper(name[i]) || text::is_digit(name[i]);
        if (text::is_lower(before) && can_start_word) {
            out += ' ';
        }
        out += text::contains("_-.:*#/=", name.substr(i, 1)) ? ' ' : name[i];
    }
    return text::one_line(text::folded(out));
}

bool has_word(std::string_view name, Word word) {
    const std::string words = spaced(name);
    bool starts_word = true;
    for (std::string_view rest = words; !rest.empty();) {
        std::string_view after = rest;
        if (starts_word && take_word(after, word) && rest.size() - after.size() > 1 &&
            (rest.size() - after.size() > 2 || text::is_ascii(rest))) {
            return true;
        }
        const char32_t character = text::take_character(rest);
        starts_word = !is_letter(character) || text::is_wide(character);
    }
    return false;
}

bool is_word(std::string_view text, Word word) {
    constexpr std::size_t most_punctuation = 8;
    text = text::trim(text);
    return take_word(text, word) && text.size() <= most_punctuation && text::letters(text).empty();
}

std::optional<bool> truth_of(std::string_view text) {
    if (is_word(text, Word::yes) || text == "√" || text == "○") {
        return true;
    }
    if (is_word(text, Word::no) || text == "×") {
        return false;
    }
    return std::nullopt;
}

} // namespace ebbing::importing
