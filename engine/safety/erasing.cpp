#include "safety/erasing.hpp"

#include "core/history/recompute.hpp"
#include "safety/backups.hpp"
#include "store/cards.hpp"
#include "store/erasures.hpp"
#include "store/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebbing {
namespace {

bool holds_any(const Backup& backup, const std::vector<NoteId>& ids) {
    try {
        const store::Database database(backup.file, store::Database::Mode::read_only);
        return std::ranges::any_of(
            ids, [&](const NoteId& id) { return store::holds_text_of(database, id); });
    } catch (const Error&) {
        // A backup that cannot be read may still hold the notes.
        return true;
    }
}

} // namespace

EraseReport erase_notes(Collection& collection, const std::vector<CardKey>& cards,
                        Progress& progress) {
    EraseReport report;
    collection.transact("erasure", [&](const store::Change& change) {
        const std::vector<NoteKey> notes = store::notes_of(change.database, cards);
        if (notes.empty()) {
            return;
        }
        for (const NoteKey key : notes) {
            const std::optional<store::StoredNote> stored = store::load_note(change.database, key);
            if (!stored || !stored->deleted) {
                throw Error("only a note in the trash can be erased", ErrorCode::note_not_in_trash);
            }
            store::record_erasure(change, key);
        }
        store::record_undone_twins(change);
        store::hide_from_undo(change);
        report.notes = recompute_present(change, {change.operation}, std::nullopt, progress).erased;
    });
    report.has_traces = !finish_erasing(collection);
    report.backups = backups_holding_erased(collection);
    return report;
}

bool has_traces_of_erasing(const Collection& collection) {
    return store::needs_scrubbing(collection.database());
}

bool finish_erasing(Collection& collection) {
    try {
        return store::scrub_file(collection.database());
    } catch (const Damaged&) {
        throw;
    } catch (const Error&) {
        // The disk may be full, or another program busy. The erasure itself is saved.
        return false;
    }
}

std::vector<int> backups_holding_erased(const Collection& collection) {
    const std::vector<NoteId> ids = store::erased_ids(collection.database());
    std::vector<int> numbers;
    for (const Backup& backup : list_full_backups(collection.folder())) {
        if (!ids.empty() && holds_any(backup, ids)) {
            numbers.push_back(backup.number);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace ebbing
