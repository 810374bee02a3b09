#include "api/editor.hpp"

#include "anki/conversion.hpp"
#include "anki/note_type.hpp"
#include "base/limits.hpp"
#include "base/overloaded.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/anki/template.hpp"
#include "content/cloze.hpp"
#include "content/html/writer.hpp"
#include "core/notes/drafts.hpp"
#include "core/notes/notes.hpp"
#include "core/notes/three_way.hpp"
#include "model/deck.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace ebbing {
namespace {

/// A crash loses at most this much typing.
constexpr std::chrono::seconds draft_delay{2};

void put_in_fields(Note& note, std::shared_ptr<const NoteType> type) {
    const std::string front = html::from_markdown(note.front, type->is_cloze);
    std::vector<std::string> fields(anki::has_drawn_boxes(*type) ? std::size_t{anki::header_field}
                                                                 : 0);
    fields.insert(fields.end(), {front, html::from_markdown(note.back)});
    fields.resize(type->fields.size());

    note.kind = NoteKind::templated;
    note.anki = AnkiNote{std::move(type), std::move(fields), {1}};
}

EditorKind kind_of(const Note& note) {
    if (note.kind == NoteKind::templated && anki::has_drawn_boxes(*note.anki->type)) {
        return EditorKind::occlusion;
    }
    return from_name<EditorKind>(name_of(note.kind)).value();
}

} // namespace

std::vector<EditorField> fields_to_type(const Note& note) {
    switch (kind_of(note)) {
    case EditorKind::basic:
        return {{"Question", "", 0}, {"Answer", "", 1}};
    case EditorKind::cloze:
        return {{"Text", "", 0}, {"Explanation", "", 1}};
    case EditorKind::choice:
        return {{"Question", "", 0}, {"Explanation", "", 1}};
    case EditorKind::matching:
        return {{"Question", "End with a line for each pair: - term -> answer", 0},
                {"Explanation", "", 1}};
    case EditorKind::ordering:
        return {{"Question", "End with a line for each step, in the right order: - step", 0},
                {"Explanation", "", 1}};
    case EditorKind::occlusion:
    case EditorKind::anki:
        break;
    }
    const std::vector<std::string>& names = note.anki->type->fields;
    const std::size_t first =
        kind_of(note) == EditorKind::occlusion ? std::size_t{anki::header_field} : 0;
    std::vector<EditorField> fields;
    for (std::size_t index = first; index < names.size(); ++index) {
        fields.push_back({names[index], "", index});
    }
    return fields;
}

Editor::Editor(App& app, CardId card) : app_(app), card_(std::move(card)) {
    Collection& collection = app_.collection_on_disk();
    view_.is_new = card_.note.value.empty();
    if (view_.is_new) {
        stored_.deck = default_deck;
        occlusion_type_ = anki::occlusion_type();
        for (const std::shared_ptr<const NoteType>& type : note_types(collection)) {
            if (anki::has_drawn_boxes(*type)) {
                occlusion_type_ = type;
            } else {
                anki_types_.push_back(type);
            }
        }
    } else {
        stored_ = find_note(collection, card_.note);
    }
    if (stored_.kind != NoteKind::templated) {
        view_.kinds = {EditorKind::basic, EditorKind::cloze, EditorKind::choice,
                       EditorKind::matching, EditorKind::ordering};
    }
    if (view_.is_new) {
        view_.kinds.push_back(EditorKind::occlusion);
    }
    if (!anki_types_.empty()) {
        view_.kinds.push_back(EditorKind::anki);
    }
    const std::optional<Draft> kept = find_draft(collection, card_.note);
    if (!kept) {
        load(stored_);
    } else if (view_.is_new) {
        load(kept->edited);
    } else {
        load(merge_edits(kept->base, kept->edited, stored_).note);
    }
    view_.needs_tick = false;
}

void Editor::act(const EditorAction& action) {
    view_.notice.clear();
    if (view_.is_closed) {
        return;
    }
    const auto tick = [this](editor::Tick) {
        if (view_.needs_tick && app_.now() >= draft_due_) {
            keep_draft();
        }
    };
    const auto remove_box = [this](editor::RemoveBox asked) {
        if (view_.kind == EditorKind::occlusion) {
            set_shapes(
                anki::without_shape_at(view_.note.anki->fields[anki::shapes_field], asked.at));
        }
    };
    std::visit(Overloaded{[this](editor::AddBox asked) { add_box(asked.box); }, remove_box,
                          [this](const editor::Type& typed) { type(typed.note); },
                          [this](editor::SetKind asked) { set_kind(asked.kind); },
                          [this](editor::NextKind) { next_kind(); },
                          [this](editor::Discard) { discard(); }, [this](editor::Undo) { undo(); },
                          [this](editor::Save) { save(); }, [this](editor::Leave) { leave(); },
                          tick},
               action);
}

std::string Editor::add_media_file(const std::filesystem::path& file) {
    return add_media(load_file(file, limits::media), path_text(file.filename()));
}

std::string Editor::add_media(std::string_view bytes, std::string_view source) {
    std::string markup = ebbing::add_media(app_.collection(), bytes, source, view_.note.kind);
    if (view_.kind != EditorKind::occlusion || !markup.starts_with("<img")) {
        return markup;
    }
    view_.note.anki->fields[anki::picture_field] = markup;
    follow_note();
    return "";
}

void Editor::add_box(anki::OcclusionBox box) {
    // A slip of the mouse must not make a card. This is a fraction of the picture's side.
    constexpr float smallest_side = 0.005F;
    box.left = std::clamp(box.left, 0.0F, 1.0F);
    box.top = std::clamp(box.top, 0.0F, 1.0F);
    box.width = std::min(box.width, 1 - box.left);
    box.height = std::min(box.height, 1 - box.top);
    if (view_.occlusion.name.empty() || std::min(box.width, box.height) < smallest_side) {
        return;
    }
    // A new box must not take over the history of one that has been removed.
    const std::string& shapes = view_.note.anki->fields[anki::shapes_field];
    const std::string stored = stored_.anki ? stored_.anki->fields[anki::shapes_field] : "";
    set_shapes(shapes + anki::shape_for(box, cloze::next_ordinal(shapes + stored)));
}

void Editor::set_shapes(std::string shapes) {
    std::string& field = view_.note.anki->fields[anki::shapes_field];
    if (shapes != field) {
        earlier_shapes_.push_back(std::exchange(field, std::move(shapes)));
        follow_note();
    }
}

void Editor::load(Note note) {
    view_.note = std::move(note);
    ++view_.loads;
    earlier_shapes_.clear();
    converted_fields_.clear();
    follow_note();
}

void Editor::type(Note note) {
    if (view_.kind == EditorKind::occlusion && kind_of(note) == view_.kind) {
        // The picture and its boxes are not typed, so a form may hold old ones.
        for (const std::size_t field : {anki::shapes_field, anki::picture_field}) {
            note.anki->fields[field] = view_.note.anki->fields[field];
        }
    }
    if (note != view_.note) {
        view_.note = std::move(note);
        follow_note();
    }
}

void Editor::follow_note() {
    ++view_.changes;
    if (!view_.needs_tick) {
        view_.needs_tick = true;
        draft_due_ = app_.now() + draft_delay;
    }
    view_.kind = kind_of(view_.note);
    const bool is_occlusion = view_.kind == EditorKind::occlusion;
    view_.occlusion = is_occlusion ? anki::picture_with_shapes(*view_.note.anki) : Image{};
    Note& shown = view_.preview;
    shown = revised(view_.note, stored_);
    if (shown.kind == NoteKind::templated) {
        shown.anki->ordinals = anki::generated_ordinals(shown);
    }
    // A note that is half written has no fault yet.
    if (view_.is_new) {
        shown.problems.clear();
    }
    view_.is_blank = shown.kind != NoteKind::templated && shown.front.empty() &&
                     shown.back.empty() && shown.options.empty();

    if (is_occlusion) {
        view_.is_blank = view_.occlusion.masks.empty();
    }
    const std::vector<int> ordinals = card_ordinals(shown);
    view_.cards = static_cast<int>(ordinals.size());
    if (std::ranges::count(ordinals, card_.ordinal) > 0) {
        view_.preview_ordinal = card_.ordinal;
    } else {
        // The last blank is the one that is being written.
        view_.preview_ordinal = shown.kind == NoteKind::cloze ? ordinals.back() : ordinals.front();
    }
}

void Editor::take_fields_out(Note& note) const {
    const std::vector<std::string>& fields = note.anki->fields;
    if (fields != converted_fields_) {
        const std::vector<EditorField> typed = fields_to_type(note);
        note.front = anki::field_to_markdown(fields[typed.front().index]);
        if (kind_of(note) == EditorKind::occlusion) {
            text::append(note.front, "\n\n", anki::field_to_markdown(fields[anki::picture_field]));
        }
        if (typed.size() > 1) {
            note.back.clear();
        }
        for (const EditorField& field : std::span(typed).subspan(1)) {
            text::append(note.back, "\n\n", anki::field_to_markdown(fields[field.index]));
        }
    }
    note.anki.reset();
}

void Editor::set_kind(EditorKind kind) {
    const bool has_other_types = kind == EditorKind::anki;
    if (std::ranges::count(view_.kinds, kind) == 0 || (kind == view_.kind && !has_other_types)) {
        return;
    }
    Note note = view_.note;
    if (note.kind == NoteKind::templated) {
        take_fields_out(note);
    }
    if (kind == EditorKind::anki) {
        anki_type_ = view_.kind == kind ? (anki_type_ + 1) % anki_types_.size() : 0;
        put_in_fields(note, anki_types_[anki_type_]);
    } else if (kind == EditorKind::occlusion) {
        put_in_fields(note, occlusion_type_);
    } else {
        note.kind = from_name<NoteKind>(name_of(kind)).value();
    }
    load(std::move(note));
    if (view_.note.kind == NoteKind::templated) {
        converted_fields_ = view_.note.anki->fields;
    }
}

void Editor::next_kind() {
    const std::vector<EditorKind>& kinds = view_.kinds;
    if (view_.kind == EditorKind::anki && anki_type_ + 1 < anki_types_.size()) {
        set_kind(EditorKind::anki);
    } else if (!kinds.empty()) {
        const auto present =
            static_cast<std::size_t>(std::ranges::find(kinds, view_.kind) - kinds.begin());
        set_kind(kinds[(present + 1) % kinds.size()]);
    }
}

Note Editor::blank() const {
    // The next note is likely to be of the same kind, and to have the same deck and tags.
    const Note& last = view_.note;
    Note next{.kind = last.kind,
              .deck = last.deck,
              .tags = last.tags,
              .reversed = last.reversed,
              .typed = last.typed,
              .anki = last.anki};
    for_each_text(next, [](std::string& words) { words.clear(); });
    return next;
}

void Editor::discard() {
    discarded_ = view_.note;
    added_at_.reset();
    load(view_.is_new ? blank() : stored_);
}

void Editor::undo() {
    if (!earlier_shapes_.empty()) {
        view_.note.anki->fields[anki::shapes_field] = earlier_shapes_.back();
        earlier_shapes_.pop_back();
        follow_note();
    } else if (discarded_) {
        load(*std::exchange(discarded_, std::nullopt));
    } else if (added_at_ == app_.collection().revision()) {
        added_at_.reset();
        view_.notice = describe(app_.undo().value());
    }
}

void Editor::save() {
    Collection& collection = app_.collection();
    if (view_.is_new) {
        view_.notice = "Added to " + deck_title(add_note(collection, view_.note).deck) + ".";
        added_at_ = collection.revision();
        discarded_.reset();
        load(blank());
    } else {
        // Parts that were left alone here may have been changed elsewhere meanwhile.
        const Note present = find_note(collection, card_.note);
        stored_ = edit_note(collection, merge_edits(stored_, tidied(view_.note), present).note);
        load(stored_);
        view_.notice = "Saved.";
        view_.is_closed = true;
    }
    keep_draft();
}

void Editor::leave() {
    keep_draft();
    if (!view_.is_new && is_edited()) {
        view_.notice = "Not saved. The draft is kept for the next time that you edit this note.";
    }
    view_.is_closed = true;
}

bool Editor::is_edited() const {
    return revised(view_.note, stored_) != revised(stored_, stored_);
}

void Editor::keep_draft() {
    view_.needs_tick = false;
    if (is_edited()) {
        app_.keep_draft(draft());
    } else {
        drop_draft(app_.collection(), card_.note);
    }
}

} // namespace ebbing
