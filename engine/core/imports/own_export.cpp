#include "core/imports/own_export.hpp"

#include "anki/conversion.hpp"
#include "base/text.hpp"
#include "content/media_names.hpp"
#include "content/problems.hpp"
#include "core/imports/import_plan.hpp"
#include "core/notes/notes.hpp"
#include "core/notes/three_way.hpp"
#include "export/write.hpp"
#include "import/choose.hpp"
#include "import/source/decode.hpp"
#include "store/media.hpp"

namespace ebbing {
namespace {

/// Gives each picture that the collection has the name that an import gives it, whether or not the
/// folder of pictures is still beside the file. Returns whether the collection has them all.
bool name_by_bytes(const store::Database& database, Note& note) {
    bool has_all = true;
    rename_pictures(note, [&](std::string_view written) {
        std::string_view name = written;
        const bool is_unresolved = text::consume(name, exporting::picture_prefix);
        const std::optional<std::string> bytes = store::load_media(database, name);
        if (is_unresolved && !bytes) {
            has_all = false;
        }
        return bytes ? media_name(*bytes) : std::string(written);
    });
    return has_all;
}

/// Returns what an untouched export of the note reads back as, or nothing if that is not one note.
std::optional<Note> read_back(importing::Format format, const Note& note) {
    const ExportNotes notes{{note.kind == NoteKind::templated ? anki::flattened(note) : note}};
    Progress unwatched;
    importing::Reading reading = importing::read_text(
        importing::tidied(exporting::write_as(format, notes, "").text), {format}, unwatched);
    if (reading.drafts.size() != 1) {
        return std::nullopt;
    }
    update_problems(reading.drafts.front().note, 0);
    return std::move(reading.drafts.front().note);
}

} // namespace

std::optional<Note> with_edits_of_export(const store::Database& database, importing::Format format,
                                         const Note& exported, Note incoming) {
    std::optional<Note> untouched = read_back(format, exported);
    if (!untouched) {
        return incoming;
    }
    name_by_bytes(database, *untouched);
    const bool has_all_pictures = name_by_bytes(database, incoming);
    if (has_all_pictures && !has_problem(*untouched, ProblemCode::missing_picture)) {
        remove_problem(incoming, ProblemCode::missing_picture);
    }
    const Note before = as_successor(*untouched, exported);
    const Note after = as_successor(std::move(incoming), exported);
    if (same_content(after, before)) {
        return exported;
    }
    if (exported.kind == NoteKind::templated) {
        return anki::with_flat_edits(exported, before, after);
    }
    return revised(merge_edits(before, after, exported).note, exported);
}

} // namespace ebbing
