#pragma once

#include "api/preview.hpp"
#include "desktop/toolkit/surface.hpp"

namespace ebbing::desktop {

/// A file's text, with one note's lines tinted. In a file of questions the skipped lines are struck
/// through, and in a file of notes the blanks are marked.
class SourceView {
public:
    struct Model {
        const PreviewFile& file;
        const PreviewRow& note;
        /// These are in order.
        std::span<const importing::TextSpan> blanks;
        /// This line is outlined and kept in view, in place of the note.
        std::optional<int> chosen_line;
        /// It follows a click or a drag, and gets the line on which that began and the text that it
        /// went over.
        std::function<void(int line, importing::TextSpan)> picked;
    };

    /// It fills the container.
    void draw(const Model& model);
    /// Call this when the text is replaced. It stays scrolled as it is, until another note is
    /// opened.
    void forget_text() { wrapped_for_ = {}; }
    /// Keeps the view from scrolling to the note that starts on this line.
    void stay_for(int line) { shown_for_.first = line; }

private:
    struct Row {
        std::string_view text;
        int line = 0;
        /// The row starts at this byte of the file's text.
        std::size_t begin = 0;
    };
    struct Drag {
        int line = 0;
        std::size_t from = 0;
        std::size_t to = 0;

        [[nodiscard]] importing::TextSpan span() const {
            return {std::min(from, to), std::max(from, to) + 1};
        }
    };

    void wrap(std::string_view text, std::size_t columns);
    [[nodiscard]] std::size_t first_row_of(int line) const;
    void draw_row(std::size_t index, Rect place, const Model& model) const;
    /// Returns whether the mouse is down on the row.
    bool follow_mouse(std::size_t index, Rect place);

    std::vector<Row> rows_;
    /// The text and the number of columns that the rows were made for.
    std::pair<const char*, std::size_t> wrapped_for_;
    /// The line that was last scrolled to, and the view's height then.
    std::pair<int, float> shown_for_;
    std::optional<Drag> drag_;
};

} // namespace ebbing::desktop
