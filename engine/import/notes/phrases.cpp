#include "import/notes/phrases.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/notes/tagging.hpp"

#include <algorithm>

namespace ebbing::importing::notes {
namespace {

// These merits were chosen on real pages of notes, by reading the cards.
constexpr float merit_of_bold = 1.7F;
constexpr float merit_of_quantity = 1.4F;
constexpr float merit_of_direction = 1.15F;
constexpr float merit_of_formula = 1.2F;
constexpr float small_gain = 0.15F;
constexpr float gain = 0.3F;
constexpr float large_gain = 0.8F;

constexpr std::size_t most_words_in_blank = 7;

std::string key_for(Tokens words) {
    // Long words that start alike are seldom one term.
    constexpr std::size_t longest_stemmed = 10;
    const std::string last(words.back().text.size() > longest_stemmed
                               ? std::string_view(words.back().folded).substr(0, longest_stemmed)
                               : stem_of(words.back()));
    return words.size() == 1 ? last : std::string(stem_of(words[words.size() - 2])) + ' ' + last;
}

/// Returns the two ways that a word such as "higher" could go, or nothing for another word.
std::string_view directions_of(std::string_view word) {
    static constexpr auto pairs = std::to_array<std::string_view>(
        {"higher or lower", "larger or smaller", "faster or slower", "more or fewer",
         "more or less", "longer or shorter", "stronger or weaker", "increases or decreases",
         "increase or decrease", "increased or decreased", "rises or falls",
         "directly or inversely", "high or low", "positive or negative", "easier or harder",
         "increases or reduces", "better or worse", "maximize or minimize",
         "maximizes or minimizes"});
    for (const std::string_view pair : pairs) {
        const std::size_t gap = pair.find(' ');
        if (word != "more" &&
            (pair.substr(0, gap) == word || pair.substr(pair.rfind(' ') + 1) == word)) {
            return pair;
        }
    }
    return {};
}

class PhraseFinder {
public:
    PhraseFinder(Tokens sentence, const Mentions& mentions)
        : sentence_(sentence), mentions_(mentions) {}

    void add_stressed() {
        for (std::size_t begin = 0, end = 0; begin < sentence_.size(); begin = end) {
            const Stress stress = sentence_[begin].stress;
            for (end = begin; end < sentence_.size() && sentence_[end].stress == stress; ++end) {
            }
            Phrase phrase = trimmed({begin, end}, stress == Stress::bold);
            const Tokens words = phrase.in(sentence_);
            const bool names_something = std::ranges::any_of(words, [](const Token& token) {
                return (token.tag == Tag::noun || token.tag == Tag::adjective ||
                        token.tag == Tag::number) &&
                       !token.is(WordClass::bland);
            });
            if (stress == Stress::highlight && !words.empty()) {
                phrase.merit = merit_of_highlight;
                found_.push_back(phrase);
            } else if (stress == Stress::bold && names_something &&
                       count_words(words) < most_words_in_blank &&
                       (words.size() < 3 || !is_clause(words)) &&
                       !contains_any(written(words), {"—", "\"", "“"})) {
                const bool is_symbol = words.size() == 1 && words.front().text.size() == 1;
                phrase.merit = is_symbol ? 2 * gain : merit_of_bold;
                add(with_abbreviation(phrase));
            }
        }
    }

    void add_figures() {
        for (std::size_t at = 0; at < sentence_.size(); ++at) {
            const Token& token = sentence_[at];
            constexpr std::size_t longest_formula = 90;
            if (token.tag == Tag::number && is_quantity(at)) {
                const bool is_spelled_out = token.is(WordClass::cardinal);
                // Half of a range would give away much of the other half.
                const bool is_range = word_at(at + 1) == "to" && at + 2 < sentence_.size() &&
                                      sentence_[at + 2].tag == Tag::number &&
                                      word_at(at - 1) != "from";
                const std::size_t last = is_range ? at + 2 : at;
                add({at, last + 1, merit_of_quantity - (is_spelled_out ? large_gain : 0),
                     is_spelled_out ? "how many?" : ""});
                at = last;
            } else if (token.tag == Tag::formula && token.text.size() <= longest_formula &&
                       at > 0 &&
                       contains_any(token.text,
                                    {"=", "O(", "\\frac", "\\sqrt", "\\propto", "\\approx"}) &&
                       (sentence_[at - 1].tag == Tag::auxiliary ||
                        text::is_listed(sentence_[at - 1].folded, " as by : to "))) {
                add({at, at + 1, merit_of_formula});
            }
        }
    }

    void add_directions() {
        for (std::size_t at = 1; at < sentence_.size(); ++at) {
            const Token& token = sentence_[at];
            const bool is_in_name =
                token.tag == Tag::noun ||
                text::is_listed(token.folded, " high low positive negative directly ");
            // A sentence that opens with "a larger model" only sets the scene with it.
            const bool is_premise = at < 3 && token.tag == Tag::adjective;
            const bool is_no_longer = token.folded == "longer" && sentence_[at - 1].folded == "no";
            if (const std::string_view hint = directions_of(token.folded);
                !hint.empty() && !is_no_longer) {
                add({at, at + 1, merit_of_direction - (is_in_name || is_premise ? large_gain : 0),
                     hint});
            }
        }
    }

    void add_noun_phrases() {
        std::vector<Phrase> all;
        for (std::size_t at = 0; at < sentence_.size();) {
            const Phrase phrase = noun_phrase_at(at);
            at = std::max(at + 1, phrase.end);
            if (phrase.end > phrase.begin) {
                all.push_back(phrase);
            }
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            add_chain(std::span(all).subspan(i));
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            const std::size_t last = last_of_list(all, i);
            add_list(std::span(all).subspan(i, last + 1 - i));
            i = last;
        }
    }

    /// In a language that is not known, a long word that the page repeats is likely to be a term.
    void add_repeated_words() {
        constexpr std::size_t shortest_term = 11;
        constexpr std::size_t longest_term = 30;
        for (std::size_t at = 1; at < sentence_.size(); ++at) {
            const Token& token = sentence_[at];
            const int least_mentions = starts_in_lower_case(token.text) ? 4 : 3;
            if (token.tag == Tag::noun && token.text.size() >= shortest_term &&
                token.text.size() <= longest_term &&
                mentions_.count(sentence_.subspan(at, 1)) >= least_mentions) {
                add({.begin = at, .end = at + 1, .merit = 2 * gain, .needs_initials = true});
            }
        }
    }

    std::vector<Phrase> take() { return std::move(found_); }

private:
    [[nodiscard]] std::string_view word_at(std::size_t at) const {
        return at < sentence_.size() ? sentence_[at].folded : std::string_view();
    }

    /// Adds a noun phrase whose merit so far is that of its own words.
    void add_in_place(Phrase phrase) {
        const float place = merit_of_place(phrase);
        const Tokens words = phrase.in(sentence_);
        const auto is_plain_word = [](const Token& token) {
            return starts_in_lower_case(token.text) && token.has_content();
        };
        const bool is_name =
            std::ranges::none_of(words, is_plain_word) && (phrase.begin > 0 || words.size() > 1);
        phrase.needs_initials = place < large_gain && !is_name && words.back().text != ")";
        phrase.merit += place;
        add(phrase);
    }

    /// Keeps a phrase, with less merit if it is only an aside or an example.
    void add(Phrase phrase) {
        const Tokens before = sentence_.first(phrase.begin);
        const bool is_in_brackets = std::ranges::count(before, "(", &Token::text) >
                                    std::ranges::count(before, ")", &Token::text);
        bool is_example = false;
        for (std::size_t at = 0; at < phrase.begin; ++at) {
            const bool ends_examples = word_at(at) == ")" || sentence_[at].tag == Tag::auxiliary;
            is_example = sentence_[at].is(WordClass::exemplifying) ||
                         (word_at(at) == "such" && word_at(at + 1) == "as") ||
                         (is_example && !ends_examples);
        }
        phrase.merit -= is_in_brackets || is_example ? large_gain : 0;
        found_.push_back(phrase);
    }

    /// Drops the punctuation at a phrase's ends, and if asked also words such as "the" at its
    /// start.
    [[nodiscard]] Phrase trimmed(Phrase phrase, bool drops_grammar) const {
        while (phrase.begin < phrase.end && (drops_grammar ? !sentence_[phrase.begin].has_content()
                                                           : !sentence_[phrase.begin].is_word())) {
            ++phrase.begin;
        }
        while (phrase.begin < phrase.end && !sentence_[phrase.end - 1].is_word() &&
               word_at(phrase.end - 1) != ")") {
            --phrase.end;
        }
        return phrase;
    }

    /// A short form in brackets would give its long form away, so they are hidden together.
    [[nodiscard]] Phrase with_abbreviation(Phrase phrase) const {
        if (word_at(phrase.end) == "(" && word_at(phrase.end + 2) == ")" &&
            std::ranges::any_of(sentence_[phrase.end + 1].text, text::is_upper)) {
            phrase.end += 3;
        }
        return phrase;
    }

    /// Returns whether a number measures something, rather than numbering a step or a figure.
    [[nodiscard]] bool is_quantity(std::size_t at) const {
        const auto is_operator = [&](std::size_t near) {
            return text::is_listed(word_at(near), " + * / × - ^ [ ] { } _ \\ : # ");
        };
        const Token* before = at > 0 ? &sentence_[at - 1] : nullptr;
        const bool is_serial = before != nullptr && before->tag == Tag::noun &&
                               before->word.uses() > 0 &&
                               (!starts_in_lower_case(before->text) ||
                                before->is(WordClass::pointing) || before->is(WordClass::vague));
        const bool is_in_brackets_alone =
            word_at(at + 1) == ")" && (before == nullptr || !before->is_word());
        const bool is_word_with_digit =
            std::ranges::count_if(sentence_[at].text, text::is_lower) > 1 &&
            !sentence_[at].is(WordClass::cardinal) && !text::contains(sentence_[at].text, "-");
        return !is_serial && !is_in_brackets_alone && !is_word_with_digit && !is_operator(at - 1) &&
               !is_operator(at + 1);
    }

    /// Returns the adjectives and nouns that start at a token, less those that say nothing.
    [[nodiscard]] Phrase noun_phrase_at(std::size_t begin) const {
        std::size_t end = begin;
        for (std::size_t at = begin; at < sentence_.size(); ++at) {
            const Token& token = sentence_[at];
            const bool is_serial = token.tag == Tag::number && at == end && at > begin &&
                                   !starts_in_lower_case(sentence_[at - 1].text) && at > 1;
            if (token.tag == Tag::noun || token.tag == Tag::code || is_serial) {
                end = at + 1;
            } else if (token.tag != Tag::adjective || at == end + 3 || (at == end && at > begin)) {
                break;
            }
        }
        while (begin + 1 < end && sentence_[begin].is(WordClass::bland)) {
            ++begin;
        }
        return end > begin ? with_abbreviation({begin, end}) : Phrase{begin, end};
    }

    /// Adds the first phrases as one, if "of" joins them, as in "sum of squares".
    void add_chain(std::span<const Phrase> phrases) {
        Phrase whole = phrases.front();
        float most = specificity(whole.in(sentence_));
        for (const Phrase& next : phrases.subspan(1)) {
            const Tokens joint = sentence_.subspan(whole.end, next.begin - whole.end);
            const auto is_filler = [](const Token& token) {
                return token.tag == Tag::determiner || token.tag == Tag::adjective;
            };
            if (joint.empty() || joint.front().folded != "of" ||
                !std::ranges::all_of(joint.subspan(1), is_filler) ||
                next.end - whole.begin > most_words_in_blank) {
                break;
            }
            whole.end = next.end;
            most = std::max(most, specificity(next.in(sentence_)));
        }
        const bool is_padding = sentence_[phrases.front().end - 1].is(WordClass::vague) &&
                                phrases.front().end == whole.begin + 1;
        if (whole.end > phrases.front().end && most > 0 && !is_padding) {
            whole.merit = std::max(most, 2 * gain) - small_gain;
            add_in_place(whole);
        }
    }

    /// Returns the last phrase of a list such as "A, B and C" that starts at `first`, or `first`.
    [[nodiscard]] std::size_t last_of_list(const std::vector<Phrase>& all,
                                           std::size_t first) const {
        for (std::size_t i = first; i + 1 < all.size(); ++i) {
            const std::string between =
                written(sentence_.subspan(all[i].end, all[i + 1].begin - all[i].end));
            std::string_view joint = between;
            take_any_back(joint, {" the", " a", " an"});
            if (joint == "and" || joint == "or" ||
                (i > first && (joint == ", and" || joint == ", or"))) {
                return i + 1;
            }
            if (joint != ",") {
                break;
            }
        }
        return first;
    }

    /// Adds one noun phrase, or those of a list. A list makes a poor blank: the whole is hard to
    /// recall, and any one member could be swapped for something else that is true.
    void add_list(std::span<const Phrase> members) {
        Phrase whole{members.front().begin, members.back().end};
        float most = 0;
        for (Phrase member : members) {
            member.merit = specificity(member.in(sentence_));
            most = std::max(most, member.merit);
            if (member.merit > 0) {
                member.merit -= members.size() > 1 ? gain + small_gain : 0;
                add_in_place(member);
            }
        }
        if (members.size() > 1 && most > 0 &&
            count_words(whole.in(sentence_)) <= most_words_in_blank) {
            whole.merit = most - (gain + small_gain);
            add_in_place(whole);
        }
    }

    /// Says how far the words are a term: rare in the language, and recurring in this page.
    [[nodiscard]] float specificity(Tokens words) const {
        constexpr std::size_t most_words = 5;
        constexpr int most_mentions_of_fact = 6;
        if (words.back().text == ")") {
            return 1 + 2 * gain;
        }
        float rarity = 0;
        for (const Token& token : words) {
            const bool is_name = !starts_in_lower_case(token.text) && &token != sentence_.data();
            const bool says_little =
                token.is(WordClass::vague) || token.is(WordClass::bland) || token.text.size() == 1;
            rarity = std::max(rarity, says_little ? 0 : is_name ? 1 : token.word.rarity());
        }
        if (rarity == 0 || words.size() > most_words) {
            return 0;
        }
        // A word that is all over the page is its topic, and not what this sentence adds.
        const int mentions = mentions_.count(words);
        const float standing = mentions > most_mentions_of_fact ? -small_gain
                               : mentions > 1                   ? small_gain
                                                                : 0;
        const bool is_lone_word = words.size() == 1 && (starts_in_lower_case(words.front().text) ||
                                                        words.data() == sentence_.data());
        return gain + rarity * (large_gain - gain) + standing +
               (is_lone_word ? -small_gain : gain) - (words.back().is(WordClass::vague) ? gain : 0);
    }

    /// Says how far the rest of the sentence leads to the phrase.
    [[nodiscard]] float merit_of_place(const Phrase& phrase) const {
        std::size_t lead = phrase.begin;
        while (lead > 0 &&
               (sentence_[lead - 1].tag == Tag::determiner ||
                sentence_[lead - 1].tag == Tag::adjective || word_at(lead - 1) == "more" ||
                text::is_listed(word_at(lead - 1), " \" “ ' "))) {
            --lead;
        }
        const auto is_led_by = [&](WordClass word_class) {
            const bool has_preposition = lead > 1 && sentence_[lead - 1].tag == Tag::preposition;
            return (lead > 0 && sentence_[lead - 1].is(word_class)) ||
                   (has_preposition && sentence_[lead - 2].is(word_class));
        };
        const bool is_defined =
            (text::is_listed(word_at(phrase.end), " is are ") &&
             text::is_listed(word_at(phrase.end + 1), " a an the any when defined ")) ||
            (phrase.end < sentence_.size() && sentence_[phrase.end].is(WordClass::defining));
        const bool opens_clause = lead == 0 || word_at(lead - 1) == ",";
        // In "X is a method that…", the rest of the sentence says what matters.
        const bool is_genus =
            (is_led_by(WordClass::auxiliary) ? word_at(lead) != "the"
                                             : lead == 0 && !is_clause(sentence_)) &&
            text::is_listed(word_at(phrase.end), " that which where who ");
        float merit = phrase.end + 1 >= sentence_.size() ? small_gain : 0;
        if (is_led_by(WordClass::naming) || (is_defined && opens_clause)) {
            merit += large_gain;
        } else if (is_genus) {
            merit -= 2 * gain;
        } else if ((word_at(phrase.end) == "of" && phrase.end - phrase.begin < 3) ||
                   (word_at(lead - 1) == "of" && !is_led_by(WordClass::causing))) {
            merit -= small_gain;
        } else if (is_led_by(WordClass::causing) || is_led_by(WordClass::defining) ||
                   is_led_by(WordClass::auxiliary) ||
                   text::is_listed(word_at(lead - 1), " only by ")) {
            merit += gain;
        } else if (lead > 0 && (sentence_[lead - 1].tag == Tag::verb ||
                                sentence_[lead - 1].tag == Tag::verbal)) {
            merit += small_gain;
        } else if (lead > 0 && sentence_[0].tag == Tag::preposition &&
                   std::ranges::count(sentence_.first(lead), ",", &Token::text) == 0) {
            merit -= gain;
        }
        return merit + (sentence_[phrase.begin].stress != Stress::none ? gain : 0);
    }

    Tokens sentence_;
    const Mentions& mentions_;
    std::vector<Phrase> found_;
};

} // namespace

Mentions::Mentions(const Page& page) {
    for (const Entry& entry : page.entries) {
        const Tokens tokens = entry.tokens;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at].has_content()) {
                ++counts_[key_for(tokens.subspan(at, 1))];
            }
            if (at > 0 && tokens[at].has_content() && tokens[at - 1].has_content()) {
                ++counts_[key_for(tokens.subspan(at - 1, 2))];
            }
        }
    }
}

int Mentions::count(Tokens words) const {
    const auto found = counts_.find(key_for(words));
    return found == counts_.end() ? 1 : found->second;
}

std::vector<Phrase> phrases_in(Tokens sentence, const Mentions& mentions, bool is_english) {
    PhraseFinder finder(sentence, mentions);
    finder.add_stressed();
    finder.add_figures();
    if (is_english) {
        finder.add_directions();
        finder.add_noun_phrases();
    } else {
        finder.add_repeated_words();
    }
    return finder.take();
}

} // namespace ebbing::importing::notes
