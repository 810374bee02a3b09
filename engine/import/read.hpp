#pragma once

#include "base/progress.hpp"
#include "import/pictures.hpp"

#include <filesystem>
#include <string_view>
#include <vector>

/// These functions read anything that a learner has. Errors name the file, the line if there is
/// one, and the cause.
namespace ebbing::importing {

/// Text that came from no file has this name as its source.
inline constexpr std::string_view pasted_source = "Pasted text";

/// Reads a file's bytes, or pasted text if `file` is empty. The reading may hold no notes. Throws
/// Error if the bytes are empty, or neither text nor a known kind of document.
[[nodiscard]] Reading read_bytes(std::string_view bytes, const std::filesystem::path& file,
                                 const ReadOptions& options, Progress& progress,
                                 const Vault* vault = nullptr);

/// Reads a file as `read_bytes` does; "-" is standard input.
[[nodiscard]] Reading read_file(const std::filesystem::path& file, const ReadOptions& options,
                                Progress& progress, const Vault* vault = nullptr);

/// Reads each file, each folder's documents at any depth, and for "-" standard input. Throws Error
/// if any that was named cannot be read or holds no notes.
[[nodiscard]] std::vector<Reading> read_paths(const std::vector<std::filesystem::path>& paths,
                                              const ReadOptions& options, Progress& progress);

/// Reads the notes that show how another source should be read. Throws Error if the file holds
/// none, or a choice with no key.
[[nodiscard]] std::vector<Note> read_example(const std::filesystem::path& file, Progress& progress);

/// Throws the Error that says what Ebbing looks for, unless the reading holds a note.
void require_notes(const Reading& reading);

} // namespace ebbing::importing
