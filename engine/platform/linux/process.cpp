#include "base/error.hpp"
#include "base/owned.hpp"
#include "base/path.hpp"
#include "platform/files.hpp"
#include "platform/platform.hpp"

#include <cerrno>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ebbing {
namespace {

/// Returns the dynamic loader's path, if the loader was run to start this program. That is how a
/// program starts from a file system that has no execute permissions.
std::optional<std::filesystem::path> explicit_loader() {
    std::error_code ignored;
    std::filesystem::path running = std::filesystem::read_symlink("/proc/self/exe", ignored);
    if (!path_text(running.filename()).starts_with("ld-")) {
        return std::nullopt;
    }
    return running;
}

/// Returns the null-terminated array that `execv` and `posix_spawnp` take. It points into `words`.
std::vector<char*> argument_array(std::vector<std::string>& words) {
    std::vector<char*> array;
    array.reserve(words.size() + 1);
    for (std::string& word : words) {
        array.push_back(word.data());
    }
    array.push_back(nullptr);
    return array;
}

/// Returns the command that starts one of Ebbing's own programs, as this one was started.
std::vector<std::string> own_command(std::string_view program,
                                     const std::vector<std::string>& arguments) {
    std::vector<std::string> command;
    if (const std::optional<std::filesystem::path> loader = explicit_loader()) {
        command.push_back(*loader);
    }
    command.push_back(program_folder() / program);
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

} // namespace

std::filesystem::path program_folder() {
    std::error_code ignored;
    const std::filesystem::path program =
        explicit_loader() ? program_invocation_name : "/proc/self/exe";
    return std::filesystem::canonical(program, ignored).parent_path();
}

std::filesystem::path user_data_folder() {
    if (std::filesystem::path named = environment("XDG_DATA_HOME"); named.is_absolute()) {
        return named;
    }
    const std::filesystem::path home = home_folder();
    return home.empty() ? home : home / ".local/share";
}

std::optional<ProgramResult> run_program(std::vector<std::string> command) {
    // Unlike pipes, files never fill up while the program's other stream is being read.
    const PartialFile output(temporary_folder());
    const PartialFile errors(temporary_folder());
    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    const Owned<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> owner(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output.path().c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, errors.path().c_str(), O_WRONLY, 0);

    const std::vector<char*> arguments = argument_array(command);
    pid_t child = 0;
    if (posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ) != 0) {
        return std::nullopt;
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        // A signal interrupted the wait, so it starts again.
    }
    return ProgramResult{status == 0, load_file(output.path()), load_file(errors.path())};
}

bool start_detached(const std::vector<std::string>& arguments) {
    // Whoever reads this program's output would wait for the child too, if it kept a pipe open.
    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    const Owned<posix_spawn_file_actions_t, posix_spawn_file_actions_destroy> owner(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawn_file_actions_addclosefrom_np(&streams, STDERR_FILENO + 1);
    // In a session of its own, the child outlasts the terminal.
    posix_spawnattr_t session{};
    posix_spawnattr_init(&session);
    const Owned<posix_spawnattr_t, posix_spawnattr_destroy> session_owner(&session);
    posix_spawnattr_setflags(&session, POSIX_SPAWN_SETSID);

    std::vector<std::string> command = own_command("ebbing", arguments);
    const std::vector<char*> words = argument_array(command);
    return posix_spawn(nullptr, words[0], &streams, &session, words.data(), environ) == 0;
}

bool can_open_window() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

void become_window_program(const std::vector<std::string>& arguments) {
    constexpr std::string_view program = "ebbing-desktop";
    std::vector<std::string> command = own_command(program, arguments);
    execv(command.front().c_str(), argument_array(command).data());
    throw Error(fmt::format("{}: cannot be started: {}", path_text(program_folder() / program),
                            std::generic_category().message(errno)));
}

bool keeps_other_files() {
    return true;
}

} // namespace ebbing
