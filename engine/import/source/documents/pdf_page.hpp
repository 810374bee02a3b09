#pragma once

#include "import/source/documents/stretches.hpp"

namespace ebbing::importing {

/// A run is a piece of a PDF's page: some text in one font, or a picture.
struct PdfRun {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    int font_size = 0;
    bool is_picture = false;
    Stretch stretch;
    /// Counts the page's runs in the order in which they are drawn.
    std::size_t order = 0;
};

struct PdfPage {
    int width = 0;
    int height = 0;
    std::vector<PdfRun> runs;
};

/// A line of a page, with its wrapped continuations joined to it.
struct PdfLine {
    std::vector<Stretch> stretches;
    /// The indent is in spaces, from the edge of the line's column.
    std::size_t indent = 0;
    int font_size = 0;
    bool follows_gap = false;
    /// The line is near the top or bottom of its page, where running heads are.
    bool is_at_edge = false;

    [[nodiscard]] std::string plain_text() const;
};

/// Returns a page's lines in the order of reading, one column after another.
[[nodiscard]] std::vector<PdfLine> lines_of(const PdfPage& page);

} // namespace ebbing::importing
