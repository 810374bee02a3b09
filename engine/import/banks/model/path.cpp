#include "import/banks/model/path.hpp"

#include <algorithm>

namespace ebbing::importing::banks {
namespace {

void open_note(Path& path, const Line& line, std::size_t at, const Pattern& pattern) {
    // A remark such as "(3 points)" is not yet the question.
    const bool is_remark = line.text.starts_with('(') && line.text.ends_with(')');
    path = {.score = path.score,
            .phase = Phase::stem,
            .last_number = line.question_number() > 0 ? line.question_number() : path.last_number,
            .stem = at,
            .opener = opener_of(line),
            .has_words = !line.text.empty() && !is_remark,
            .asking = line.gives_order ? Asking::plainly : line.asking,
            .follows_firm_note = path.is_firm() && path.last_number > 0 &&
                                 line.question_number() == path.last_number + 1};
    path.is_stray = pattern.openings[at] < 0 &&
                    (path.opener < Opener::number || line.asking != Asking::plainly);
}

void add_option(Path& path, const Lines& lines, std::size_t at) {
    const Line& line = lines[at];
    if (path.options == 0) {
        path.first_option = at;
    }
    path.has_marks = path.has_marks || line.signs_hash != lines[path.first_option].signs_hash;
    if (line.marker.series == Series::letter) {
        path.letters |= 1U << static_cast<unsigned>(line.marker.value);
    }
    path.phase = Phase::options;
    path.last_option = at;
    ++path.options;
}

} // namespace

unsigned Path::state() const {
    constexpr unsigned most_counted = 6;
    auto bits = static_cast<unsigned>(phase);
    if (phase == Phase::between) {
        return bits;
    }
    bits = bits * (most_counted + 1) + static_cast<unsigned>(std::min<std::size_t>(
                                           options, phase == Phase::back ? 1 : most_counted));
    for (const bool flag :
         {previous == Role::reason, previous == Role::key, has_key, has_marks, letters != 0,
          opener >= Opener::number, is_stray, has_words, is_firm()}) {
        bits = bits * 2 + (flag ? 1 : 0);
    }
    return bits;
}

Path advanced(Path path, const Lines& lines, std::size_t at, Role role, const Pattern& pattern) {
    const Line& line = lines[at];
    switch (role) {
    case Role::stem:
        open_note(path, line, at, pattern);
        break;
    case Role::stem_more:
        path.has_words = path.has_words || !line.text.empty();
        path.asking = line.is_code ? path.asking : std::max(path.asking, line.asking);
        break;
    case Role::option:
        add_option(path, lines, at);
        break;
    case Role::reason:
        path.has_reasons = true;
        break;
    case Role::key:
        path.phase = Phase::back;
        path.has_key = true;
        path.key = at;
        break;
    case Role::explanation:
        path.phase = Phase::back;
        break;
    case Role::heading:
    case Role::outside:
        path = {.score = path.score,
                .last_number = path.last_number,
                .has_ended = path.has_ended || line.label == Label::ending};
        break;
    case Role::furniture:
        // A verdict among the options marks one of them.
        path.has_marks =
            path.has_marks || (line.word == Word::correct && path.has_words && line.text.empty());
        break;
    case Role::option_more:
    case Role::aside:
        break;
    }
    if (role != Role::furniture && role != Role::aside) {
        path.previous = role;
    }
    if (line.label != Label::furniture) {
        path.lone_label =
            line.text.empty() || line.label == Label::tally ? line.label : Label::none;
    }
    return path;
}

} // namespace ebbing::importing::banks
