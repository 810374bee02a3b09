#pragma once

#include "api/app.hpp"
#include "content/anki/occlusion.hpp"

#include <variant>

namespace ebbing {

/// What the editor can write. The last two are both stored as templated notes.
enum class EditorKind { basic, cloze, choice, matching, ordering, occlusion, anki };

constexpr auto names_of(EditorKind /*tag*/) {
    return std::to_array<std::string_view>(
        {"basic", "cloze", "choice", "matching", "ordering", "occlusion", "template"});
}

/// A text of a note that the user types.
struct EditorField {
    std::string label;
    /// Says how to fill it in, where that is not plain.
    std::string hint;
    /// Its place among the fields of a templated note. Otherwise 0 is the front and 1 the back.
    std::size_t index = 0;
};

[[nodiscard]] std::vector<EditorField> fields_to_type(const Note& note);

struct EditorView {
    bool is_new = false;
    /// The note as it has been typed, with any empty options still in it.
    Note note;
    /// This counts up whenever the flow has replaced `note`, so that a form must load it again.
    int loads = 0;
    /// This counts up at every change to `note`.
    int changes = 0;
    /// The kinds that the note may be given. A stored note from Anki has no choice.
    std::vector<EditorKind> kinds;
    EditorKind kind = EditorKind::basic;
    /// The picture of an occlusion note, with all its boxes. It has no name until one is added.
    Image occlusion;

    /// The note as it would be stored, and which of its cards to show.
    Note preview;
    int preview_ordinal = 1;
    int cards = 0;
    bool is_blank = true;

    /// Typing is waiting to be kept as a draft, which needs a Tick.
    bool needs_tick = false;

    /// An edit has been saved, or the editor has been left.
    bool is_closed = false;
    /// What the last action has to tell the user, if anything.
    std::string notice;
};

namespace editor {

/// Reports the note as the form now has it.
struct Type {
    Note note;
};
struct SetKind {
    EditorKind kind{};
};
/// Hides a part of an occlusion note's picture, which makes one more card.
struct AddBox {
    anki::OcclusionBox box;
};
struct RemoveBox {
    Mask::Point at;
};
/// Goes through the kinds in turn, and then through the note types that came from Anki.
struct NextKind {};
/// Empties a new note, or goes back to the stored text of another.
struct Discard {};
/// Takes back a change to the boxes, a Discard, or the addition of the last note.
struct Undo {};
/// Adds the note and starts the next, or stores the edit and closes.
struct Save {};
/// Keeps the draft if it is due.
struct Tick {};
/// Keeps the draft and closes.
struct Leave {};

} // namespace editor

using EditorAction =
    std::variant<editor::Type, editor::SetKind, editor::AddBox, editor::RemoveBox, editor::NextKind,
                 editor::Discard, editor::Undo, editor::Save, editor::Tick, editor::Leave>;

/// Writing new notes, or editing one. What is typed and not saved is kept as a draft, and comes
/// back the next time, even after a restart.
class Editor {
public:
    /// With no card, it adds notes. Throws Error if there is no such note.
    explicit Editor(App& app, CardId card = {});

    [[nodiscard]] const EditorView& view() const { return view_; }
    /// Save throws Error, saying what the note lacks, if it cannot be studied.
    void act(const EditorAction& action);

    /// These two copy a picture or sound in, and return the text that shows it in this kind of
    /// note. An occlusion note takes the picture as the one to draw on, and then the text is empty.
    [[nodiscard]] std::string add_media_file(const std::filesystem::path& file);
    [[nodiscard]] std::string add_media(std::string_view bytes, std::string_view source);

    [[nodiscard]] Draft draft() const { return {stored_, view_.note}; }

private:
    void load(Note note);
    void follow_note();
    void type(Note note);
    void set_kind(EditorKind kind);

    void take_fields_out(Note& note) const;
    void add_box(anki::OcclusionBox box);
    void set_shapes(std::string shapes);
    void next_kind();
    void discard();
    void undo();
    void save();
    void leave();
    void keep_draft();
    [[nodiscard]] Note blank() const;
    [[nodiscard]] bool is_edited() const;

    App& app_;
    CardId card_;
    Note stored_;
    std::vector<std::shared_ptr<const NoteType>> anki_types_;
    std::size_t anki_type_ = 0;
    std::shared_ptr<const NoteType> occlusion_type_;
    /// The fields as a change of kind filled them. While they stay so, the front and back still
    /// hold.
    std::vector<std::string> converted_fields_;
    std::vector<std::string> earlier_shapes_;
    std::optional<Note> discarded_;
    /// The collection's revision just after a note was added here.
    std::optional<RecordId> added_at_;
    Instant draft_due_;
    EditorView view_;
};

} // namespace ebbing
