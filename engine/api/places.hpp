#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

// Where things are on this machine. A front end calls these before it has an App.

/// Call this first, before any thread starts. In a portable folder it keeps all temporary files
/// and caches inside that folder. Given the words that `main` got, it returns the arguments.
[[nodiscard]] std::vector<std::string> prepare_process(std::span<char*> words);

/// Returns the folder of the collection: `chosen` if it is not empty, or else the usual one.
[[nodiscard]] std::filesystem::path collection_folder(const std::filesystem::path& chosen);
/// Returns the folder that holds the fonts and the starter decks.
[[nodiscard]] std::filesystem::path assets_folder();
[[nodiscard]] bool has_starter_decks();

/// Reads a path that the user typed, in which `~/` is the home folder. Throws Error if it is empty.
[[nodiscard]] std::filesystem::path typed_path(std::string_view typed);
/// Whether the file is a collection or a pack, which is merged and not imported.
[[nodiscard]] bool is_collection_file(const std::filesystem::path& file);
/// Saves a PNG picture. Throws Error if another kind of file has that name.
void save_picture(const std::filesystem::path& file, std::string_view png);

[[nodiscard]] bool has_display();
/// Turns this process into the window's program. It returns only by throwing Error.
[[noreturn]] void become_window(const std::filesystem::path& folder);

/// Returns a small file's bytes, or for "-" those of standard input. Throws Error if it cannot be
/// read.
[[nodiscard]] std::string read_named_file(const std::filesystem::path& file);

} // namespace ebbing
