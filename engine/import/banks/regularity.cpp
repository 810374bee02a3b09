#include "import/banks/regularity.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/keys/key.hpp"

namespace ebbing::importing::banks {
namespace {

// These say how surely each kind of note is a question, and were chosen on real banks and pages of
// notes.
constexpr double sure_question = 1;
constexpr double labelled_question = 0.9;
constexpr double asking_pair = 0.6;
constexpr double keyless_list = 0.5;
constexpr double other_note = 0.15;

/// A line that only repeats an option may do so by chance.
bool has_labelled_key(const Bank& bank, const Cut& cut) {
    for (std::size_t at = cut.begin; at < cut.end; ++at) {
        const Line& line = bank.lines[at];
        if (bank.role(at) == Role::key &&
            (line.label == Label::answer || line.gives_letters || !line.lead.empty())) {
            return true;
        }
    }
    return false;
}

bool asks_something(const Line& stem, const Note& note) {
    return stem.asking == Asking::plainly || contains_any(note.front, {"?", "？"}) ||
           starts_with_word(note.front, Word::imperative);
}

double sureness_of_choice(const Bank& bank, const Cut& cut, const Note& note) {
    const Line& stem = bank.lines[cut.begin];
    const bool asks = asks_something(stem, note);
    if (is_like_written_answer(bank.lines, bank.decoding.roles, cut)) {
        return asks ? keyless_list : other_note;
    }
    const Pattern& pattern = bank.decoding.pattern;
    const Series series = bank.lines[cut.options.front()].marker.series;
    const bool is_numbered = stem.question_number() > 0;
    const bool has_key = has_labelled_key(bank, cut) || pattern.has_key_lists ||
                         (bank.has_key_line(cut) && (asks || is_numbered));
    const bool is_marked =
        correct_count(note) > 0 && (asks || (is_numbered && series >= Series::box));
    const bool is_lettered = series == Series::letter && (asks || is_numbered);
    if (has_key || is_marked || is_lettered || opener_of(stem) == Opener::label ||
        is_true_or_false(note)) {
        return sure_question;
    }
    const bool prompts = asks || (is_numbered && stem.asking != Asking::no);
    if (prompts && is_numbered && cut.options.size() > 2 &&
        cut.options.size() == pattern.usual_options) {
        return labelled_question;
    }
    return prompts || series == Series::letter || series == Series::box ? keyless_list : other_note;
}

double sureness_of_pair(const Bank& bank, const Cut& cut, const Note& note) {
    const Line& stem = bank.lines[cut.begin];
    const bool asks = asks_something(stem, note);
    const bool is_one_of_several = bank.cuts.size() > 1;
    if ((bank.has_key_line(cut) && (asks || is_one_of_several || stem.heading == 0)) ||
        opener_of(stem) == Opener::label || (stem.is_summary && (asks || is_one_of_several))) {
        return labelled_question;
    }
    if (asks) {
        return asking_pair;
    }
    // A numbered line that is too long for a title, over its own text, may ask in any language.
    constexpr std::size_t most_words_in_title = 7;
    const bool is_prompt = stem.question_number() > 0 && !note.back.empty() &&
                           text::words(stem.text).size() > most_words_in_title &&
                           !contains_any(stem.text, {": ", ":**"});
    return is_prompt ? keyless_list : other_note;
}

} // namespace

double regularity_of(const Bank& bank, const std::vector<Draft>& drafts) {
    double sum = 0;
    for (std::size_t i = 0; i < bank.cuts.size(); ++i) {
        const Cut& cut = bank.cuts[i];
        sum += cut.options.empty() ? sureness_of_pair(bank, cut, drafts[i].note)
                                   : sureness_of_choice(bank, cut, drafts[i].note);
    }
    return bank.cuts.empty() ? 0 : sum / static_cast<double>(bank.cuts.size());
}

} // namespace ebbing::importing::banks
