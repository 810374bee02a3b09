#pragma once

#include "base/instant.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include <string_view>
#include <vector>

namespace ebbing {

// This header declares all that the engine asks of the operating system. Each system implements it
// in the file or folder of its name, and Linux and the browser share posix.cpp.

/// Readies the process, before any thread starts. Given the words that `main` got, it returns those
/// after the program's name as UTF-8.
[[nodiscard]] std::vector<std::string> prepare_system(std::span<char*> words);

/// Returns the folder that holds the running program, its fonts and its starter decks.
[[nodiscard]] std::filesystem::path program_folder();
/// Returns the folder for this user's program data, or an empty path if the system names none.
[[nodiscard]] std::filesystem::path user_data_folder();
/// Returns an empty path if the user has no home folder.
[[nodiscard]] std::filesystem::path home_folder();
[[nodiscard]] std::filesystem::path temporary_folder();
/// Makes temporary files and libraries' caches go to `folder`. Call it before any thread starts.
void keep_caches_in(const std::filesystem::path& folder);

/// Whether files beside the collection last. In a browser only the collection's own file does.
[[nodiscard]] bool keeps_other_files();

/// Returns the value of an environment variable, or an empty string if it is not set.
[[nodiscard]] std::string environment(const char* name);
/// Returns how far the user's clocks are ahead of UTC at a moment.
[[nodiscard]] std::chrono::seconds local_offset(Instant time);

/// Returns whether this process may write to an existing file or folder.
[[nodiscard]] bool is_writable(const std::filesystem::path& path);
/// Passes a file to `sink` in pieces; "-" is standard input. Throws Error if it cannot be read.
void read_pieces(const std::filesystem::path& file,
                 const std::function<void(std::string_view)>& sink);

/// Holds a file that is being written. Nobody else can read it, and it is gone when this object is,
/// unless it was kept. Every function throws Error if the file cannot be written.
class PartialFile {
public:
    enum class Name {
        /// The file has no name where the system allows, so not even a kill leaves it behind.
        none,
        /// The file has a hidden name, which SQLite needs in order to open it.
        hidden
    };

    explicit PartialFile(const std::filesystem::path& folder, Name name = Name::none);
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile();

    void append(std::string_view bytes);
    void write_at(std::uint64_t offset, std::string_view bytes);

    /// Returns a path by which this process, or a program that it starts, can open the file.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Takes the hidden name away where the system allows. A library that has the file open can go
    /// on using it.
    void drop_name();

    /// Waits until all that was written is on disk. A failure is reported as that of `file`.
    void flush(const std::filesystem::path& file) const;
    /// Flushes the file to disk, and then gives it a name in its folder, in place of any other
    /// file. It becomes as private as the file `model`. With no model, it gets the permissions of
    /// the file that it replaces, or else those of any new file.
    std::filesystem::path keep_as(const std::filesystem::path& name,
                                  const std::filesystem::path& model = {});

private:
    std::filesystem::path folder_;
    std::filesystem::path path_;
    bool has_name_ = false;
    int handle_ = -1;
};

/// Removes the partial files that killed processes left in a folder, if they are at least this old.
void remove_abandoned_files(const std::filesystem::path& folder, std::chrono::hours age = {});

/// Keeps other processes from a job for as long as it lives. A process that is killed loses its
/// lock, and leaves the file.
class FileLock {
public:
    /// Makes the file if need be, but never its folder. Throws Error if it cannot.
    explicit FileLock(std::filesystem::path file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Is false if another has the lock.
    [[nodiscard]] bool is_held() const { return handle_ != -1; }
    /// Gives the lock up, and removes its file.
    void remove();

private:
    std::filesystem::path file_;
    int handle_ = -1;
};

struct ProgramResult {
    bool succeeded = false;
    std::string output;
    std::string errors;
};

/// Runs a program on the search path, with no shell, and waits for it. The result is unset if there
/// is no such program.
[[nodiscard]] std::optional<ProgramResult> run_program(std::vector<std::string> command);

/// Starts the command-line program with no terminal, to outlive this process. Returns false if it
/// cannot be started.
[[nodiscard]] bool start_detached(const std::vector<std::string>& arguments);

/// Returns a few words on how to get a program that `run_program` did not find.
[[nodiscard]] std::string how_to_install(std::string_view project, std::string_view debian_package);

[[nodiscard]] bool can_open_window();
/// Ends this process in favour of the window's program. It returns only by throwing Error.
[[noreturn]] void become_window_program(const std::vector<std::string>& arguments);

struct Converted {
    /// Holds the input as UTF-8, up to the first bytes that are not valid in the encoding.
    std::string text;
    bool is_whole = false;
};

/// Converts `bytes` from `encoding`. The result is unset if no encoding has that name.
[[nodiscard]] std::optional<Converted> convert_to_utf8(std::string_view bytes,
                                                       const std::string& encoding);

} // namespace ebbing
