#include "core/notes/decks.hpp"

#include "base/text.hpp"
#include "core/notes/versions.hpp"
#include "core/settings.hpp"
#include "store/decks.hpp"
#include "store/search.hpp"
#include "store/tallies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ebbing {
namespace {

/// Returns the written name as a deck path. Throws Error if it is empty or taken. The deck `itself`
/// does not count, so that it may keep its name in another case.
std::string free_name(const Collection& collection, std::string_view written,
                      std::string_view itself = {}) {
    std::string name = deck_path(text::valid_utf8(written));
    if (name.empty()) {
        throw Error("A deck needs a name.");
    }
    for (const Deck& deck : all_decks(collection)) {
        if (deck.name != itself && text::folded(deck.name) == text::folded(name)) {
            throw Error(fmt::format("There is a deck “{}” already.", deck.name));
        }
    }
    return name;
}

std::string named_deck(const Collection& collection, std::string_view name) {
    std::string found = find_deck(collection, name);
    if (found.empty()) {
        throw Error("Name a deck.");
    }
    return found;
}

/// Moves the note's cards out of `deck`, to the deck of another of its cards. Returns false if it
/// has no card elsewhere.
bool rescue(Note& note, const std::string& deck) {
    if (!note.anki) {
        return false;
    }
    std::map<int, std::string>& others = note.anki->card_decks;
    std::erase_if(others, [&](const auto& card) {
        const auto& [ordinal, card_deck] = card;
        return is_within(card_deck, deck);
    });
    if (is_within(note.deck, deck) && !others.empty()) {
        note.deck = others.begin()->second;
        std::erase_if(others, [&](const auto& card) {
            const auto& [ordinal, card_deck] = card;
            return card_deck == note.deck;
        });
    }
    return !is_within(note.deck, deck);
}

} // namespace

std::vector<DeckSize> deck_sizes(const Collection& collection) {
    const std::vector<Deck> decks = all_decks(collection);
    std::map<DeckKey, int> totals = store::cards_per_deck(collection.database());
    std::map<std::string, int> sums;
    for (const Deck& deck : decks) {
        for (std::string name = deck.name; !name.empty(); name = parent_deck(name)) {
            sums[name] += totals[deck.key];
        }
    }
    std::vector<DeckSize> sizes;
    sizes.reserve(decks.size());
    for (const Deck& deck : decks) {
        sizes.push_back({deck.name, sums[deck.name], description_of(collection, deck.name)});
    }
    return sizes;
}

void create_deck(Collection& collection, std::string_view name) {
    collection.transact("creation of a deck", [&](const store::Change& change) {
        std::ignore = store::claim_deck(change, free_name(collection, name));
    });
}

void rename_deck(Collection& collection, std::string_view name, std::string_view new_name) {
    collection.transact("renaming of a deck", [&](const store::Change& change) {
        const std::string from = named_deck(collection, name);
        const std::string to = free_name(collection, new_name, from);
        if (to != from && is_within(to, from)) {
            throw Error("A deck cannot move inside itself.");
        }
        if (const std::string parent = parent_deck(to); !parent.empty()) {
            std::ignore = store::claim_deck(change, parent);
        }
        for (const store::DeckRecord& deck : store::load_decks(change.database)) {
            if (is_within(deck.name, from)) {
                store::set_property(change, deck.id, "name", to + deck.name.substr(from.size()));
            }
        }
    });
}

int delete_deck(Collection& collection, std::string_view name, Progress& progress) {
    int deleted = 0;
    collection.transact("deletion of a deck", [&](const store::Change& change) {
        const std::string root = named_deck(collection, name);
        std::map<DeckKey, std::string> doomed;
        for (const store::DeckRecord& deck : store::load_decks(change.database)) {
            if (is_within(deck.name, root)) {
                doomed[deck.key] = deck.id;
            }
        }
        std::set<NoteKey> notes;
        store::scan_cards(change.database, store::Scan::cards, [&](const store::CardFacts& card) {
            if (doomed.contains(card.deck)) {
                notes.insert(card.note);
            }
        });
        std::size_t done = 0;
        for (const NoteKey key : notes) {
            progress.report(done, notes.size());
            ++done;
            const store::StoredNote old = store::load_note(change.database, key).value();
            Note note = old.note;
            const bool stays = rescue(note, root);
            if (stays) {
                replace_note(change, old, note);
            } else {
                replace_note(change, old, old.note, /*deleted=*/true);
                ++deleted;
            }
        }
        for (const auto& [key, id] : doomed) {
            store::set_property(change, id, store::deleted_deck, "yes");
        }
    });
    return deleted;
}

std::string move_deck(Collection& collection, std::string_view name, std::string_view parent) {
    const std::string from = named_deck(collection, name);
    std::string to = deck_path(find_deck(collection, parent), deck_levels(from).back());
    rename_deck(collection, from, to);
    return to;
}

std::string description_of(const Collection& collection, std::string_view name) {
    return store::properties_of_deck(collection.database(),
                                     name)[std::string(store::deck_description)];
}

void describe_deck(Collection& collection, std::string_view name, std::string_view description) {
    const std::string words(text::trim(text::valid_utf8(description)));
    collection.transact("description of a deck", [&](const store::Change& change) {
        const DeckKey deck = store::claim_deck(change, named_deck(collection, name));
        store::set_property(change, store::deck_id(change.database, deck), store::deck_description,
                            words.empty() ? std::nullopt : std::optional(words));
    });
}

} // namespace ebbing
