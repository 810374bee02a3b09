#include "core/notes/notes.hpp"

#include "base/error.hpp"
#include "base/escapes.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/anki/occlusion.hpp"
#include "content/anki/template.hpp"
#include "content/cloze.hpp"
#include "content/media.hpp"
#include "content/media_names.hpp"
#include "content/problems.hpp"
#include "core/notes/keys.hpp"
#include "core/notes/versions.hpp"
#include "model/deck.hpp"
#include "platform/files.hpp"
#include "store/anki_notes.hpp"
#include "store/decks.hpp"
#include "store/media.hpp"
#include "store/passages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace ebbing {
namespace {

store::StoredNote stored_note(const store::Database& database, const NoteId& id) {
    const std::optional<NoteKey> key = store::find_note(database, id);
    std::optional<store::StoredNote> stored = key ? store::load_note(database, *key) : std::nullopt;
    if (!stored || stored->deleted) {
        throw Error(fmt::format("there is no note \"{}\"", id.value), ErrorCode::no_such_note);
    }
    return std::move(*stored);
}

void require_question(Note& note) {
    for_each_text(note, [](const std::string& words) {
        if (words.size() > limits::field) {
            throw Error("A field is larger than the limit of 4 MB.");
        }
    });
    if (note.kind == NoteKind::templated && anki::has_drawn_boxes(*note.anki->type)) {
        const Image picture = anki::picture_with_shapes(*note.anki);
        if (picture.name.empty() || picture.masks.empty()) {
            throw Error("Add a picture, and draw a box over each part that you want to recall.");
        }
    }
    const bool is_empty = note.kind == NoteKind::templated
                              ? std::ranges::all_of(note.anki->fields, anki::is_empty_field)
                              : note.front.empty();
    if (is_empty) {
        throw Error("The note has no question.");
    }
    if (note.kind == NoteKind::choice && note.options.size() < 2) {
        throw Error("A choice question needs at least two options.");
    }
}

/// Removes the problems that an edit has mended.
void remove_mended_problems(const Collection& collection, Note& note, const Note& before) {
    bool has_media = false;
    bool lacks_media = false;
    Note copy = note;
    rename_pictures(copy, [&](std::string_view name) {
        if (store::find_media(collection.database(), name)) {
            has_media = true;
        } else {
            lacks_media = true;
        }
        return std::string(name);
    });
    const bool may_be_mended = has_media || note.front != before.front;
    if (may_be_mended && !lacks_media) {
        remove_problem(note, ProblemCode::missing_picture);
    }
    remove_problem(note, ProblemCode::edit_conflict);
}

/// Copies a picture or sound into the collection, and returns its name there.
std::string copy_in(Collection& collection, std::string_view bytes, std::string_view source) {
    if (bytes.size() > limits::media) {
        throw Error(fmt::format("{} is larger than the limit of {} MB.", source,
                                limits::media / limits::megabyte));
    }
    if (media_kind(bytes).empty()) {
        throw Error(fmt::format("{} is no picture or sound that Ebbing can show or play.", source));
    }
    std::string name = media_name(bytes);
    collection.transact("media", [&](const store::Change& change) {
        store::add_media(change, name, bytes);
        // The file is kept for good only when a note that shows it is saved.
        store::make_tentative(change);
    });
    return name;
}

} // namespace

Note find_note(const Collection& collection, const NoteId& id) {
    return with_dispute(collection.database(), stored_note(collection.database(), id));
}

Note tidied(Note note) {
    note.deck = deck_path(text::valid_utf8(note.deck));
    if (note.deck.empty()) {
        note.deck = std::string(default_deck);
    }
    if (note.kind == NoteKind::templated) {
        note.front.clear();
        note.back.clear();
        note.options.clear();
        note.reversed = false;
        note.typed = false;
        for_each_text(note, [](std::string& field) {
            constexpr char anki_field_separator = '\x1f';
            field = text::valid_utf8(field);
            std::erase(field, anki_field_separator);
        });
        return note;
    }
    for_each_text(
        note, [](std::string& words) { words = std::string(text::trim(text::valid_utf8(words))); });
    std::erase_if(note.options, [&](const Option& option) {
        return note.kind != NoteKind::choice || option.text.empty();
    });
    note.reversed = note.reversed && note.kind == NoteKind::basic;
    note.typed = note.typed && note.kind != NoteKind::choice && !is_arrangement(note.kind);
    if (note.kind != NoteKind::choice) {
        note.anki.reset();
    }
    if (note.kind == NoteKind::cloze) {
        note.front = cloze::number_blanks(note.front);
    }
    update_problems(note, note.problems.empty() ? 0 : note.problems.front().line);
    return note;
}

Note revised(Note note, const Note& before) {
    note = tidied(std::move(note));
    keep_dismissals(note, before);
    return note;
}

NoteKind likely_kind(const Note& note) {
    return note.kind == NoteKind::basic && !cloze::ordinals(note.front).empty() ? NoteKind::cloze
                                                                                : note.kind;
}

void set_key(Note& note, const std::vector<std::size_t>& right) {
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        note.options[i].correct = std::ranges::find(right, i) != right.end();
    }
    note.key_confirmed = true;
    remove_problem(note, ProblemCode::unsure);
    note = tidied(std::move(note));
}

void toggle_key(Note& note, std::size_t option) {
    if (option >= note.options.size()) {
        return;
    }
    std::vector<std::size_t> right;
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        const bool was_right = note.options[i].correct;
        const bool is_now_right = i == option ? !was_right : was_right;
        if (is_now_right) {
            right.push_back(i);
        }
    }
    set_key(note, right);
}

Note add_note(Collection& collection, const Note& note) {
    Note added = tidied(note);
    require_question(added);
    for (const Problem& problem : added.problems) {
        if (leaves_no_answer(problem.code)) {
            throw Error(problem.message);
        }
    }
    added.id = {};
    added.key_confirmed = false;
    if (added.kind == NoteKind::templated) {
        added.anki->ordinals = anki::generated_ordinals(added);
        added = touched(std::move(added), collection.now());
    }
    collection.transact("addition of a note", [&](const store::Change& change) {
        const store::StoredNote stored =
            store_new_note(change, added, store::claim_deck(change, added.deck));
        keep_media_of(change, {stored.key});
        added = with_dispute(change.database, stored);
    });
    return added;
}

Note edit_note(Collection& collection, const Note& note) {
    Note edited = note;
    collection.transact("edit of a note", [&](const store::Change& change) {
        const store::StoredNote old = stored_note(change.database, note.id);
        remove_mended_problems(collection, edited, old.note);
        edited = revised(std::move(edited), old.note);
        require_question(edited);
        const bool answers_in_front = edited.kind == NoteKind::cloze || is_arrangement(edited.kind);
        if (answers_in_front && is_blocked(edited) && !is_blocked(old.note)) {
            throw Error(edited.problems.front().message);
        }
        assign_option_ids(edited, old.note.options);
        if (has_other_key(old.note, edited)) {
            edited.key_confirmed = true;
        } else if (old.note.key_confirmed && fingerprint(edited) != fingerprint(old.note)) {
            edited.key_confirmed = false;
        }
        if (edited.kind == NoteKind::templated &&
            (!old.note.anki || edited.anki->fields != old.note.anki->fields)) {
            edited.anki->ordinals = anki::generated_ordinals(edited);
        }
        if (edited != old.note) {
            replace_note(change, old, touched(edited, collection.now()));
            keep_media_of(change, {old.key});
        }
        edited = with_dispute(change.database, {.key = old.key, .note = edited});
    });
    return edited;
}

NoteTypes note_types(const Collection& collection) {
    return store::types_in_use(collection.database());
}

int count_blocked(const Collection& collection) {
    return store::count_blocked_notes(collection.database());
}

std::string add_media(Collection& collection, std::string_view bytes, std::string_view source,
                      NoteKind kind) {
    const std::string name = copy_in(collection, bytes, source);
    if (is_sound(name)) {
        return fmt::format("[sound:{}]", name);
    }
    if (kind == NoteKind::templated) {
        return fmt::format("<img src=\"{}\">", name);
    }
    return fmt::format("![]({})", name);
}

void add_named_media(Collection& collection, Note& note, const std::filesystem::path& folder) {
    rename_pictures(note, [&](std::string_view name) {
        if (store::find_media(collection.database(), name) || inline_bytes(name)) {
            return std::string(name);
        }
        const std::filesystem::path file = folder / to_path(text::percent_decoded(name));
        return copy_in(collection, load_file(file, limits::media), path_text(file.filename()));
    });
}

std::optional<std::string> media_bytes(const Collection& collection, std::string_view name) {
    return store::load_media(collection.database(), name);
}

std::optional<SourcePassage> passage_of(const Collection& collection, const NoteId& id) {
    return store::find_passage(collection.database(), stored_note(collection.database(), id).key);
}

} // namespace ebbing
