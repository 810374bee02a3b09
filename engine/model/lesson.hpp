#pragma once

#include "base/names.hpp"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ebbing::importing {

/// Says what a line of a question bank is, in the user's terms.
enum class LineKind {
    question,
    question_more,
    option,
    option_more,
    key,
    explanation,
    heading,
    junk
};

constexpr auto names_of(LineKind /*tag*/) {
    return std::to_array<std::string_view>({"question", "question_more", "option", "option_more",
                                            "key", "explanation", "heading", "junk"});
}

/// Says what a sign on an option, or the label of a line that names an option, tells about it.
enum class SignMeaning { right, wrong, nothing };

constexpr auto names_of(SignMeaning /*tag*/) {
    return std::to_array<std::string_view>({"right", "wrong", "nothing"});
}

/// A lesson holds what the user has taught the importer about one source's layout. It holds none
/// of the source's questions, so it can be used on the next page from the same place.
struct Lesson {
    /// The lesson is for files that have most of these shapes of line, or names of fields.
    std::set<std::string> layout;
    /// Says what the lines of a shape are. One shape may serve for several kinds.
    std::set<std::pair<std::string, LineKind>> shapes;
    std::map<std::string, SignMeaning> signs;
    /// Maps a record's field or a table's column to one of the names that `columns` takes.
    std::map<std::string, std::string> fields;
    /// Gives the number that keys use for the first option.
    std::optional<int> first_key;

    [[nodiscard]] bool is_empty() const {
        return shapes.empty() && signs.empty() && fields.empty() && !first_key;
    }
    bool operator==(const Lesson&) const = default;
};

/// Returns whether two layouts have enough in common to come from one source.
[[nodiscard]] bool is_same_layout(const std::set<std::string>& one,
                                  const std::set<std::string>& other);

/// Returns the last of the lessons that fits a layout, or else an empty lesson. Either way the
/// result has that layout.
[[nodiscard]] Lesson lesson_for(const std::set<std::string>& layout,
                                const std::vector<Lesson>& remembered);

[[nodiscard]] std::string lesson_to_text(const Lesson& lesson);
/// Leaves out whatever it cannot read, since a lesson can always be taught again.
[[nodiscard]] Lesson lesson_from_text(std::string_view stored);

} // namespace ebbing::importing
