#include "import/banks/model/priors.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/keys/signs.hpp"

#include <algorithm>

namespace ebbing::importing::banks {
namespace {

/// Returns the points if the cue is there, and else none.
float when(bool cue, float points) {
    return cue ? points : 0;
}

float reward_for(Asking asking) {
    static constexpr std::array rewards{0.0F, some, good + slight};
    return rewards.at(static_cast<std::size_t>(asking));
}

bool is_marked_as_option(const Line& line) {
    return line.marker.series == Series::letter || line.marker.series == Series::box ||
           line.marker.name == "option";
}

bool is_numbered_or_labelled(const Line& line) {
    return line.question_number() > 0 || line.label == Label::question;
}

/// Scores the roles of one line after one path.
class Priors {
public:
    Priors(const Lines& lines, std::size_t at, const Path& path, const Pattern& pattern)
        : lines_(lines), at_(at), line_(lines[at]), path_(path), pattern_(pattern) {}

    [[nodiscard]] float stem() const {
        if (line_.is_code) {
            return -2 * decisive;
        }
        static constexpr std::array by_gap{-decisive, 0.0F, slight, some};
        const bool is_set_off = line_.heading > 0 || line_.is_bold || line_.is_summary;
        const bool starts_numbered_line =
            line_.gap == Gap::same_line && line_.label == Label::question;
        float score = -good - slight + stem_label() + numbering() + pattern_.openings[at_];
        score += starts_numbered_line ? 0 : by_gap.at(static_cast<std::size_t>(line_.gap));
        score += reward_for(line_.asking) +
                 when(is_set_off && line_.asking != Asking::no && !line_.text.ends_with(':'), some);
        score += when(line_.asking != Asking::plainly && line_.gives_order,
                      is_set_off || line_.marker.series != Series::none ? good + slight
                                                                        : good + slight / 2);
        score += when(line_.gives_order && line_.heading > 0 && line_.question_number() > 0, good);
        score += when(line_.is_summary, good) +
                 when(path_.previous == Role::heading && line_.gap < Gap::blank, slight);
        score -= when(line_.is_like_code, good) + when(line_.is_wrapped, strong) +
                 when(starts_in_lower_case(line_.whole), slight);
        score -= when(line_.is_folded && !line_.is_summary &&
                          lines_[path_.stem].is_folded != line_.is_folded,
                      decisive);
        score -=
            when(line_.is_folded && !line_.is_summary && lines_[path_.stem].is_summary, decisive);
        score -= when(is_marked_as_option(line_) && line_.label != Label::cloze, decisive);
        score -= when(path_.lone_label == Label::answer && line_.gap == Gap::line &&
                          line_.question_number() == 0,
                      strong);
        score -= when((follows_sibling() || is_like_options()) && line_.asking != Asking::plainly,
                      strong) +
                 when(path_.has_ended && line_.question_number() == 0, strong);
        score -= when(line_.is_quoted, some) +
                 when(starts_with_any(line_.whole, {"|", "![", "$$", "["}), strong);
        return score;
    }

    [[nodiscard]] float stem_more() const {
        if (path_.phase != Phase::stem) {
            return impossible;
        }
        // The question mark counts once, on whichever line it comes.
        float score = line_.is_code || path_.is_stray
                          ? 0
                          : std::max(0.0F, reward_for(line_.asking) - reward_for(path_.asking));
        // A written answer may ask too, so without options or a label the stem stops early.
        score -= when(path_.has_words && !line_.is_wrapped, 1.0F / 64);
        score += when(!path_.has_words, good);
        score -= when(is_next_number() && line_.predecessor == path_.stem && path_.last_number > 2,
                      strong);
        score -= when(line_.label == Label::answer && line_.marker.series == Series::none, strong) +
                 when(line_.word == Word::explanation, good);
        score -= when(line_.gap == Gap::blank && path_.opener <= Opener::bold && !is_exhibit(),
                      slight + 1.0F / 8);
        score -= when(line_.gap == Gap::rule && path_.has_words, strong);
        score -= when(line_.heading > 0 && !is_under_stem(), strong + some);
        score -= when(
            path_.lone_label == Label::tally && path_.has_words && pattern_.is_marked_page, good);
        score -= when(line_.is_folded && !lines_[path_.stem].is_folded, strong);
        score -= when(lines_[path_.stem].is_summary, some);
        const bool repeats_number = line_.question_number() > 0 &&
                                    line_.question_number() == lines_[path_.stem].question_number();
        score += when(repeats_number && at_ == path_.stem + 1 &&
                          (line_.question_number() > 1 || line_.asking == Asking::plainly),
                      strong);
        score += when(line_.label == Label::question && line_.marker.value == 0 &&
                          path_.asking != Asking::plainly,
                      is_numbered_or_labelled(lines_[path_.stem]) ? decisive : good);
        score += when(line_.label == Label::context, good) + when(line_.is_statement, some);
        return score;
    }

    [[nodiscard]] float option() const {
        const bool follows_early_key =
            path_.phase == Phase::back && path_.options == 0 && path_.has_key;
        if (path_.phase != Phase::stem && path_.phase != Phase::options && !follows_early_key) {
            return impossible;
        }
        float score = is_marked_as_option(line_) ? marked_option() : plain_option();
        if (path_.options > 0) {
            score += likeness_to_first();
        }
        score -= when(follows_early_key, good) + when(line_.is_code, 2 * decisive) +
                 when(line_.heading > 0, strong);
        score -= when(!path_.has_words, strong) +
                 when(line_.gap == Gap::rule && path_.options > 0, strong);
        score += when(path_.lone_label == Label::options, good);
        return score;
    }

    [[nodiscard]] float option_more() const {
        if (path_.phase != Phase::options || path_.previous == Role::reason) {
            return impossible;
        }
        const Line& option = lines_[path_.last_option];
        const bool is_deeper = line_.indent > option.indent + 1;
        if (line_.is_code) {
            return when(option.text.empty() || lines_[at_ - 1].is_code, 1.0F / 8) +
                   when(option.text.empty(), slight) - when(!is_deeper, 1.0F / 16);
        }
        float score = line_.gap == Gap::line ? -slight : -some - slight;
        score += when(line_.is_wrapped, option.marker.series == Series::none ? some : slight) -
                 when(line_.asking == Asking::plainly && !line_.is_wrapped, good);
        score += when(is_deeper && line_.gap == Gap::line, slight + 1.0F / 4) +
                 when(lines_[at_ - 1].text.empty() && option.text.empty(), good);
        score -= when(line_.gap == Gap::rule || line_.heading > 0 || line_.label != Label::none,
                      decisive);
        score -= when(line_.marker.series != Series::none, is_deeper ? some : good) +
                 when(line_.is_quoted != option.is_quoted, good);
        score -= when(option.marker.series == Series::none, slight) +
                 when(path_.lone_label == Label::answer, good);
        score -= when(option.marker.series == Series::bullet && !is_deeper &&
                          text::is_upper(line_.whole.front()) && !line_.is_wrapped,
                      good);
        return score;
    }

    [[nodiscard]] float reason() const {
        if (path_.phase != Phase::options) {
            return impossible;
        }
        if (line_.label == Label::reason || line_.label == Label::explanation) {
            // After the last option, it explains the whole question, unless the others had one
            // each.
            const bool is_own = line_.label == Label::reason ||
                                (path_.has_reasons && !text::contains(line_.whole, "verall"));
            return is_own ? strong + some + slight : strong;
        }
        const Line& option = lines_[path_.last_option];
        const bool is_set_under =
            line_.is_quoted != option.is_quoted ||
            (line_.marker.series == Series::bullet && line_.indent > option.indent + 1);
        float score = path_.previous == Role::reason && line_.gap == Gap::line ? -1.0F / 4 : -good;
        score += when(is_set_under && path_.previous != Role::reason,
                      path_.has_reasons ? good + slight : some + slight);
        score += when(follows_remark_label(), strong) +
                 when(line_.is_wrapped && path_.previous == Role::reason, some);
        score -= when(line_.gap == Gap::rule || line_.heading > 0 || line_.label != Label::none,
                      decisive);
        return score;
    }

    [[nodiscard]] float key() const {
        if (path_.phase == Phase::between) {
            return impossible;
        }
        if (line_.is_code) {
            return -decisive;
        }
        const float closing = path_.phase == Phase::options && path_.options < 2 ? -decisive : 0;
        return closing + (path_.options > 0 ? key_to_options() : start_of_answer());
    }

    [[nodiscard]] float explanation() const {
        if (path_.phase == Phase::between) {
            return impossible;
        }
        const bool is_labelled = line_.label == Label::explanation || line_.label == Label::reason;
        float score = when(is_labelled, path_.phase == Phase::stem ? some : strong + some);
        if (path_.phase == Phase::options) {
            score += options_closing() -
                     when(line_.gap == Gap::line && !is_labelled, slight - 1.0F / 8) -
                     when(line_.is_wrapped, some);
            score += when(follows_remark_label(), good + 1.0F / 8);
            score -= when(is_like_options() && line_.gap == Gap::line && !is_labelled, good);
        } else if (path_.phase == Phase::stem) {
            score -= when(!path_.has_words, strong) +
                     when(line_.asking == Asking::plainly,
                          line_.is_plain() ? some + slight : when(is_next_number(), good + some));
            score -= when(line_.is_wrapped, path_.asking == Asking::plainly ? slight : good);
        } else {
            score -= when(line_.gap == Gap::line && path_.previous == Role::key &&
                              path_.options > 0 && !line_.is_wrapped,
                          1.0F / 4);
        }
        if (!is_labelled && !line_.is_folded) {
            const bool is_first_of_answer =
                path_.phase == Phase::stem || path_.lone_label != Label::none;
            score -= when(line_.gap == Gap::rule, is_first_of_answer ? some : good + some);
            score += line_.heading > 0 ? (is_under_stem() ? some : -strong - some) : 0;
            score -=
                when(!pattern_.has_prose && line_.gap == Gap::blank &&
                         path_.opener == Opener::none && !is_first_of_answer && path_.options > 0,
                     some + slight);
        }
        return score - when(line_.label == Label::ending, decisive);
    }

    [[nodiscard]] float aside() const {
        const bool is_setting =
            line_.label == Label::tags ||
            (line_.label == Label::style && contains_any(line_.text, {"typed", "reversed"}));
        const bool is_topic = line_.is_plain() && !line_.lead.empty() &&
                              text::contains(line_.shape, "“") && is_word(line_.lead, Word::deck);
        const bool is_hint = line_.label == Label::hint && path_.phase != Phase::back;
        if (path_.phase == Phase::between || !(is_setting || is_topic || is_hint)) {
            return -2 * decisive;
        }
        return strong;
    }

    [[nodiscard]] float furniture() const {
        switch (line_.label) {
        case Label::furniture:
        case Label::attempt:
            return strong + some;
        case Label::tally:
            return pattern_.is_marked_page || text::contains(line_.text, "/")
                       ? strong + some
                       : good - when(path_.options > 0 && path_.phase == Phase::options, good);
        case Label::verdict:
            return pattern_.is_marked_page ? strong + some : good;
        case Label::options:
            return line_.text.empty() && path_.phase != Phase::options ? strong : -decisive;
        case Label::answer:
            // A quiz's page may put "Correct answer" above the right option.
            if (line_.word == Word::correct && line_.text.empty() && path_.phase != Phase::back &&
                !line_.is_summary) {
                return pattern_.is_marked_page
                           ? strong + some
                           : when(path_.letters != 0 || next_is_letter(1), strong + good) - good;
            }
            return -decisive;
        default:
            return -decisive;
        }
    }

    [[nodiscard]] float heading() const {
        if (line_.heading > 0 || line_.label == Label::section) {
            const bool is_in_answer =
                is_under_stem() && path_.phase != Phase::between && is_part_of_answer();
            return when(line_.asking != Asking::plainly && !line_.gives_order, some) -
                   when(line_.is_folded, strong) - when(is_in_answer, slight);
        }
        return line_.is_like_title && path_.phase != Phase::stem ? slight : -2 * decisive;
    }

    [[nodiscard]] float outside() const {
        if (line_.label == Label::ending) {
            return decisive;
        }
        if (path_.phase == Phase::between) {
            return path_.last_number > 0 ? -1.0F / 32 : 0;
        }
        return line_.gap == Gap::rule ? 0 : -good - slight;
    }

    /// Scores a list of options that ends with no key line.
    [[nodiscard]] float options_closing() const {
        if (path_.options < 2) {
            return -decisive;
        }
        const Line& first = lines_[path_.first_option];
        const float regular = when(path_.options == pattern_.usual_options, some);
        if (is_marked_as_option(first)) {
            // The points that its options were denied come back if one is marked.
            return regular +
                   when(path_.has_marks && withholds_reward() && !path_.is_stray, strong + good);
        }
        const bool may_be_marked = plain_odds() != Odds::unlikely;
        if (!path_.has_marks && plain_odds() != Odds::likely) {
            return path_.asking == Asking::plainly ? -good : -decisive;
        }
        return regular + when(path_.has_marks && may_be_marked,
                              path_.asking == Asking::no && path_.opener == Opener::none
                                  ? good + some
                                  : strong + slight);
    }

private:
    [[nodiscard]] bool next_is_letter(int value) const {
        return at_ + 1 < lines_.size() && lines_[at_ + 1].has_letter(value);
    }

    [[nodiscard]] bool is_next_number() const {
        return path_.last_number > 0 && line_.question_number() == path_.last_number + 1;
    }

    [[nodiscard]] bool is_like_options() const {
        const Line& first = lines_[path_.first_option];
        return path_.phase == Phase::options && line_.marker.series == Series::bullet &&
               first.marker.series == Series::bullet && first.indent == line_.indent;
    }

    /// Returns whether the line is a further item of the list that the line above is in.
    [[nodiscard]] bool follows_sibling() const {
        const Line& above = lines_[at_ - std::min<std::size_t>(at_, 1)];
        const auto is_uncounted = [](const Marker& marker) {
            return marker.series == Series::bullet ||
                   (marker.series == Series::number && marker.value == 1);
        };
        return at_ > 0 && is_uncounted(line_.marker) && is_uncounted(above.marker) &&
               line_.marker.series == above.marker.series && line_.gap == Gap::line &&
               above.indent == line_.indent && above.asking != Asking::plainly;
    }

    /// An exhibit cannot start a question, and is only something that one shows.
    [[nodiscard]] bool is_exhibit() const {
        return line_.is_code || line_.is_quoted || line_.indent > 1 ||
               line_.marker.series != Series::none ||
               starts_with_any(line_.whole, {"![", "|", "$$", "(", "[", "*(", "_("}) ||
               lines_[at_ - 1].is_code || line_.is_like_code || lines_[at_ - 1].is_like_code ||
               lines_[at_ - 1].whole.ends_with(':');
    }

    [[nodiscard]] bool is_under_stem() const {
        const int level = lines_[path_.stem].heading;
        return level > 0 && line_.heading > level;
    }

    /// A deeper heading is part of a written answer, but after options it starts a new section.
    [[nodiscard]] bool is_part_of_answer() const { return path_.options == 0 || path_.has_key; }

    /// What follows a verdict or a lone "Explanation" is a remark on the option above.
    [[nodiscard]] bool follows_remark_label() const {
        const bool is_after_pick = path_.lone_label == Label::verdict &&
                                   lines_[at_ - 1].word != Word::praise &&
                                   lines_[at_ - 1].word != Word::blame;
        return line_.is_plain() && (is_after_pick || path_.lone_label == Label::explanation);
    }

    [[nodiscard]] float stem_label() const {
        switch (line_.label) {
        case Label::none:
            return 0;
        case Label::question:
            // A list of contents may name exercises too.
            if (line_.marker.bullet != 0 && line_.word == Word::exercise) {
                return -some;
            }
            return line_.marker.value > 0 ? strong + good : strong + some;
        case Label::cloze:
            // "C:" is also the third option.
            return text::contains(line_.text, "{{") || !line_.has_letter(3) ||
                           (text::contains(line_.text, "[") &&
                            !lines_[at_ - std::min<std::size_t>(at_, 1)].has_letter(2))
                       ? decisive
                       : when(text::contains(line_.text, "["), strong) - good;
        case Label::context:
            return some;
        case Label::section:
            return -some;
        default:
            return -decisive;
        }
    }

    [[nodiscard]] float numbering() const {
        constexpr int longest_skip = 3;
        const int number = line_.question_number();
        if (number == 0) {
            return 0;
        }
        // A list inside a note may happen to reach the next question's number.
        const bool goes_on_list = line_.predecessor > path_.stem && path_.phase != Phase::between;
        const int step = number - path_.last_number;
        if (step == 1 && path_.last_number > 0) {
            return goes_on_list ? some : strong - slight;
        }
        if (goes_on_list) {
            return -good - some;
        }
        if (number == 1) {
            return path_.phase == Phase::between || line_.gap == Gap::rule ? good : -slight;
        }
        return step >= 0 && step <= longest_skip ? some + slight : 0;
    }

    /// A list is no evidence of a question if it stands where one is not expected.
    [[nodiscard]] bool withholds_reward() const {
        const bool is_among_pairs = pattern_.keyless_options == Odds::unlikely &&
                                    !has_word(lines_[path_.stem].text, Word::choosing);
        return path_.is_stray || is_among_pairs || is_after_written_answer();
    }

    /// Options may follow their key. But after "Answer:" and a sentence, a list is part of the
    /// answer.
    [[nodiscard]] bool is_after_written_answer() const {
        if (!path_.has_key) {
            return false;
        }
        const std::size_t first = path_.options > 0 ? path_.first_option : at_;
        const bool is_task = std::ranges::any_of(lines_[first].signs, [](std::string_view sign) {
            return sign == signs::empty_box || sign == signs::ticked_box;
        });
        return !lines_[path_.key].gives_letters && !is_announced(first) && !is_task;
    }

    [[nodiscard]] bool is_announced(std::size_t first) const {
        while (first > 0 && lines_[first - 1].label == Label::furniture) {
            --first;
        }
        return first > 0 && lines_[first - 1].label == Label::options;
    }

    [[nodiscard]] float marked_option() const {
        const Marker& marker = line_.marker;
        float fit = strong;
        if (marker.series == Series::letter &&
            marker.value != static_cast<int>(path_.options) + 1) {
            const bool is_repeat =
                (path_.letters & (1U << static_cast<unsigned>(marker.value))) != 0;
            fit = is_repeat ? -good : good + some;
            fit -= when(path_.options == 0, good);
        }
        // "A) Correct, since…" judges an option of the question before.
        const std::string flat = without_opening_emphasis(line_.text);
        std::string_view rest = flat;
        const bool judges = (take_word(rest, Word::wrong) || take_word(rest, Word::correct)) &&
                            starts_with_any(text::trim_left(rest), {"—", "–", "- ", ":", ". "}) &&
                            path_.opener == Opener::none;
        const bool is_ticked_remark = marker.series == Series::box && line_.label != Label::none;
        if (withholds_reward() || judges || is_ticked_remark) {
            return std::min(fit,
                            path_.is_stray && path_.asking == Asking::plainly ? good : -slight);
        }
        return fit;
    }

    /// An order such as "Define…" asks for a written answer.
    [[nodiscard]] Odds plain_odds() const {
        const Line& stem = lines_[path_.stem];
        const bool asks_for_words =
            stem.gives_order && stem.asking == Asking::no && pattern_.plain_options != Odds::likely;
        return path_.is_stray || path_.has_key || asks_for_words ? Odds::unlikely
                                                                 : pattern_.plain_options;
    }

    [[nodiscard]] float plain_option() const {
        static constexpr std::array by_odds{-some - slight, -slight, some};
        constexpr std::size_t longest_usual = 200;
        const Marker& marker = line_.marker;
        float score = by_odds.at(static_cast<std::size_t>(plain_odds()));
        if (marker.series == Series::number || marker.series == Series::roman) {
            // Markdown lets every item of a list be numbered 1.
            const bool is_in_turn =
                marker.value == static_cast<int>(path_.options) + 1 ||
                (marker.value == 1 && lines_[path_.last_option].marker.value == 1);
            score += is_in_turn ? 1.0F / 4 : -strong - some;
            score += when(is_in_turn && marker.name.size() == 1 &&
                              marker.name != lines_[path_.stem].marker.name,
                          good);
        }
        if (marker.series == Series::none) {
            score -= 1.0F / 8 + when(line_.is_wrapped, 1.0F / 4) +
                     when(path_.options == 0 && path_.asking == Asking::no, slight);
            score -= when(ends_with_any(line_.whole, {":", "："}), good);
        }
        score -= when(line_.asking == Asking::plainly, good + some) +
                 when(line_.whole.size() > longest_usual, some);
        score -= when(line_.label != Label::none && marker.series == Series::none, decisive);
        score -= when(starts_with_any(line_.whole, {"|", "$$", "[", "![", "http"}), good);
        score += when(path_.lone_label == Label::tally, path_.options == 0 ? some : -strong);
        // A list of options starts at its first item, and not after a line like them.
        const bool follows_like_line =
            marker.series == Series::none && path_.asking == Asking::plainly &&
            lines_[at_ - 1].is_plain() && lines_[at_ - 1].asking == Asking::no &&
            line_.gap == lines_[at_ - 1].gap && path_.previous == Role::stem_more;
        score -= when(path_.options == 0,
                      when(follows_sibling(), good + some) + when(follows_like_line, some));
        return score;
    }

    /// Returns a penalty for each way in which the line is unlike the note's first option.
    [[nodiscard]] float likeness_to_first() const {
        const Line& first = lines_[path_.first_option];
        const Marker& marker = line_.marker;
        // A tick or a star may take the place of the right option's bullet or indent.
        const bool has_sign =
            line_.signs_hash != first.signs_hash &&
            (line_.lead != first.lead || marker.series == Series::box ||
             first.marker.series == Series::box || marker.bullet != first.marker.bullet);
        const bool is_tick_for_bullet =
            has_sign && std::max(marker.series, first.marker.series) == Series::box;
        float penalty =
            when(marker.series != first.marker.series && !is_tick_for_bullet, strong + good);
        penalty += when(marker.delimiter != first.marker.delimiter, slight) +
                   when(marker.is_lower_case != first.marker.is_lower_case &&
                            marker.series == Series::letter,
                        slight);
        penalty +=
            when(marker.series == Series::box && (marker.bullet == 0) != (first.marker.bullet == 0),
                 strong);
        penalty += when(line_.is_folded != first.is_folded, strong + good) +
                   when(line_.is_quoted != first.is_quoted, strong);
        if (!is_marked_as_option(line_)) {
            penalty += when(std::abs(line_.indent - first.indent) > 1 && !has_sign, good + some);
            const bool is_parted = line_.gap > Gap::line &&
                                   line_.gap > lines_[path_.last_option].gap &&
                                   path_.previous == Role::option;
            penalty += when(is_parted && path_.options > 1, good + some);
            constexpr std::size_t most_usual = 6;
            penalty += when(path_.options >= most_usual, some + slight);
            penalty += when(names_option(), good);
        }
        return -penalty;
    }

    /// Returns whether the line's text is that of one of the note's options.
    [[nodiscard]] bool names_option() const {
        const bool may_go_on = line_.label == Label::answer ||
                               (path_.lone_label == Label::answer && path_.previous == Role::key);
        for (std::size_t at = path_.first_option; at <= path_.last_option && path_.options > 0;
             ++at) {
            const std::string& option = lines_[at].gist;
            const bool is_after_lead = !line_.lead.empty() && line_.gist.ends_with(option) &&
                                       line_.after_lead().size() <= lines_[at].text.size() + 2;
            if (!option.empty() &&
                (line_.gist == option || is_after_lead ||
                 (may_go_on && option.size() > 2 && line_.gist.starts_with(option)))) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] float key_to_options() const {
        const bool is_awaited = path_.lone_label == Label::answer && path_.previous == Role::key;
        const bool is_first = path_.phase == Phase::options || is_awaited;
        const bool repeats = names_option();
        // Beside options with no markers, a small letter or a number is more likely an answer
        // itself.
        const bool is_vague = lines_[path_.first_option].marker.series == Series::none &&
                              !line_.after_lead().empty() &&
                              (text::is_digit(line_.after_lead().front())
                                   ? pattern_.plain_options != Odds::likely
                                   : line_.label == Label::none && line_.lead.empty() &&
                                         starts_in_lower_case(line_.text));
        const bool names =
            repeats || (line_.gives_letters && line_.marker.series != Series::number && !is_vague);
        // A key that names an option shows that a plain list is one of options.
        const bool lacks_reward =
            !is_marked_as_option(lines_[path_.first_option]) || withholds_reward();
        const float proof = when(names && is_first && lacks_reward && !path_.is_stray,
                                 strong + when(path_.options == pattern_.usual_options, some));
        if (line_.label == Label::answer && line_.marker.series == Series::none) {
            const bool is_written_answer = lacks_reward && !names && !line_.text.empty() &&
                                           pattern_.plain_options != Odds::likely;
            const float marks =
                when(path_.phase == Phase::options && path_.has_marks && lacks_reward, good);
            return (path_.has_key && !is_awaited && !names ? some : strong + some) + proof + marks -
                   when(is_written_answer, some);
        }
        if (is_awaited) {
            return names ? good + some + proof : -slight;
        }
        const Marker& last = lines_[path_.last_option].marker;
        const bool is_next_option = path_.phase == Phase::options &&
                                    line_.marker.series == last.series &&
                                    (last.series == Series::bullet
                                         ? !repeats
                                         : last.value > 0 && line_.marker.value == last.value + 1);
        if (line_.label != Label::none || !names || is_next_option) {
            return -decisive;
        }
        if (path_.previous == Role::key && line_.marker.series != Series::none) {
            // Further right options may be repeated under the first.
            return repeats && (line_.gap == Gap::line || lines_[path_.key].label == Label::none)
                       ? some
                       : -some;
        }
        const bool is_bare = line_.after_lead().size() <= 2 ||
                             (!line_.lead.empty() && line_.marker.series == Series::none);
        if (!repeats && !is_bare) {
            return when(line_.is_folded && !path_.has_key, good) - some;
        }
        if (line_.is_plain() && line_.lead.empty() && line_.gap == Gap::line && repeats &&
            lines_[path_.last_option].marker.series != Series::none) {
            // It may as well be a further line of the last option.
            return -some;
        }
        const bool is_lettered = line_.marker.series == Series::letter && !repeats;
        return (is_first || !line_.lead.empty() ? good : -some) + when(!is_lettered, proof) -
               when(is_lettered, strong);
    }

    [[nodiscard]] float start_of_answer() const {
        if (line_.label != Label::answer) {
            // "A." answers "Q." and, under a lone "Answer", a letter may be the key to options
            // below.
            const bool is_initial = line_.has_letter(1) && !line_.marker.is_lower_case &&
                                    path_.opener == Opener::label && path_.phase == Phase::stem;
            const bool is_awaited = path_.lone_label == Label::answer &&
                                    (line_.gives_letters || line_.marker.series == Series::box);
            return is_initial ? some : is_awaited ? 1.0F / 8 : -decisive;
        }
        if (path_.phase == Phase::back) {
            // A second answer more likely has a question of its own.
            return path_.has_key ? -1.0F / 8 : good;
        }
        // Lessons say "Solution:" and "Correct:" of things that are no question.
        const bool is_loose = line_.word == Word::correct && path_.asking != Asking::plainly &&
                              path_.opener < Opener::number;
        const bool is_loose_initial = line_.whole.size() < line_.text.size() + 4 &&
                                      !line_.has_letter(1) && path_.opener != Opener::label;
        return (is_loose || is_loose_initial ? some : strong + some) -
               when(!path_.has_words, strong) - when(path_.is_stray, some);
    }

    const Lines& lines_;
    std::size_t at_;
    const Line& line_;
    const Path& path_;
    const Pattern& pattern_;
};

} // namespace

float closing_score(const Lines& lines, const Path& path, const Pattern& pattern) {
    if (path.phase == Phase::options) {
        return Priors(lines, path.last_option, path, pattern).options_closing();
    }
    const Line& stem = lines[path.stem];
    if (path.phase == Phase::between || stem.label == Label::cloze) {
        return 0;
    }
    // In a lesson, lists and headings that ask nothing are not among its questions.
    const bool is_idle = pattern.has_firm_notes && !path.is_firm() && !path.follows_firm_note &&
                         !pattern.has_listed_answers;
    const float idleness =
        when(is_idle, path.opener >= Opener::summary && path.opener != Opener::heading ? good + some
                                                                                       : decisive);
    if (path.phase == Phase::back) {
        return -idleness;
    }
    if (!path.has_words) {
        return -decisive;
    }
    if (pattern.has_listed_answers && stem.question_number() > 0) {
        return 0;
    }
    return path.asking == Asking::plainly && path.opener >= Opener::number
               ? -good - some
               : -strong - some - idleness;
}

RoleScores prior_scores(const Lines& lines, std::size_t at, const Path& path,
                        const Pattern& pattern) {
    const Priors priors(lines, at, path, pattern);
    const float closing = closing_score(lines, path, pattern);
    // These are in the order of the roles.
    return {closing + priors.stem(),   priors.stem_more(),
            priors.option(),           priors.option_more(),
            priors.reason(),           priors.key(),
            priors.explanation(),      priors.aside(),
            priors.furniture(),        closing + priors.heading(),
            closing + priors.outside()};
}

} // namespace ebbing::importing::banks
