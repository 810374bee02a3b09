#include "core/exams/blueprints.hpp"

#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "core/places.hpp"
#include "core/search/filter.hpp"
#include "core/search/query.hpp"
#include "import/source/decode.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

/// Maps each blueprint's name to its file. Where two folders have the same name, the first wins.
std::map<std::string, std::filesystem::path>
blueprints_in(std::initializer_list<std::filesystem::path> folders) {
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& folder : folders) {
        std::error_code ignored;
        for (const auto& entry :
             std::filesystem::directory_iterator(folder / "blueprints", ignored)) {
            if (entry.path().extension() == ".txt") {
                files.emplace(text::folded(text::valid_utf8(path_text(entry.path().stem()))),
                              entry.path());
            }
        }
    }
    return files;
}

void require_no_domain_term(const Query& query) {
    if (text::folded(query.term).starts_with("domain:")) {
        throw Error("a domain cannot be found by “domain:”, which depends on it");
    }
    std::ranges::for_each(query.parts, require_no_domain_term);
}

std::map<std::string, std::filesystem::path> blueprint_files(const Collection& collection) {
    return blueprints_in({collection.folder(), program_folder()});
}

} // namespace

std::vector<std::string> blueprint_names(const Collection& collection) {
    std::vector<std::string> names;
    for (const auto& [name, file] : blueprint_files(collection)) {
        names.push_back(name);
    }
    return names;
}

std::string load_blueprint(const Collection& collection, const std::string& name) {
    const auto files = blueprint_files(collection);
    const auto named = files.find(text::folded(text::valid_utf8(name)));
    if (std::error_code ignored;
        named == files.end() && !std::filesystem::exists(to_path(name), ignored)) {
        throw Error(fmt::format("there is no blueprint \"{}\"; give a file, or one of: {}", name,
                                text::join(blueprint_names(collection), ", ")));
    }
    const std::filesystem::path file = named != files.end() ? named->second : to_path(name);
    const std::string bytes = load_file(file, limits::megabyte);
    std::string place;
    try {
        for (const importing::Blueprint::Domain& domain :
             importing::read_blueprint(bytes).domains) {
            place = fmt::format("in the domain “{}”, ", domain.name);
            // Compiling the query throws Error if it is malformed.
            require_no_domain_term(parse_query(domain.query));
            std::ignore = filter_for(collection, domain.query);
        }
    } catch (const Error& error) {
        const bool may_be_guide = text::contains(bytes, "%") && !text::contains(bytes, "|");
        throw Error(fmt::format(
            "{}: {}{}{}", path_text(file), place, error.what(),
            may_be_guide ? ". If it is an exam's guide, make a blueprint of it first" : ""));
    }
    return importing::decode(bytes);
}

importing::Blueprint add_blueprint(const Collection& collection, std::string_view name,
                                   std::string_view guide) {
    const std::string title = text::one_line(text::valid_utf8(name));
    if (text::letters(title).empty() || title.starts_with('.') ||
        portable_name(title + ".txt") != title + ".txt") {
        throw Error("a blueprint's name needs a letter or a digit, and must do as a file's name");
    }
    if (blueprint_files(collection).contains(text::folded(title))) {
        throw Error(fmt::format("there is a blueprint \"{}\" already", title));
    }
    const std::string source = importing::blueprint_from_guide(guide, title);
    std::filesystem::create_directories(collection.folder() / "blueprints");
    save_file(collection.folder() / "blueprints" / to_path(title + ".txt"), source);
    return importing::read_blueprint(source);
}

std::string within_known_exams() {
    std::string query;
    for (const auto& [name, file] : blueprints_in({program_folder()})) {
        const std::string source = load_file(file, limits::megabyte);
        for (const importing::Blueprint::Domain& domain :
             importing::read_blueprint(source).domains) {
            text::append(query, " or ", within_deck("", domain.query));
        }
    }
    return query;
}

std::string within_deck(std::string_view deck, std::string_view query) {
    std::string search;
    if (!deck.empty()) {
        search = quoted_term("deck:", deck);
    }
    if (!query.empty()) {
        search += fmt::format(" ({})", query);
    }
    return search;
}

} // namespace ebbing
