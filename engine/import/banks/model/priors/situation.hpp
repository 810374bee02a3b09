#pragma once

#include "import/banks/model/priors/priors.hpp"

#include <initializer_list>

namespace ebbing::importing::banks {

/// A cue is something that speaks for a role, or with negative points against it, if it is there.
struct Cue {
    bool is_there = false;
    float points = 0;
};

/// Adds up the points of the cues that are there.
[[nodiscard]] inline float weigh(std::initializer_list<Cue> cues) {
    float sum = 0;
    for (const Cue& cue : cues) {
        sum += cue.is_there ? cue.points : 0;
    }
    return sum;
}

/// These points only break ties.
inline constexpr float faint = slight / 2;
inline constexpr float fainter = faint / 2;
inline constexpr float faintest = fainter / 2;

/// A situation is one line, after one way of reading the lines above it.
struct Situation {
    const Lines& lines;
    std::size_t at;
    const Line& line;
    const Path& path;
    const Pattern& pattern;

    /// At the first line, this is that line itself.
    [[nodiscard]] const Line& above() const { return lines[at == 0 ? 0 : at - 1]; }
    // These three are lines of the open note.
    [[nodiscard]] const Line& stem() const { return lines[path.stem]; }
    [[nodiscard]] const Line& first_option() const { return lines[path.first_option]; }
    [[nodiscard]] const Line& last_option() const { return lines[path.last_option]; }

    [[nodiscard]] bool asks() const { return line.asking == Asking::plainly; }
    [[nodiscard]] bool has_marker() const { return line.marker.series != Series::none; }
    /// Returns whether the line has the number that the next question should.
    [[nodiscard]] bool is_next_number() const;
    /// Returns whether the line is the next item of the very list that the open note's stem is in.
    [[nodiscard]] bool continues_questions() const;
    /// Returns whether the line is a bullet like the open note's options.
    [[nodiscard]] bool is_like_options() const;
    /// Returns whether the line is a further item of the list that the line above is in.
    [[nodiscard]] bool follows_sibling() const;
    /// Returns whether the line is a heading under the one that opened the note.
    [[nodiscard]] bool is_under_stem() const;
    /// What follows a verdict or a lone "Explanation" is a remark on the option above.
    [[nodiscard]] bool follows_remark_label() const;
    /// Returns whether a rule, a heading or a label sets the line apart from what is above it.
    [[nodiscard]] bool breaks_off() const;
    /// Returns whether the line's text is that of one of the note's options.
    [[nodiscard]] bool names_option() const;
    /// A list is no evidence of a question if it stands where one is not expected.
    [[nodiscard]] bool withholds_reward() const;
};

// Each of these scores one role.

[[nodiscard]] float as_stem(const Situation& here);
[[nodiscard]] float as_more_stem(const Situation& here);
[[nodiscard]] float as_option(const Situation& here);
[[nodiscard]] float as_more_option(const Situation& here);
[[nodiscard]] float as_reason(const Situation& here);
[[nodiscard]] float as_key(const Situation& here);
[[nodiscard]] float as_explanation(const Situation& here);

/// Scores a list of options that ends with no key line.
[[nodiscard]] float closing_of_options(const Situation& here);

} // namespace ebbing::importing::banks
