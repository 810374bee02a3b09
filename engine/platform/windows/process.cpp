#include "base/path.hpp"
#include "base/text.hpp"
#include "platform/files.hpp"
#include "platform/platform.hpp"
#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>

namespace ebbing {
namespace {

/// Quotes a word so that the started program's C runtime reads it back as it is.
std::string quoted_word(std::string_view word) {
    std::string result = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        // Backslashes escape only before a quote, and there they must be doubled.
        if (c == '"') {
            result.append(backslashes + 1, '\\');
        }
        backslashes = c == '\\' ? backslashes + 1 : 0;
        result += c;
    }
    return result.append(backslashes, '\\') + '"';
}

/// Returns null if the program cannot be started.
win32::Handle start_program(const std::filesystem::path& program,
                            const std::vector<std::string>& arguments, STARTUPINFOW how) {
    std::string line = quoted_word(path_text(program));
    for (const std::string& word : arguments) {
        text::append(line, " ", quoted_word(word));
    }
    how.cb = sizeof how;
    const bool inherits = (how.dwFlags & STARTF_USESTDHANDLES) != 0;
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), win32::wide(line).data(), nullptr, nullptr,
                       inherits ? TRUE : FALSE, DETACHED_PROCESS, nullptr, nullptr, &how,
                       &started) == 0) {
        return nullptr;
    }
    CloseHandle(started.hThread);
    return win32::Handle(started.hProcess);
}

/// Windows itself would also look in the current folder, which may hold anybody's downloads.
std::optional<std::filesystem::path> find_program(const std::string& name) {
    std::vector folders{program_folder() / "programs"};
    const std::string search_path = environment("PATH");
    for (const std::string_view folder : text::words(search_path, ";")) {
        folders.push_back(to_path(folder));
    }
    for (const std::filesystem::path& folder : folders) {
        std::error_code ignored;
        std::filesystem::path file = folder / (name + ".exe");
        if (folder.is_absolute() && std::filesystem::is_regular_file(file, ignored)) {
            return file;
        }
    }
    return std::nullopt;
}

win32::Handle stream_for_child(const std::filesystem::path& file, DWORD access) {
    win32::Handle handle = win32::open_file(file, access);
    SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

} // namespace

std::vector<std::string> prepare_system(std::span<char*> /*words*/) {
    // Pipes carry the same bytes as on any other system.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    // Fontconfig keeps its list of the system's fonts there.
    _wputenv_s(L"XDG_CACHE_HOME", win32::wide(environment("LOCALAPPDATA") + "\\ebbing").c_str());

    // What `main` is given has been through the user's code page.
    int count = 0;
    const Owned<LPWSTR, LocalFree> wide(CommandLineToArgvW(GetCommandLineW(), &count));
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) {
        words.push_back(win32::narrow(wide.get()[i]));
    }
    return words;
}

std::optional<ProgramResult> run_program(std::vector<std::string> command) {
    const std::optional<std::filesystem::path> program = find_program(command.front());
    if (!program) {
        return std::nullopt;
    }
    const PartialFile output(temporary_folder());
    const PartialFile errors(temporary_folder());
    const win32::Handle from_nothing = stream_for_child("NUL", GENERIC_READ);
    const win32::Handle to_output = stream_for_child(output.path(), GENERIC_WRITE);
    const win32::Handle to_errors = stream_for_child(errors.path(), GENERIC_WRITE);
    const win32::Handle process = start_program(*program, {command.begin() + 1, command.end()},
                                                {.dwFlags = STARTF_USESTDHANDLES,
                                                 .hStdInput = from_nothing.get(),
                                                 .hStdOutput = to_output.get(),
                                                 .hStdError = to_errors.get()});
    if (!process) {
        win32::fail(*program, "started");
    }
    DWORD status = 1;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return ProgramResult{status == 0, load_file(output.path()), load_file(errors.path())};
}

bool start_detached(const std::vector<std::string>& arguments) {
    return start_program(program_folder() / "ebbing.com", arguments, {}) != nullptr;
}

std::string how_to_install(std::string_view project, std::string_view /*debian_package*/) {
    return "install " + std::string(project) + " for Windows, and add its folder to the PATH";
}

bool can_open_window() {
    return true;
}

void become_window_program(const std::vector<std::string>& arguments) {
    const std::filesystem::path program = program_folder() / "Ebbing.exe";
    if (!start_program(program, arguments, {})) {
        win32::fail(program, "started");
    }
    std::_Exit(0);
}

} // namespace ebbing
