#include "core/search/search.hpp"
#include "api/app.hpp"
#include "core/search/saved.hpp"

namespace ebbing {

Cards App::find_cards(std::string_view query) {
    return ebbing::find_cards(collection(), query);
}

Cards App::find_cards(std::string_view query, Order order, const SearchIndex* index,
                      Progress& progress) {
    return ebbing::find_cards(collection(), query, order, progress, index);
}

std::shared_ptr<const SearchIndex> App::index_for_search(Progress& progress) {
    return ebbing::index_for_search(collection(), progress);
}

Cards App::find_in_trash(const std::string& query) {
    // The star matches every card, and keeps the brackets from being empty.
    return find_cards("is:deleted (" + query + " *)");
}

Cards App::cards_named(std::string_view id) {
    return ebbing::cards_named(collection(), id);
}

std::vector<ListedNote> App::list_notes(std::string_view query, Order order) {
    return ebbing::list_notes(collection(), query, order);
}

std::optional<CardDetails> App::details_of(CardKey card) {
    return ebbing::details_of(collection(), card);
}

std::vector<LogEntry> App::history_of(CardKey card) {
    return ebbing::history_of(collection(), card);
}

std::optional<Note> App::find_duplicate(const Note& note, Progress& progress) {
    return ebbing::find_duplicate(collection(), note, progress);
}

std::vector<std::string> App::tags() {
    return all_tags(collection());
}

std::vector<SavedSearch> App::saved_searches() {
    return ebbing::saved_searches(collection());
}

void App::save_search(const SavedSearch& search) {
    ebbing::save_search(collection_on_disk(), search);
}

void App::delete_search(std::string_view name) {
    ebbing::delete_search(collection(), name);
}

} // namespace ebbing
