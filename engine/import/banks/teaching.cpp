#include "import/banks/teaching.hpp"

#include "base/text.hpp"
#include "import/banks/lines/cues.hpp"
#include "import/keys/key.hpp"
#include "import/keys/signs.hpp"

#include <algorithm>

namespace ebbing::importing::banks {
namespace {

/// Returns the shapes that show where a file comes from: those that recur, or have a known label.
std::set<std::string> layout_of(const Lines& lines) {
    std::map<std::string_view, int> counts;
    for (const Line& line : lines) {
        counts[line.shape] += line.word ? 2 : 1;
    }
    std::set<std::string> layout;
    for (const auto& [shape, count] : counts) {
        if (count > 1 && is_distinctive(shape)) {
            layout.emplace(shape);
        }
    }
    return layout;
}

void teach(Teaching& teaching, const Lines& lines, std::size_t at, LineKind kind,
           bool applies_to_like) {
    teaching.pins[at] = role_of(kind);
    if (applies_to_like) {
        teaching.lesson.shapes.emplace(taught_shape(lines[at], kind), kind);
    }
    if (kind == LineKind::key && !lines[at].lead.empty()) {
        teaching.lesson.signs[label_sign(lines[at])] = SignMeaning::right;
    }
}

/// Finds an example note in a file, and teaches what its lines are.
class ExampleFinder {
public:
    ExampleFinder(const Lines& lines, const Note& note, Teaching& teaching)
        : lines_(lines), note_(note), teaching_(teaching) {}

    void learn() {
        const std::string start = opening_of(note_.front);
        for (std::size_t at = 0; at < lines_.size() && !start.empty(); ++at) {
            if (holds_opening(at, start) && find_options(at)) {
                learn_stem(at);
                learn_signs();
                learn_rest(options_.empty() ? at + 1 : options_.back() + 1);
                return;
            }
        }
    }

private:
    /// The parts of one note lie within this many lines of each other.
    static constexpr std::size_t reach = 40;

    static std::string opening_of(std::string_view words) {
        return text::letters(words.substr(0, words.find('\n')));
    }

    /// Returns whether a text starts on a line. The line may end before the text does.
    [[nodiscard]] bool holds_opening(std::size_t at, std::string_view opening) const {
        constexpr std::size_t shortest_part = 12;
        const std::string own = text::letters(lines_[at].after_lead());
        return text::contains(text::letters(lines_[at].whole), opening) ||
               (own.size() >= shortest_part && opening.starts_with(own));
    }

    [[nodiscard]] bool is_option(std::size_t at, const Option& option) const {
        const Line& line = lines_[at];
        const std::string letters = opening_of(option.text);
        std::string_view words = line.option_text;
        for (const std::string& sign : line.signs) {
            if (text::letters(words) != letters) {
                words = without_sign(words, sign);
            }
        }
        constexpr std::size_t shortest_part = 12;
        const std::string own = text::letters(words);
        if (letters.empty()) {
            return text::contains(line.whole, option.text);
        }
        return own == letters || (std::min(own.size(), letters.size()) >= shortest_part &&
                                  (letters.starts_with(own) || own.starts_with(letters)));
    }

    bool find_options(std::size_t stem) {
        options_.clear();
        for (std::size_t at = stem + 1;
             at < std::min(lines_.size(), stem + reach) && options_.size() < note_.options.size();
             ++at) {
            if (is_option(at, note_.options[options_.size()])) {
                options_.push_back(at);
            }
        }
        return options_.size() == note_.options.size();
    }

    void learn_stem(std::size_t at) {
        // The question's number or title may have a line of its own.
        const bool follows_opener = at > 0 && opener_of(lines_[at]) < Opener::number &&
                                    lines_[at - 1].question_number() > 0 &&
                                    (lines_[at - 1].text.empty() || lines_[at - 1].heading > 0);
        stem_ = follows_opener ? at - 1 : at;
        teach(teaching_, lines_, stem_, LineKind::question, true);
        if (follows_opener) {
            teaching_.pins[at] = Role::stem_more;
        }
        for (const std::size_t option : options_) {
            teach(teaching_, lines_, option, LineKind::option, true);
        }
    }

    [[nodiscard]] Picks right_options() const {
        Picks right;
        for (std::size_t i = 0; i < note_.options.size(); ++i) {
            if (note_.options[i].correct) {
                right.insert(i);
            }
        }
        return right;
    }

    /// A meaning stands only as long as every example bears it out.
    void set_meaning(const std::string& sign, SignMeaning meaning) {
        const auto [entry, is_new] = teaching_.lesson.signs.try_emplace(sign, meaning);
        if (!is_new && entry->second != meaning) {
            entry->second = SignMeaning::nothing;
        }
    }

    void learn_signs() {
        std::map<std::string, Picks> marked;
        for (std::size_t i = 0; i < options_.size(); ++i) {
            for (const std::string& sign : lines_[options_[i]].signs) {
                marked[sign].insert(i);
            }
        }
        const Picks right = right_options();
        const auto is_right = [&](std::size_t option) { return right.contains(option); };
        for (const auto& [sign, picks] : marked) {
            // One example cannot tell a sign from a coincidence, so the sign must recur.
            const auto has_sign = [&](const Line& line) {
                return std::ranges::count(line.signs, sign) > 0;
            };
            const auto stems = std::ranges::count(lines_, lines_[options_[0]].shape, &Line::shape) /
                               std::ssize(options_);
            const auto uses = std::ranges::count_if(lines_, has_sign);
            if (picks.size() == options_.size() || uses * 5 < stems * 3 ||
                is_by_place(sign, *picks.begin())) {
                continue;
            }
            if (picks == right) {
                set_meaning(sign, SignMeaning::right);
            } else if (picks.size() + right.size() == options_.size() &&
                       std::ranges::none_of(picks, is_right) && picks.size() > 1) {
                set_meaning(sign, SignMeaning::wrong);
            } else if (picks.size() == 1) {
                set_meaning(sign, SignMeaning::nothing);
            }
        }
    }

    /// Returns whether a sign only tells an option's place, as a radio button's value does.
    static bool is_by_place(std::string_view sign, std::size_t place) {
        const std::string value = text::folded(sign.substr(sign.rfind('=') + 1));
        return text::contains(sign, "=") && !sign.starts_with(signs::before) &&
               !sign.starts_with(signs::after) &&
               (value == text::folded(position_label(place)) || value == std::to_string(place + 1));
    }

    /// Teaches a line with an unknown label that names options: it is the key, or else junk.
    void learn_naming_line(std::size_t at) {
        const Line& line = lines_[at];
        const Picks right = right_options();
        const std::string_view value = line.after_lead();
        const Key key = read_key(value, note_.options);
        const bool counts_from_zero =
            right.size() == 1 && text::to_int(value) == *right.begin() && key.picks != right;
        if (counts_from_zero) {
            teaching_.lesson.first_key = 0;
        }
        if (key.picks == right || counts_from_zero) {
            teaching_.pins[at] = Role::key;
            teaching_.lesson.shapes.emplace(line.shape, LineKind::key);
            set_meaning(label_sign(line), SignMeaning::right);
        } else if (!key.picks.empty() && key.rest.empty()) {
            set_meaning(label_sign(line), SignMeaning::nothing);
        }
    }

    void learn_rest(std::size_t from) {
        const std::string back = opening_of(note_.back);
        const std::string& stem_shape = lines_[stem_].shape;
        for (std::size_t at = from; at < std::min(lines_.size(), from + reach); ++at) {
            const Line& line = lines_[at];
            if (!back.empty() && holds_opening(at, back) && line.label != Label::answer &&
                !line.gives_letters) {
                teach(teaching_, lines_, at, LineKind::explanation,
                      line.marker.series == Series::none);
            } else if ((is_distinctive(stem_shape) && line.shape == stem_shape) ||
                       line.asking == Asking::plainly || line.question_number() > 0) {
                return;
            } else if (!options_.empty() && !line.lead.empty() && line.is_plain()) {
                learn_naming_line(at);
            }
        }
    }

    const Lines& lines_;
    const Note& note_;
    Teaching& teaching_;
    std::size_t stem_ = 0;
    std::vector<std::size_t> options_;
};

} // namespace

std::string label_sign(const Line& line) {
    return "label " + text::folded(line.lead);
}

Teaching teaching_for(const Lines& lines, const ReadOptions& options) {
    Teaching teaching{.lesson = lesson_for(layout_of(lines), options.example.empty()
                                                                 ? options.remembered
                                                                 : std::vector<Lesson>())};
    for (const Note& note : options.example) {
        ExampleFinder(lines, note, teaching).learn();
    }
    for (const LineCorrection& correction : options.corrections) {
        const auto line = std::ranges::lower_bound(lines, correction.line, {}, &Line::last);
        if (line == lines.end() || line->number > correction.line) {
            continue;
        }
        if (correction.applies_to_like) {
            std::erase_if(teaching.lesson.shapes,
                          [&](const auto& entry) { return entry.first == line->shape; });
        }
        teach(teaching, lines, line - lines.begin(), correction.kind, correction.applies_to_like);
    }
    for (const auto& [sign, meaning] : options.signs) {
        teaching.lesson.signs[sign] = meaning;
    }
    if (options.first_key) {
        teaching.lesson.first_key = options.first_key;
    }
    return teaching;
}

} // namespace ebbing::importing::banks
