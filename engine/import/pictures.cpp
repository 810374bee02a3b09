#include "import/pictures.hpp"

#include "base/error.hpp"
#include "base/escapes.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/media.hpp"
#include "content/media_names.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {
namespace {

namespace fs = std::filesystem;

/// Returns a picture's bytes. Throws Error, with the reason, if the picture is out of reach.
std::string load_picture(std::string_view target, const Reach& reach) {
    if (const auto found = reach.embedded.find(target); found != reach.embedded.end()) {
        return found->second;
    }
    if (std::optional<std::string> bytes = inline_bytes(target)) {
        return std::move(*bytes);
    }
    if (text::contains(target, "//")) {
        throw Error("is on the web, and Ebbing fetches nothing");
    }
    fs::path path = reach.subfolder / to_path(text::percent_decoded(target));
    std::error_code unknown;
    if (reach.vault != nullptr && !fs::exists(reach.folder / path, unknown) &&
        reach.vault->attachments.count(path.filename()) == 1) {
        path = reach.vault->attachments.find(path.filename())->second;
    }
    return load_within(reach.folder, path, limits::media);
}

} // namespace

std::string load_within(const fs::path& folder, const fs::path& target, std::size_t limit) {
    // On Windows that names another computer, which a mere look would call.
    if (target.generic_u8string().starts_with(u8"//")) {
        throw Error("is outside the file's folder");
    }
    std::error_code failure;
    const fs::path root = fs::canonical(folder, failure);
    const fs::path file = failure ? "" : fs::canonical(root / target, failure);
    if (failure || !fs::is_regular_file(file, failure)) {
        throw Error("was not found");
    }
    // There is no way from one drive to another.
    if (const fs::path way = file.lexically_relative(root); way.empty() || *way.begin() == "..") {
        throw Error("is outside the file's folder");
    }
    try {
        return load_file(file, limit);
    } catch (const Error&) {
        throw Error("is unreadable or too large");
    }
}

void gather_pictures(Note& note, const Reach& reach, Media& media) {
    constexpr std::size_t longest_quoted_name = 60;
    std::optional<Problem> missing;
    rename_pictures(note, [&](std::string_view target) {
        try {
            std::string bytes = load_picture(target, reach);
            if (media_kind(bytes).empty()) {
                throw Error("is in a format that Ebbing cannot show or play");
            }
            std::string name = media_name(bytes);
            media.try_emplace(name, std::move(bytes));
            return name;
        } catch (const Error& why) {
            missing = {ProblemCode::missing_picture,
                       fmt::format("The {} “{}” {}.", is_sound(target) ? "sound" : "picture",
                                   text::shorten(target, longest_quoted_name), why.what())};
            return text::replace_all(target, " ", "%20");
        }
    });
    if (missing && !has_problem(note, missing->code)) {
        note.problems.push_back(*missing);
    }
}

std::string with_gathered_pictures(std::string markdown, const Reach& reach, Media& media) {
    Note holder{.front = std::move(markdown)};
    gather_pictures(holder, reach, media);
    return std::move(holder.front);
}

} // namespace ebbing::importing
