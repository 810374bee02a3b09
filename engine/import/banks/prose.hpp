#pragma once

#include "import/banks/lines/line.hpp"

namespace ebbing::importing::banks {

/// Puts lines back together as Markdown, without the margin that they share.
class Prose {
public:
    /// Adds some or all of a line's words, with the gap and indent that the line has.
    void add(const Line& line, std::string_view words);
    void add_paragraph(std::string_view words);
    [[nodiscard]] std::string text() const;

private:
    struct Part {
        std::string words;
        Gap gap = Gap::blank;
        /// This is unset for a paragraph that has no line of its own.
        std::optional<int> indent;
    };

    std::vector<Part> parts_;
};

} // namespace ebbing::importing::banks
