#include "core/notes/decks.hpp"
#include "api/app.hpp"
#include "core/imports/starters.hpp"
#include "core/notes/export.hpp"
#include "core/settings.hpp"

namespace ebbing {

std::vector<DeckSize> App::decks() {
    return deck_sizes(collection());
}

std::vector<std::string> App::deck_names() {
    std::vector<std::string> names;
    for (Deck& deck : all_decks(collection())) {
        names.push_back(std::move(deck.name));
    }
    return names;
}

std::string App::find_deck(std::string_view name) {
    return ebbing::find_deck(collection(), name);
}

void App::create_deck(std::string_view name) {
    ebbing::create_deck(collection_on_disk(), name);
}

void App::rename_deck(std::string_view name, std::string_view new_name) {
    ebbing::rename_deck(collection(), name, new_name);
}

std::string App::move_deck(std::string_view name, std::string_view parent) {
    return ebbing::move_deck(collection(), name, parent);
}

std::string App::description_of(std::string_view deck) {
    return deck.empty() ? "" : ebbing::description_of(collection(), deck);
}

void App::describe_deck(std::string_view name, std::string_view description) {
    ebbing::describe_deck(collection(), name, description);
}

int App::delete_deck(std::string_view name, Progress& progress) {
    return ebbing::delete_deck(collection(), name, progress);
}

std::vector<Starter> App::starters() {
    return list_starters(collection());
}

std::vector<Starter> App::find_starters(const std::vector<std::string>& words) {
    return ebbing::find_starters(starters(), words);
}

ImportReport App::add_starters(const std::vector<Starter>& chosen) {
    return ebbing::add_starters(collection_on_disk(), chosen);
}

bool App::has_outdated_starters() {
    return ebbing::has_outdated_starters(collection());
}

bool App::is_in_the_way(const std::filesystem::path& file) {
    return ebbing::is_in_the_way(collection(), file);
}

Written App::export_notes(const ExportRequest& request, Progress& progress) {
    return ebbing::export_notes(collection(), request, progress);
}

} // namespace ebbing
