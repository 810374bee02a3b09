#pragma once

#include <stdexcept>

namespace ebbing {

/// A failure that the user can act on. Its message names the cause, and nothing was changed.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A collection, a backup or a sync file is not as Ebbing wrote it.
class Damaged : public Error {
public:
    using Error::Error;
};

/// A change could not be written: the disk is full, read-only, failing or gone.
class Unsaved : public Error {
public:
    using Error::Error;
};

} // namespace ebbing
