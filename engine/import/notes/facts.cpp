#include "import/notes/facts.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/notes/context.hpp"
#include "import/notes/made_front.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ebbing::importing::notes {
namespace {

using Stems = std::set<std::string_view>;

/// A blank with less merit is never made.
constexpr float least_merit = 0.55F;
/// A sentence's second blank needs this much.
constexpr float least_further_merit = 1.1F;
constexpr std::size_t most_words_in_sentence = 60;

bool has(Tokens tokens, WordClass word_class) {
    return std::ranges::any_of(tokens,
                               [word_class](const Token& token) { return token.is(word_class); });
}

void add_stems(Stems& stems, Tokens tokens) {
    for (const Token& token : tokens) {
        if (token.is_word()) {
            stems.insert(stem_of(token));
        }
    }
}

/// Returns whether a sentence needs the one before it, as "This makes it slow" does.
bool leans_back(Tokens sentence) {
    if (text::is_listed(sentence.front().folded,
                        " but then so thus hence therefore otherwise instead ") ||
        written(sentence).starts_with("As a result")) {
        return true;
    }
    Stems nouns;
    for (std::size_t at = 0; at + 1 < sentence.size(); ++at) {
        const Token& token = sentence[at];
        const Token& next = sentence[at + 1];
        const bool is_such_as = token.folded == "such" && text::is_listed(next.folded, " as that ");
        const bool points_at_noun = token.is(WordClass::demonstrative) &&
                                    (next.tag == Tag::noun || next.tag == Tag::adjective);
        const bool is_pronoun = token.is(WordClass::personal) ||
                                (token.is(WordClass::demonstrative) && !is_such_as) ||
                                (at == 0 && token.folded == "that");
        if (points_at_noun ? !nouns.contains(stem_of(next)) : is_pronoun && nouns.empty()) {
            return true;
        }
        if (token.tag == Tag::noun) {
            nouns.insert(stem_of(token));
        }
    }
    return false;
}

/// Returns whether the words are one part of a sentence that a list or a formula has split.
bool is_cut_off(Tokens sentence) {
    return text::is_listed(sentence.front().text, " that which where ") ||
           text::is_listed(sentence.back().folded, " and or if that ");
}

/// Returns whether it has a name as references write one: "Nisbett, R.E."
bool has_initials(Tokens sentence) {
    const auto is_initials = [](const Token& comma, const Token& word) {
        return comma.text == "," && word.text.size() == 3 && word.text[1] == '.' &&
               text::is_upper(word.text[0]) && text::is_upper(word.text[2]) && word.text != "U.S" &&
               word.text != "U.K";
    };
    return std::ranges::adjacent_find(sentence, is_initials) != sentence.end();
}

/// Returns what speaks against a card from this sentence, whatever it hides.
float flaws_of(Tokens sentence) {
    constexpr float slight = 0.2F;
    constexpr float serious = 0.5F;
    constexpr float fatal = 2;
    constexpr std::size_t most_words_at_a_glance = 35;
    const std::size_t words = count_words(sentence);
    const auto links = std::ranges::count(sentence, true, &Token::is_in_link);
    const auto figures = std::ranges::count_if(sentence, [](const Token& token) {
        return token.tag == Tag::number || token.tag == Tag::formula;
    });
    const auto signs = std::ranges::count_if(sentence, [](const Token& token) {
        return text::is_listed(token.text, " = => -> → > < + ");
    });
    // A letter such as $r$ was explained somewhere else on the page.
    const bool has_symbols = std::ranges::any_of(sentence, [](const Token& token) {
        constexpr std::size_t longest_symbol = 5;
        return (token.tag == Tag::formula || token.tag == Tag::code) &&
               token.text.size() <= longest_symbol;
    });
    const std::string line = written(sentence);
    const bool is_about_text = std::ranges::any_of(
        sentence.first(std::min<std::size_t>(2, sentence.size())), [](const Token& token) {
            return text::is_listed(token.folded, " paper study article book course ");
        });
    const Token& first = sentence.front();
    const bool gives_order =
        first.tag == Tag::verb && !first.folded.ends_with('s') && !first.word.is_past;
    const std::initializer_list<std::pair<bool, float>> flaws{
        {text::is_listed(sentence.back().text, " ? ？ ! "), fatal},
        {links * 2 > std::ssize(sentence) || text::contains(line, "://"), fatal},
        {(sentence.size() - words) * 3 > sentence.size() * 2, fatal},
        {has(sentence, WordClass::reader), 2 * serious},
        {has(sentence, WordClass::speaker), serious + slight},
        {has(sentence, WordClass::chatty), serious},
        {is_about_text, serious},
        {text::contains(line, " etc"), slight},
        {has(sentence, WordClass::pointing), serious + slight},
        {has(sentence.first(std::min<std::size_t>(3, sentence.size())), WordClass::supposing),
         serious},
        {text::is_listed(sentence.back().text, " : , "), serious + slight},
        {contains_any(line, {"</", "\\("}), fatal},
        // Jottings that are strung together with signs are no sentence.
        {signs > 1, serious + slight},
        {signs == 1, slight},
        {std::ranges::count(sentence, "(", &Token::text) !=
             std::ranges::count(sentence, ")", &Token::text),
         serious},
        {gives_order, slight},
        {words > most_words_at_a_glance, serious},
        {is_cut_off(sentence), serious + slight},
        {has_initials(sentence), fatal},
        {text::is_listed(first.text, " \" “ "), serious},
        {has_symbols, slight},
        // What merely can or may be so has many answers.
        {has(sentence, WordClass::modal), serious},
        {starts_in_lower_case(first.text), slight},
        // Many figures in one sentence are a worked example or a table of results.
        {figures > 3, serious + slight},
    };
    float sum = 0;
    for (const auto& [is_there, weight] : flaws) {
        sum += is_there ? weight : 0;
    }
    return sum;
}

/// Returns "s… of s…" for "sum of squares".
std::string initials_of(Tokens words) {
    std::string initials;
    for (const Token& token : words) {
        std::string_view rest = token.text;
        text::take_character(rest);
        const bool is_word = token.tag < Tag::number;
        const std::string_view start =
            is_word ? token.text.substr(0, token.text.size() - rest.size()) : "";
        text::append(initials, token.follows_space ? " " : "",
                     token.has_content() ? std::string(start) + "…" : std::string(token.text));
    }
    return initials;
}

class FactFinder {
public:
    FactFinder(const Page& page, const std::vector<ChosenBlanks>& chosen)
        : page_(page), chosen_(chosen), mentions_(page) {}

    void add_entry(std::size_t index, std::size_t used) {
        const std::vector<Tokens> sentences = sentences_of(page_.entries[index].body());
        for (std::size_t i = 0; i < sentences.size(); ++i) {
            Fact fact{.entry = index, .sentence = sentences[i]};
            const bool leans = leans_back(fact.sentence);
            if (leans) {
                fact.lead = lead_for(index, i > 0 ? sentences[i - 1] : Tokens(), fact.sentence);
            }
            take_chosen_blanks(fact);
            if (!fact.is_chosen && i >= used && !page_.entries[index].is_left_out) {
                constexpr float cost_of_scrap = 0.4F;
                constexpr float cost_of_lead = 0.1F;
                const bool is_adrift =
                    leans && fact.lead.empty() && !is_about_topic(index, fact.sentence);
                choose_blanks(fact,
                              flaws_of(fact.sentence) +
                                  (is_scrap(index, fact.sentence) ? cost_of_scrap : 0) +
                                  (is_adrift ? 1 : 0) +
                                  (fact.lead.empty() ? 0 : cost_of_lead + flaws_of(fact.lead) / 2));
            }
            if (!fact.blanks.empty() && !text::contains(written(fact.sentence), "{{c")) {
                facts_.push_back(std::move(fact));
            }
        }
    }

    std::vector<Fact> take() { return std::move(facts_); }

private:
    /// Returns whether English words have no verb, and no label or item above to complete them.
    [[nodiscard]] bool is_scrap(std::size_t index, Tokens sentence) const {
        const Entry& entry = page_.entries[index];
        const bool has_verb = std::ranges::any_of(sentence, [](const Token& token) {
            return token.tag == Tag::verb || token.tag == Tag::auxiliary;
        });
        return page_.is_english && !has_verb && entry.label_size == 0 &&
               !(entry.parent && page_.entries[*entry.parent].is_prose());
    }

    /// An "it" that opens an entry stands for the heading or the item above.
    [[nodiscard]] bool is_about_topic(std::size_t index, Tokens sentence) const {
        const Entry& entry = page_.entries[index];
        const bool opens_section =
            entry.kind == Block::Kind::item || entry.label_size > 0 || entry.parent == index - 1;
        return opens_section && sentence.data() == entry.body().data() &&
               !has(sentence, WordClass::demonstrative) &&
               !context_of(page_, index, entry.label()).empty();
    }

    /// Returns the sentence that one leans on, if it is short and can stand alone itself.
    [[nodiscard]] Tokens lead_for(std::size_t index, Tokens before, Tokens sentence) const {
        if (before.empty() && index > 0 && !is_about_topic(index, sentence)) {
            const Entry& above = page_.entries[index - 1];
            if (above.is_prose() && !above.body().empty()) {
                before = sentences_of(above.body()).back();
            }
        }
        const bool is_usable =
            !before.empty() &&
            count_words(before) + count_words(sentence) <= most_words_in_sentence &&
            !before.front().is(WordClass::demonstrative) && !text::contains(written(before), "{{c");
        return is_usable ? before : Tokens();
    }

    void take_chosen_blanks(Fact& fact) const {
        const TextSpan whole = span_of(fact.sentence);
        for (const ChosenBlanks& choice : chosen_) {
            if (choice.spans.empty() || !choice.spans.front().overlaps(whole)) {
                continue;
            }
            fact.blanks.clear();
            for (const TextSpan span : choice.spans) {
                const auto is_touched = [span](const Token& token) {
                    return token.span.overlaps(span);
                };
                const auto first = std::ranges::find_if(fact.sentence, is_touched);
                const auto end = std::find_if_not(first, fact.sentence.end(), is_touched);
                add_if_apart(fact.blanks, {static_cast<std::size_t>(first - fact.sentence.begin()),
                                           static_cast<std::size_t>(end - fact.sentence.begin()),
                                           merit_of_highlight});
            }
            fact.is_chosen = !fact.blanks.empty();
        }
    }

    static bool add_if_apart(std::vector<Phrase>& blanks, const Phrase& phrase) {
        const bool is_apart = phrase.begin < phrase.end &&
                              std::ranges::none_of(
                                  blanks,
                                  [&](const Phrase& other) {
                                      return phrase.begin < other.end && other.begin < phrase.end;
                                  });
        if (is_apart) {
            blanks.push_back(phrase);
        }
        return is_apart;
    }

    /// Returns what is lost because the card shows the phrase's words, or too little else.
    [[nodiscard]] float loss_by_hiding(const Fact& fact, const Phrase& phrase, Stems shown) const {
        constexpr float fatal = 5;
        constexpr float cost_of_all_shown = 0.6F;
        constexpr float cost_of_few_clues = 0.3F;
        const Tokens hidden = phrase.in(fact.sentence);
        const auto clues = std::ranges::count_if(fact.sentence, &Token::has_content) +
                           std::ranges::count_if(fact.lead, &Token::has_content) -
                           std::ranges::count_if(hidden, &Token::has_content);
        const bool lacks_clues =
            clues < (shown.empty() ? 3 : 2) && count_words(fact.sentence) < count_words(hidden) + 4;
        if (lacks_clues ||
            (text::contains(written(hidden), "::") && hidden.front().tag != Tag::code)) {
            return fatal;
        }
        add_stems(shown, fact.sentence.first(phrase.begin));
        add_stems(shown, fact.sentence.subspan(phrase.end));
        float loss = clues < 3 ? cost_of_few_clues : 0;
        bool hides_something = !phrase.hint.empty();
        std::string initials;
        for (const Token& token : hidden) {
            if (token.has_content()) {
                const bool is_shown = shown.contains(stem_of(token));
                loss += is_shown ? cost_of_all_shown / static_cast<float>(hidden.size()) : 0;
                hides_something = hides_something || (!is_shown && !token.is(WordClass::vague) &&
                                                      !token.is(WordClass::bland));
                initials += token.folded.front();
            }
        }
        // A short form that the card shows gives its long form away, and the other way round.
        if (hidden.size() > 3 && hidden.back().text == ")") {
            const auto is_shown = [&](const Token& token) {
                return shown.contains(stem_of(token));
            };
            hides_something = hides_something && !is_shown(hidden[hidden.size() - 2]) &&
                              !std::ranges::all_of(hidden.first(hidden.size() - 3), is_shown);
        }
        return hides_something && (initials.size() < 3 || !shown.contains(initials)) ? loss : fatal;
    }

    void choose_blanks(Fact& fact, float flaws) {
        // A sentence has a further card for each run of this many words, and only for a better
        // blank.
        constexpr std::size_t words_for_each_blank = 12;
        constexpr float cost_of_further_blank = 0.55F;
        constexpr float cost_of_repeat = 0.2F;
        if (count_words(fact.sentence) > most_words_in_sentence) {
            return;
        }
        Stems shown;
        add_stems(shown, fact.lead);
        add_stems(shown, page_.entries[fact.entry].label());
        for (const Entry* above : page_.ancestors_of(fact.entry)) {
            add_stems(shown, above->topic());
        }
        std::vector<Phrase> phrases = phrases_in(fact.sentence, mentions_, page_.is_english);
        for (Phrase& phrase : phrases) {
            const auto asked = times_asked_.find(text::folded(written(phrase.in(fact.sentence))));
            phrase.merit -= flaws + loss_by_hiding(fact, phrase, shown) +
                            (asked == times_asked_.end() ? 0 : cost_of_repeat * asked->second);
        }
        std::ranges::stable_sort(phrases, std::greater(), &Phrase::merit);
        const std::size_t most = 1 + count_words(fact.sentence) / words_for_each_blank;
        for (Phrase& phrase : phrases) {
            const bool is_highlight = phrase.merit > merit_of_definition;
            const bool follows_highlight =
                !fact.blanks.empty() && fact.blanks.front().merit > merit_of_definition;
            const bool is_good =
                phrase.merit >= (fact.blanks.empty() ? least_merit : least_further_merit);
            phrase.merit = is_highlight ? merit_of_highlight
                                        : phrase.merit - cost_of_further_blank *
                                                             static_cast<float>(fact.blanks.size());
            if ((is_highlight || (is_good && fact.blanks.size() < most && !follows_highlight)) &&
                add_if_apart(fact.blanks, phrase)) {
                ++times_asked_[text::folded(written(phrase.in(fact.sentence)))];
            }
        }
    }

    const Page& page_;
    const std::vector<ChosenBlanks>& chosen_;
    Mentions mentions_;
    std::unordered_map<std::string, float> times_asked_;
    std::vector<Fact> facts_;
};

} // namespace

std::vector<Fact> facts_of(const Page& page, const std::vector<std::size_t>& used_sentences,
                           const std::vector<ChosenBlanks>& chosen) {
    FactFinder finder(page, chosen);
    for (std::size_t index = 0; index < page.entries.size(); ++index) {
        if (page.entries[index].is_prose()) {
            finder.add_entry(index, used_sentences[index]);
        }
    }
    return finder.take();
}

Proposal proposal_for(const Page& page, Fact fact) {
    std::ranges::sort(fact.blanks, {}, &Phrase::begin);
    Proposal proposal{.entry = fact.entry,
                      .made = {.sentence = span_of(fact.sentence), .is_chosen = fact.is_chosen},
                      .last_entry = fact.entry};
    std::string question;
    const auto add = [&](std::size_t at, std::string_view words) {
        const bool is_spaced = at < fact.sentence.size() && fact.sentence[at].follows_space;
        text::append(question, is_spaced ? " " : "", words);
    };
    std::size_t done = 0;
    for (const Phrase& blank : fact.blanks) {
        add(done, written(fact.sentence.subspan(done, blank.begin - done)));
        const std::string hint =
            blank.needs_initials ? initials_of(blank.in(fact.sentence)) : std::string(blank.hint);
        proposal.made.blanks.push_back(span_of(blank.in(fact.sentence)));
        add(blank.begin,
            fmt::format("{{{{c{}::{}{}{}}}}}", proposal.made.blanks.size(),
                        written(blank.in(fact.sentence)), hint.empty() ? "" : "::", hint));
        done = blank.end;
    }
    add(done, written(fact.sentence.subspan(done)));
    proposal.note = {.kind = NoteKind::cloze,
                     .front =
                         made_front(context_of(page, fact.entry, page.entries[fact.entry].label()),
                                    question, written(fact.lead))};
    return proposal;
}

} // namespace ebbing::importing::notes
