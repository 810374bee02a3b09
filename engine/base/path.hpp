#pragma once

#include "base/unicode.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace ebbing {

// Ebbing's text is UTF-8, while a path may hold wide characters. These two convert between them.

[[nodiscard]] inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

[[nodiscard]] inline std::filesystem::path to_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

/// Returns a file name that every system allows and that names no other folder. A name that is so
/// already stays as it is.
[[nodiscard]] std::string portable_name(std::string name);

/// Returns the extension in lower case, without its dot.
[[nodiscard]] inline std::string extension_of(const std::filesystem::path& file) {
    return text::letters(path_text(file.extension()));
}

} // namespace ebbing
