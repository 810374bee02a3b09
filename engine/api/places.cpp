#include "api/places.hpp"

#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "core/collection.hpp"
#include "core/places.hpp"
#include "platform/files.hpp"
#include "sync/pack.hpp"

namespace ebbing {

std::vector<std::string> prepare_process(std::span<char*> words) {
    std::vector<std::string> arguments = prepare_system(words);
    keep_to_portable_folder();
    return arguments;
}

std::filesystem::path collection_folder(const std::filesystem::path& chosen) {
    return data_folder(chosen);
}

std::filesystem::path assets_folder() {
    return program_folder();
}

bool has_starter_decks() {
    return !starter_decks().empty();
}

std::filesystem::path typed_path(std::string_view typed) {
    typed = text::trim(typed);
    if (typed.empty()) {
        throw Error("Type a path.");
    }
    const std::filesystem::path home = home_folder();
    if (!home.empty() && text::consume(typed, "~/")) {
        return home / to_path(typed);
    }
    return std::filesystem::absolute(to_path(typed));
}

bool is_collection_file(const std::filesystem::path& file) {
    return file.extension() == to_path(Collection::file_name).extension() || is_pack(file);
}

void save_picture(const std::filesystem::path& file, std::string_view png) {
    save_result(file, png, "\x89PNG");
}

bool has_display() {
    return can_open_window();
}

void become_window(const std::filesystem::path& folder) {
    try {
        become_window_program({"--data", path_text(folder)});
    } catch (const Error& error) {
        throw Error(error.what(), ErrorCode::no_window);
    }
}

std::string read_named_file(const std::filesystem::path& file) {
    return load_file(file, limits::megabyte);
}

} // namespace ebbing
