#pragma once

#include "api/editor.hpp"
#include "desktop/toolkit/text_field.hpp"
#include "model/note.hpp"

#include <deque>

namespace ebbing::desktop {

/// The fields of a note of any kind.
class NoteForm {
public:
    /// `changed` follows each change that the user makes.
    NoteForm(Completion decks, Completion tags, Action changed);

    /// Starts afresh, with the first field in focus.
    void load(Note note);
    /// Returns the note as it stands, with any empty options still in it.
    [[nodiscard]] Note note() const;
    /// Puts Markdown, or for a note from Anki HTML, in the field in focus, or else in the first.
    void insert(std::string_view words);
    /// Makes a blank of the selection, and a cloze of a basic note.
    void make_blank();

    /// Leaves out the field for the deck, where the screen has its own.
    void hide_deck() { shows_deck_ = false; }
    /// If it is set, it gets a picture that is pasted into a field.
    std::function<void(const std::string&)> picture_pasted;

    void draw();

private:
    struct OptionFields {
        TextField text{"", TextField::Lines::many};
        TextField why{"", TextField::Lines::many};
        bool is_right = false;
    };

    [[nodiscard]] bool is_html() const { return base_.kind == NoteKind::templated; }
    [[nodiscard]] std::string source_of(const EditorField& field) const;
    void bind_styles();
    TextField& text_in_focus();
    /// Keeps one empty option at the end to type the next in, and tells the screen.
    void follow_change();
    void keep_spare_option();
    void bind_markup(std::string_view keys, std::string_view meaning, const std::string& before,
                     const std::string& after);
    void draw_text(std::size_t index);
    void draw_option(std::size_t index);
    void draw_styles();
    void draw_name(TextField& field, const std::string& name, const std::string& placeholder,
                   Completion& completion);

    /// Holds the parts of the note that the form does not edit.
    Note base_;
    std::vector<EditorField> fields_;
    /// Holds a text field for each entry of `fields_`.
    std::vector<TextField> texts_;
    /// A deque keeps a field in place while its own key handler adds another.
    std::deque<OptionFields> options_;
    TextField deck_;
    TextField tags_;
    Completion deck_names_;
    Completion tag_names_;
    Action changed_;
    bool shows_deck_ = true;
    /// The fields of a note from Anki show their source.
    bool shows_html_ = false;
};

} // namespace ebbing::desktop
