#pragma once

#include "desktop/app/shell.hpp"
#include "desktop/screens/parts/line_bar.hpp"
#include "desktop/screens/parts/note_form.hpp"
#include "desktop/screens/parts/note_list.hpp"
#include "desktop/screens/parts/source_view.hpp"

namespace ebbing::desktop {

/// A source beside its notes, where the user looks them over and mends them before they are saved.
class Workbench {
public:
    /// The preview must have its rows.
    Workbench(Shell& shell, Preview preview);

    [[nodiscard]] Preview& preview() { return preview_; }
    [[nodiscard]] const Preview& preview() const { return preview_; }
    /// The source is being read again. What is shown meanwhile must not be changed.
    [[nodiscard]] bool is_busy() const { return revising_ != nullptr; }
    /// A note or a line is being worked on, and has the footer.
    [[nodiscard]] bool has_footer() const { return form_ || line_bar_.line(); }
    /// Collects the result of reading again, and says whether there was one.
    bool poll();
    void undo() { revise(preview::Undo{}); }

    /// `clicked` follows a click on a note.
    void draw(bool takes_keys, const Action& clicked);
    void draw_footer();

private:
    /// The byte tells apart the sentences of one line.
    struct Place {
        std::size_t file = 0;
        int line = 0;
        std::size_t byte = 0;
    };

    [[nodiscard]] const PreviewView& view() const { return preview_.view(); }
    [[nodiscard]] std::size_t open_row() const { return order_[list_.selected()]; }
    [[nodiscard]] const PreviewFile& open_file() const {
        return view().files[view().rows[open_row()].file];
    }

    void act(const PreviewAction& action);
    void revise(const PreviewRevision& revision);
    /// Opens the first note that does not end before a place.
    void open_note_at(const Place& place);
    void find_blanks();
    void pick(int line, importing::TextSpan span);
    void choose_line(int line);
    void confirm();
    void start_editing();
    [[nodiscard]] Buttons buttons_for(std::size_t row);

    Shell& shell_;
    Preview preview_;
    /// The indexes of the view's rows, as they are listed.
    std::vector<std::size_t> order_;
    /// Holds, for each file, the blanks of the notes that are not left out.
    std::vector<std::vector<importing::TextSpan>> blanks_;
    NoteList list_;
    SourceView source_view_;
    LineBar line_bar_;
    std::optional<NoteForm> form_;
    /// After reading again, the note at this place is opened.
    Place place_;
    // The job comes last, so that it stops before what it uses is destroyed.
    std::unique_ptr<Job<Preview>> revising_;
};

} // namespace ebbing::desktop
