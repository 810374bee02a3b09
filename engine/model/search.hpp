#pragma once

#include "model/card.hpp"
#include "model/note.hpp"

namespace ebbing {

enum class SortBy { added, question, deck, due, interval, ease, lapses };

constexpr auto names_of(SortBy /*tag*/) {
    return std::to_array<std::string_view>(
        {"added", "question", "deck", "due", "interval", "ease", "lapses"});
}

struct Order {
    SortBy by = SortBy::added;
    bool descending = false;
};

using Cards = std::vector<CardKey>;

/// Keeps all that a search reads in memory, for searching at every keystroke. Threads may share it.
struct SearchIndex;

struct ListedCard {
    Card card;
    bool leech = false;
    Flag flag{};
};

struct ListedNote {
    Note note;
    std::vector<ListedCard> cards;
};

struct CardDetails {
    Card card;
    Note note;
    bool deleted = false;
    Flag flag{};
};

struct SavedSearch {
    std::string name;
    std::string query;
};

/// Returns a search term that matches exactly `value`, after a `prefix` such as `deck:`.
[[nodiscard]] std::string quoted_term(std::string_view prefix, std::string_view value);

} // namespace ebbing
