#include "core/history/undo.hpp"

#include "core/history/recompute.hpp"
#include "store/flags.hpp"
#include "store/log.hpp"
#include "store/notes.hpp"
#include "store/transfer/transfer.hpp"

#include <fmt/format.h>

namespace ebbing {
namespace {

std::optional<UndoStep> step_of(const store::Database& database,
                                const std::optional<store::Operation>& operation) {
    if (!operation) {
        return std::nullopt;
    }
    return UndoStep{operation->label, store::card_changed_by(database, operation->key),
                    store::is_answer(database, operation->key),
                    store::is_edit(database, operation->key) ||
                        store::is_flagging(database, operation->key)};
}

} // namespace

std::optional<UndoStep> next_undo(const Collection& collection) {
    return step_of(collection.database(), store::last_undoable(collection.database()));
}

std::optional<UndoStep> undo(Collection& collection) {
    store::Database& database = collection.database();
    std::optional<UndoStep> step;
    collection.write([&] {
        const std::optional<store::Operation> last = store::last_undoable(database);
        step = step_of(database, last);
        if (last) {
            const store::Change change = collection.begin_operation("undo");
            store::hide_from_undo(change);
            step->overtaken = take_back(change, *last);
            store::push_redoable(database, last->key);
        }
    });
    return step;
}

std::optional<UndoStep> next_redo(const Collection& collection) {
    return step_of(collection.database(), store::last_redoable(collection.database()));
}

std::optional<UndoStep> redo(Collection& collection) {
    store::Database& database = collection.database();
    std::optional<UndoStep> step;
    collection.write([&] {
        const std::optional<store::Operation> last = store::last_redoable(database);
        step = step_of(database, last);
        if (last) {
            const store::Change change = collection.begin_operation(last->label);
            store::pop_redoable(database);
            store::write_again(change, last->key);
            Progress unwatched;
            recompute_present(change, {change.operation}, std::nullopt, unwatched);
            step->is_redone = true;
        }
    });
    return step;
}

} // namespace ebbing
