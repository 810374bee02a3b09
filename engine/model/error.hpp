#pragma once

#include <stdexcept>
#include <string>

namespace ebbing {

/// A failure that the user can act on. Its message names the cause, and nothing was changed.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A collection, a backup or a sync file is not as Ebbing wrote it.
class Damaged : public Error {
public:
    explicit Damaged(const std::string& message, bool in_own_file = false)
        : Error(message), is_own(in_own_file) {}

    /// The damage is surely in the collection that is open for writing, and not in what it was
    /// given.
    bool is_own;
};

/// A change could not be written: the disk is full, read-only, failing or gone.
class Unsaved : public Error {
public:
    using Error::Error;
};

} // namespace ebbing
