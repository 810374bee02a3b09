#include "import/banks/model/priors/situation.hpp"

namespace ebbing::importing::banks {
namespace {

/// Markdown lets every item of a list be numbered 1.
bool is_uncounted(const Marker& marker) {
    return marker.series == Series::bullet ||
           (marker.series == Series::number && marker.value == 1);
}

bool is_announced(const Lines& lines, std::size_t first_option) {
    while (first_option > 0 && lines[first_option - 1].label == Label::furniture) {
        --first_option;
    }
    return first_option > 0 && lines[first_option - 1].label == Label::options;
}

/// Options may follow their key. But after "Answer:" and a sentence, a list is part of the answer.
bool is_after_written_answer(const Situation& here) {
    if (!here.path.has_key) {
        return false;
    }
    const std::size_t first = here.path.options > 0 ? here.path.first_option : here.at;
    const Line& key = here.lines[here.path.key];
    return !key.gives_letters && !key.repeats_option_below && !is_announced(here.lines, first) &&
           !here.lines[first].has_box;
}

} // namespace

bool Situation::is_next_number() const {
    return path.last_number > 0 && line.question_number() == path.last_number + 1;
}

bool Situation::continues_questions() const {
    return is_next_number() && line.predecessor == path.stem;
}

bool Situation::is_like_options() const {
    return path.phase == Phase::options && line.marker.series == Series::bullet &&
           first_option().marker.series == Series::bullet && first_option().indent == line.indent;
}

bool Situation::follows_sibling() const {
    const bool has_like_marker = is_uncounted(line.marker) && is_uncounted(above().marker) &&
                                 line.marker.series == above().marker.series;
    return at > 0 && has_like_marker && line.gap == Gap::line && above().indent == line.indent &&
           above().asking != Asking::plainly;
}

bool Situation::is_under_stem() const {
    return stem().heading > 0 && line.heading > stem().heading;
}

bool Situation::follows_remark_label() const {
    const bool is_after_pick = path.lone_label == Label::verdict && above().word != Word::praise &&
                               above().word != Word::blame;
    return line.is_plain() && (is_after_pick || path.lone_label == Label::explanation);
}

bool Situation::breaks_off() const {
    return line.gap == Gap::rule || line.heading > 0 || line.label != Label::none;
}

bool Situation::names_option() const {
    const bool may_go_on = line.label == Label::answer ||
                           (path.lone_label == Label::answer && path.previous == Role::key);
    for (std::size_t index = path.first_option; index <= path.last_option && path.options > 0;
         ++index) {
        const std::string& option = lines[index].gist;
        const bool is_after_lead = !line.lead.empty() && line.gist.ends_with(option) &&
                                   line.after_lead().size() <= lines[index].text.size() + 2;
        const bool starts_with_it = may_go_on && option.size() > 2 && line.gist.starts_with(option);
        if (!option.empty() && (line.gist == option || is_after_lead || starts_with_it)) {
            return true;
        }
    }
    return false;
}

bool Situation::withholds_reward() const {
    const bool is_among_pairs =
        pattern.keyless_options == Odds::unlikely && !has_word(stem().text, Word::choosing);
    return path.is_stray || is_among_pairs || is_after_written_answer(*this);
}

} // namespace ebbing::importing::banks
