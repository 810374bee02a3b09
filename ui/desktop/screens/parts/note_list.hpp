#pragma once

#include "desktop/toolkit/controls.hpp"
#include "model/note.hpp"

namespace ebbing::desktop {

/// Notes in a column, with one of them open so that its key can be set. Only those in view are laid
/// out.
class NoteList {
public:
    struct Row {
        const Note* note = nullptr;
        /// It shows in the note's corner. If it is empty, the note's kind does.
        std::string_view status;
        bool is_left_out = false;
    };

    /// What the list shows, and what it asks its screen to do.
    struct Model {
        std::function<Row(std::size_t)> row;
        std::function<void(std::size_t row, std::size_t option)> toggle_option;
        /// Returns what can be done with the open note.
        std::function<Buttons(std::size_t)> buttons;
        Action clicked = [] {};
        bool takes_keys = true;
    };

    /// Sets the number of notes. The same row stays open, if there still is one.
    void reset(std::size_t count);
    [[nodiscard]] std::size_t selected() const { return selected_; }
    void select(std::size_t index);
    /// It fills the container.
    void draw(const Model& model);

private:
    void bind_keys(const Model& model);
    void draw_note(std::size_t index, const Model& model);
    void draw_options(std::size_t index, const Note& note, const Model& model) const;

    /// Each height includes the gap above the row. It is a guess until the row has been drawn.
    std::vector<float> heights_;
    std::size_t selected_ = 0;
    /// The open note is kept in view for this many more still frames.
    int follows_for_ = 0;
};

} // namespace ebbing::desktop
