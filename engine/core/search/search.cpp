#include "core/search/search.hpp"

#include "base/text.hpp"
#include "core/notes/keys.hpp"
#include "core/notes/versions.hpp"
#include "core/search/filter.hpp"
#include "core/settings.hpp"
#include "schedule/answer.hpp"
#include "store/cards.hpp"
#include "store/flags.hpp"
#include "store/log.hpp"
#include "store/tallies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory_resource>
#include <set>

namespace ebbing {
namespace {

constexpr std::size_t cards_between_reports = 256;

/// Holds a sort key: a number, or the first sixteen bytes of a text.
using Rank = std::array<std::int64_t, 2>;

Rank rank_of_text(std::string_view words) {
    std::array<std::uint64_t, 2> halves{};
    for (std::size_t i = 0; i < sizeof halves; ++i) {
        std::uint64_t& half = halves.at(i / sizeof half);
        const unsigned byte = i < words.size() ? static_cast<std::uint8_t>(words[i]) : 0U;
        half = (half << 8U) | byte;
    }
    // Dropping a bit keeps each half from turning negative as a signed number.
    return {static_cast<std::int64_t>(halves[0] >> 1U), static_cast<std::int64_t>(halves[1] >> 1U)};
}

Rank rank_of(const store::CardFacts& card, SortBy by, std::map<DeckKey, int>& deck_places) {
    switch (by) {
    case SortBy::question:
        return rank_of_text(card.words);
    case SortBy::deck:
        return {deck_places[card.deck]};
    case SortBy::due:
        return {card.due.value_or(Day::max()).time_since_epoch().count()};
    case SortBy::interval:
        return {card.interval.count()};
    case SortBy::ease:
        return {card.ease};
    case SortBy::lapses:
        return {card.lapses};
    case SortBy::added:
        break;
    }
    return {};
}

} // namespace

struct SearchIndex {
    RecordId revision{};
    std::vector<store::CardFacts> cards;
    /// Holds the cards' texts, side by side.
    std::pmr::monotonic_buffer_resource texts;

    /// Returns a copy of `words` that lasts as long as the index.
    std::string_view keep(std::string_view words) {
        char* copy = static_cast<char*>(texts.allocate(words.size(), 1));
        std::ranges::copy(words, copy);
        return {copy, words.size()};
    }
};

std::shared_ptr<const SearchIndex> index_for_search(const Collection& collection,
                                                    Progress& progress) {
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    const auto index = std::make_shared<SearchIndex>();
    index->revision = collection.revision();
    index->cards.reserve(store::count_cards(collection.database()));
    store::scan_cards(collection.database(), store::Scan::cards_and_notes,
                      [&](store::CardFacts card) {
                          progress.report(0, 1);
                          card.tags = index->keep(card.tags);
                          card.words = index->keep(card.words);
                          index->cards.push_back(card);
                      });
    return index;
}

Cards find_cards(const Collection& collection, std::string_view query, Order order,
                 Progress& progress, const SearchIndex* index) {
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    const Filter filter = filter_for(collection, query);
    std::map<DeckKey, int> deck_places;
    for (const Deck& deck : all_decks(collection)) {
        deck_places.emplace(deck.key, deck_places.size());
    }
    Cards cards;
    std::vector<std::pair<Rank, CardKey>> ranked;
    const store::Scan least =
        order.by == SortBy::question ? store::Scan::cards_and_notes : store::Scan::cards;
    std::size_t seen = 0;
    const auto consider = [&](const store::CardFacts& card) {
        if (seen % cards_between_reports == 0) {
            progress.report(0, 1);
        }
        ++seen;
        if (filter.holds(card)) {
            if (order.by == SortBy::added) {
                cards.push_back(card.key);
            } else {
                ranked.emplace_back(rank_of(card, order.by, deck_places), card.key);
            }
        }
    };
    if (index != nullptr && index->revision == collection.revision() &&
        filter.scan != store::Scan::trash) {
        std::ranges::for_each(index->cards, consider);
    } else {
        store::scan_cards(collection.database(), std::max(filter.scan, least), consider,
                          filter.needed);
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, card] : ranked) {
        cards.push_back(card);
    }
    if (order.descending) {
        std::ranges::reverse(cards);
    }
    return cards;
}

Cards find_cards(const Collection& collection, std::string_view query, Order order) {
    Progress unwatched;
    return find_cards(collection, query, order, unwatched);
}

Cards cards_named(const Collection& collection, std::string_view id) {
    const store::Database& database = collection.database();
    Cards cards;
    if (const auto note = store::find_note(database, {std::string(id)})) {
        for (const Card& card : store::cards_of(database, *note)) {
            cards.push_back(card.key);
        }
        return cards.empty() ? Cards{store::any_card_of(database, *note)} : cards;
    }
    if (const std::optional<CardId> parsed = parse_card_id(id)) {
        if (const std::optional<Card> card = store::find_card(database, *parsed)) {
            return {card->key};
        }
        const std::optional<NoteKey> note = store::find_note(database, parsed->note);
        if (note && store::cards_of(database, *note).empty()) {
            return {store::any_card_of(database, *note)};
        }
    }
    throw Error(fmt::format("there is no note or card \"{}\"", id), ErrorCode::no_such_note);
}

std::vector<ListedNote> list_notes(const Collection& collection, std::string_view query,
                                   Order order) {
    store::Database& database = collection.database();
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    std::map<DeckKey, DeckSettings> settings;
    for (const Deck& deck : all_decks(collection)) {
        settings[deck.key] = deck.settings;
    }
    std::vector<ListedNote> found;
    for (const NoteKey key : store::notes_of(database, find_cards(collection, query, order))) {
        ListedNote& listed = found.emplace_back(
            ListedNote{with_dispute(database, store::load_note(database, key).value())});
        for (const Card& card : store::cards_of(database, key)) {
            listed.cards.push_back(
                {card,
                 settings.contains(card.deck) && is_leech(card.schedule, settings.at(card.deck)),
                 store::flag_of(database, card.key)});
        }
    }
    return found;
}

std::optional<CardDetails> details_of(const Collection& collection, CardKey key) {
    const Card card = store::load_card(collection.database(), key);
    std::optional<store::StoredNote> stored = store::load_note(collection.database(), card.note);
    if (!stored) {
        return std::nullopt;
    }
    const bool deleted = stored->deleted;
    return CardDetails{card, with_dispute(collection.database(), std::move(*stored)), deleted,
                       store::flag_of(collection.database(), key)};
}

std::vector<LogEntry> history_of(const Collection& collection, CardKey card) {
    return store::history_of(collection.database(), card);
}

std::optional<Note> find_duplicate(const Collection& collection, const Note& note,
                                   Progress& progress) {
    const store::Database& database = collection.database();
    const std::string words = words_of(note);
    const std::string question = words.substr(0, words.find('\n') + 1);
    const std::optional<NoteKey> itself = store::find_note(database, note.id);
    std::optional<NoteKey> found;
    if (question.size() > 1) {
        store::scan_cards(
            database, store::Scan::cards_and_notes,
            [&](const store::CardFacts& card) {
                progress.report(0, 1);
                if (!found && card.note != itself && card.words.starts_with(question)) {
                    found = card.note;
                }
            },
            question);
    }
    return found ? std::optional(store::load_note(database, *found).value().note) : std::nullopt;
}

std::vector<std::string> all_tags(const Collection& collection) {
    std::set<std::string> tags;
    for (const std::string& list : store::tag_lists(collection.database())) {
        for (const std::string_view tag : text::words(list)) {
            tags.emplace(tag);
        }
    }
    return {tags.begin(), tags.end()};
}

} // namespace ebbing
