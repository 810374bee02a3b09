#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace ebbing {

/// Identifies the failures that have a remedy. Each front end words the remedy in its own terms:
/// the command line names a flag, and the window a button.
enum class ErrorCode {
    other,
    no_such_note,
    no_such_deck,
    no_such_backup,
    no_such_starter,
    card_suspended,
    note_in_trash,
    note_not_in_trash,
    /// A note from Anki was given a front or a back, which it does not have.
    note_has_fields,
    no_such_setting,
    /// The subject is a file that is not UTF-8, and whose encoding was not named.
    unknown_encoding,
    /// The subject is a file that an export would destroy.
    file_in_the_way,
    no_sync_folder,
    /// The subject is a sync folder that holds the notes of another collection.
    strangers_folder,
    /// A pack holds the notes of another collection.
    strangers_pack,
    /// The subject is a pack that was made for a copy which has more than this one.
    pack_lacks_history,
    not_damaged,
    no_window,
    /// A file can only be read through a program that is not there.
    needs_program,
};

/// Reports a failure that the user can act on. Its message names the cause, and nothing was
/// changed.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, ErrorCode kind = ErrorCode::other,
                   std::string about = {})
        : std::runtime_error(message), code(kind), subject(std::move(about)) {}

    /// Returns the same failure, with a file's name before its message and as its subject.
    [[nodiscard]] Error in_file(const std::string& file) const {
        return Error(file + ": " + what(), code, file);
    }

    ErrorCode code;
    /// Names the file, folder or id that the failure is about, where the code calls for one.
    std::string subject;
};

/// A collection, a backup or a sync file is not as Ebbing wrote it.
class Damaged : public Error {
public:
    explicit Damaged(const std::string& message, bool in_own_file = false)
        : Error(message), is_own(in_own_file) {}

    /// The damage is surely in the collection that is open for writing, and not in a file that the
    /// collection was given to read.
    bool is_own;
};

/// A change could not be written: the disk is full, read-only, failing or gone.
class Unsaved : public Error {
public:
    using Error::Error;
};

} // namespace ebbing
