#include "import/notes/tagging.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace ebbing::importing::notes {
namespace {

/// Returns the tag of a word such as "the" or "is", which its neighbours do not change.
std::optional<Tag> fixed_tag(const Token& token) {
    static constexpr auto tags =
        std::to_array<std::pair<WordClass, Tag>>({{WordClass::determiner, Tag::determiner},
                                                  {WordClass::preposition, Tag::preposition},
                                                  {WordClass::conjunction, Tag::conjunction},
                                                  {WordClass::subordinator, Tag::subordinator},
                                                  {WordClass::pronoun, Tag::pronoun},
                                                  {WordClass::auxiliary, Tag::auxiliary},
                                                  {WordClass::modal, Tag::auxiliary},
                                                  {WordClass::adverb, Tag::adverb},
                                                  {WordClass::cardinal, Tag::number}});
    for (const auto& [word_class, tag] : tags) {
        if (token.is(word_class)) {
            return tag;
        }
    }
    return std::nullopt;
}

/// Guesses at the uses of a word that the dictionary lacks, from its ending.
void guess_uses(Token& token) {
    EnglishWord& word = token.word;
    const std::string_view ending = token.folded;
    if (ending.ends_with("ly")) {
        word.as_adverb = 1;
    } else if (ends_with_any(ending, {"al", "ive", "ous", "ic", "ble", "less", "ar", "ful"})) {
        word.as_adjective = 1;
    } else if (ends_with_any(ending, {"ed", "ing", "ize", "izes", "ise", "ises", "ify", "ifies"})) {
        word.as_verb = 1;
    } else {
        word.as_noun = 1;
        word.as_verb = ends_with_any(ending, {"ate", "ates"}) ? 1 : 0;
    }
}

bool is_plural(const Token& token) {
    return token.folded.ends_with('s') && !ends_with_any(token.folded, {"ss", "us", "is", "'s"});
}

class Tagger {
public:
    explicit Tagger(std::span<Token> tokens) : tokens_(tokens) {}

    void run() {
        for (at_ = 0; at_ < tokens_.size(); ++at_) {
            Token& token = tokens_[at_];
            if (token.tag == Tag::noun) {
                token.tag = open_tag(token);
            }
            if (token.tag == Tag::verb || token.tag == Tag::auxiliary) {
                has_verb_ = true;
            } else if (token.tag == Tag::subordinator ||
                       text::is_listed(token.text, " . : ; ! ? , ")) {
                has_verb_ = false;
            }
            if (token.tag != Tag::adverb) {
                before_ = &token;
            }
        }
    }

private:
    [[nodiscard]] Tag tag_before() const {
        return before_ == nullptr ? Tag::punctuation : before_->tag;
    }
    [[nodiscard]] Tag tag_after() const {
        return at_ + 1 < tokens_.size() ? tokens_[at_ + 1].tag : Tag::punctuation;
    }

    [[nodiscard]] bool starts_sentence() const {
        return before_ == nullptr || text::is_listed(before_->text, " . : ! ? ");
    }

    /// Returns whether the word before calls for a noun or its modifier.
    [[nodiscard]] bool is_in_noun_phrase() const {
        const Tag tag = tag_before();
        return (tag == Tag::determiner && before_->folded != "this") || tag == Tag::adjective ||
               (tag == Tag::preposition && before_->folded != "to") ||
               (tag == Tag::noun && before_->folded.ends_with("'s"));
    }

    [[nodiscard]] Tag open_tag(const Token& token) const {
        const EnglishWord& word = token.word;
        const bool is_name = !starts_sentence() && !starts_in_lower_case(token.text);
        const Tag as_no_verb = word.as_adjective > word.as_noun ? Tag::adjective : Tag::noun;
        if (text::contains(token.folded, "-")) {
            const bool modifies = tag_after() == Tag::noun && !is_name &&
                                  tokens_[at_ + 1].word.as_verb <= tokens_[at_ + 1].word.as_noun;
            return modifies ? Tag::adjective : Tag::noun;
        }
        if (is_name) {
            return Tag::noun;
        }
        if (word.as_adverb * 2 > word.uses()) {
            return Tag::adverb;
        }
        if (word.as_verb == 0) {
            // A word that the dictionary lacks is a verb between a subject and "the".
            const bool takes_object = tag_after() == Tag::determiner && !has_verb_ &&
                                      word.uses() == 1 &&
                                      (tag_before() == Tag::noun || tag_before() == Tag::pronoun);
            return takes_object ? Tag::verb : as_no_verb;
        }
        if (token.folded.ends_with("ing")) {
            return tag_of_ing_form(word);
        }
        if (word.is_past && word.as_noun * 2 < word.as_verb) {
            return tag_of_past_form();
        }
        const bool is_after_to = before_ != nullptr && before_->folded == "to";
        if (!is_verb_here(token)) {
            return as_no_verb;
        }
        return is_after_to ? Tag::verbal : Tag::verb;
    }

    [[nodiscard]] Tag tag_of_ing_form(const EnglishWord& word) const {
        const bool may_have_object = tag_after() == Tag::determiner || tag_after() == Tag::pronoun;
        if (may_have_object || tag_before() == Tag::auxiliary) {
            return Tag::verbal;
        }
        if (tag_before() == Tag::verb && tag_after() == Tag::noun &&
            before_->is(WordClass::causing)) {
            return Tag::adjective;
        }
        const bool is_modified = tag_before() == Tag::determiner || tag_before() == Tag::adjective;
        const bool is_subject = starts_sentence() && tag_after() == Tag::noun &&
                                is_plural(tokens_[at_ + 1]) && tokens_[at_ + 1].word.as_noun == 0;
        const bool ends_phrase =
            is_subject || tag_after() == Tag::punctuation || tag_after() == Tag::auxiliary;
        return is_modified || ends_phrase || word.as_noun > 0 ? Tag::noun : Tag::verbal;
    }

    [[nodiscard]] Tag tag_of_past_form() const {
        const bool may_modify =
            is_in_noun_phrase() || tag_before() == Tag::verb || tag_before() == Tag::verbal;
        if (may_modify && tag_after() == Tag::noun) {
            return Tag::adjective;
        }
        const bool takes_object =
            tag_after() != Tag::preposition || tokens_[at_ + 1].folded == "to";
        return !has_verb_ && takes_object && !starts_sentence() ? Tag::verb : Tag::verbal;
    }

    /// Decides on a word such as "increase" or "scales", which may be a noun or a verb.
    [[nodiscard]] bool is_verb_here(const Token& token) const {
        const float verb_share =
            static_cast<float>(token.word.as_verb) / static_cast<float>(token.word.uses());
        constexpr float seldom = 0.1F;
        constexpr float often = 0.4F;
        constexpr float mostly = 0.85F;
        const bool has_object = tag_after() == Tag::determiner || tag_after() == Tag::pronoun;
        const bool is_subject = tag_after() == Tag::auxiliary || (tag_after() == Tag::preposition &&
                                                                  tokens_[at_ + 1].folded == "of");
        if (is_in_noun_phrase() || (is_subject && verb_share < 1)) {
            return false;
        }
        if (starts_sentence()) {
            return has_object || verb_share > (is_plural(token) ? often : mostly);
        }
        if (tag_after() == Tag::subordinator && tokens_[at_ + 1].folded == "that" &&
            token.is(WordClass::defining)) {
            return true;
        }
        if (has_object || before_->is(WordClass::modal) || tag_before() == Tag::pronoun ||
            before_->folded == "this") {
            return true;
        }
        if (tag_before() == Tag::conjunction && has_verb_ && is_plural(token) &&
            tag_after() == Tag::preposition) {
            return verb_share > often;
        }
        if (before_->folded == "to") {
            return !is_plural(token) && verb_share > seldom;
        }
        if (tag_before() == Tag::subordinator) {
            return verb_share > (is_plural(token) ? seldom : mostly);
        }
        const bool follows_subject =
            tag_before() == Tag::noun || tag_before() == Tag::formula || before_->text == ")";
        if (follows_subject && !has_verb_) {
            return is_plural(token) != is_plural(*before_) &&
                   verb_share > (tag_after() == Tag::punctuation ? often : seldom);
        }
        return tag_before() != Tag::verb && tag_before() != Tag::verbal &&
               verb_share > (follows_subject ? mostly : 2 * often) &&
               (tag_after() != Tag::punctuation || !follows_subject);
    }

    std::span<Token> tokens_;
    std::size_t at_ = 0;
    /// This is the last token other than an adverb.
    const Token* before_ = nullptr;
    /// The clause at hand has its verb.
    bool has_verb_ = false;
};

} // namespace

void tag_english(std::span<Token> tokens) {
    for (Token& token : tokens) {
        if (token.tag != Tag::noun) {
            continue;
        }
        token.word = look_up_english(token.folded);
        // "US" and "IT" are names, and so is the "I" of "Type I".
        const bool is_in_capitals =
            std::ranges::none_of(token.text, text::is_lower) &&
            (token.text.size() > 1 ||
             (&token != tokens.data() && text::is_upper((&token - 1)->text.front())));
        if (is_in_capitals) {
            token.word = {.as_noun = 1};
        } else if (const std::optional<Tag> tag = fixed_tag(token)) {
            token.tag = *tag;
        } else if (token.word.uses() == 0) {
            guess_uses(token);
        }
    }
    Tagger(tokens).run();
}

bool is_clause(Tokens tokens) {
    bool has_subject = false;
    int depth = 0;
    for (const Token& token : tokens) {
        depth += static_cast<int>(token.text == "(") - static_cast<int>(token.text == ")");
        if (depth > 0) {
            continue;
        }
        if (token.tag == Tag::verb || token.tag == Tag::auxiliary) {
            return has_subject;
        }
        if (token.tag == Tag::subordinator && has_subject) {
            return false;
        }
        has_subject = has_subject || token.tag == Tag::noun || token.tag == Tag::pronoun ||
                      token.tag == Tag::formula || token.is(WordClass::demonstrative);
    }
    return false;
}

} // namespace ebbing::importing::notes
