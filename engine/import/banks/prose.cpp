#include "import/banks/prose.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <limits>

namespace ebbing::importing::banks {

void Prose::add(const Line& line, std::string_view words) {
    if (!words.empty() || line.is_code) {
        const bool follows_paragraph =
            !parts_.empty() && !parts_.back().indent && line.gap == Gap::same_line;
        parts_.push_back(
            {std::string(words), follows_paragraph ? Gap::blank : line.gap, line.indent});
    }
}

void Prose::add_paragraph(std::string_view words) {
    if (!text::trim(words).empty()) {
        parts_.push_back({std::string(text::trim(words))});
    }
}

std::string Prose::text() const {
    // The first line lost its marker, so its indent says nothing.
    int margin = std::numeric_limits<int>::max();
    for (const Part& part : parts_) {
        if (&part != &parts_.front() && !part.words.empty()) {
            margin = std::min(margin, part.indent.value_or(margin));
        }
    }
    std::string out;
    for (const Part& part : parts_) {
        if (!out.empty() && part.gap == Gap::same_line) {
            out += ' ';
        } else if (!out.empty()) {
            out += part.gap == Gap::line ? "\n" : "\n\n";
            out.append(part.words.empty() ? 0 : part.indent.value_or(margin) - margin, ' ');
        }
        out += part.words;
    }
    return std::string(text::trim(out));
}

} // namespace ebbing::importing::banks
