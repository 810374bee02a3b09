#pragma once

#include <filesystem>

namespace ebbing {

/// The folder that holds the running program, its fonts and its starter decks.
[[nodiscard]] std::filesystem::path program_folder();

} // namespace ebbing
