#include "base/error.hpp"
#include "platform/platform.hpp"

namespace ebbing {

// The page fills the first folder, and keeps the collection's file in the second on disk.

std::filesystem::path program_folder() {
    return "/program";
}

std::filesystem::path user_data_folder() {
    return "/data";
}

std::optional<ProgramResult> run_program(std::vector<std::string> /*command*/) {
    return std::nullopt;
}

bool start_detached(const std::vector<std::string>& /*arguments*/) {
    return false;
}

bool can_open_window() {
    return false;
}

void become_window_program(const std::vector<std::string>& /*arguments*/) {
    throw Error("a browser cannot start a program");
}

bool keeps_other_files() {
    return false;
}

} // namespace ebbing
