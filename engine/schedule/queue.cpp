#include "schedule/queue.hpp"

#include "base/random.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace ebbing {
namespace {

/// Counts how many cards each deck in the studied subtree may still show today.
class Allowance {
public:
    enum Kind { reviews, unseen };

    Allowance(const std::vector<Deck>& decks, std::string_view root) {
        std::map<std::string_view, Node*> by_name;
        for (const Deck& deck : decks) {
            if (is_within(deck.name, root)) {
                const int cap =
                    deck.settings.reviews_per_day.value_or(std::numeric_limits<int>::max());
                Node& node = nodes_[deck.key];
                node = {.deck = &deck, .left = {cap, deck.settings.new_per_day}};
                by_name[deck.name] = &node;
            }
        }
        for (const auto& [name, node] : by_name) {
            const auto parent = by_name.find(parent_deck(name));
            node->parent = parent == by_name.end() ? nullptr : parent->second;
        }
    }

    /// Returns the deck, or null if it is outside the subtree.
    [[nodiscard]] const Deck* find(DeckKey key) const {
        const auto found = nodes_.find(key);
        return found == nodes_.end() ? nullptr : found->second.deck;
    }

    [[nodiscard]] bool has_room(DeckKey key, Kind kind) const {
        for (const Node* node = &nodes_.at(key); node != nullptr; node = node->parent) {
            if (node->left.at(kind) <= 0) {
                return false;
            }
        }
        return true;
    }

    void spend(DeckKey key, Kind kind) {
        for (Node* node = &nodes_.at(key); node != nullptr; node = node->parent) {
            --node->left.at(kind);
        }
    }

private:
    struct Node {
        const Deck* deck = nullptr;
        std::array<int, 2> left{};
        Node* parent = nullptr;
    };
    std::unordered_map<DeckKey, Node> nodes_;
};

/// Returns the candidates that the limits and the sibling rule let through, and charges them to
/// `allowance`. A planned card is exempt from both. `notes_shown` maps each note to a card of it
/// that has been answered or queued today.
std::deque<CardKey> admit(const std::vector<Candidate>& candidates, Allowance::Kind kind,
                          Allowance& allowance, std::unordered_map<NoteKey, CardKey>& notes_shown) {
    std::deque<CardKey> cards;
    for (const Candidate& candidate : candidates) {
        const Deck* deck = allowance.find(candidate.deck);
        if (deck != nullptr && candidate.is_planned) {
            cards.push_back(candidate.card);
            continue;
        }
        if (deck == nullptr || !allowance.has_room(candidate.deck, kind)) {
            continue;
        }
        // A card that was made due again is no sibling of itself.
        const auto [shown, is_new] = notes_shown.emplace(candidate.note, candidate.card);
        const bool follows_sibling = !is_new && shown->second != candidate.card;
        if (!follows_sibling || !deck->settings.separate_siblings) {
            allowance.spend(candidate.deck, kind);
            cards.push_back(candidate.card);
        }
    }
    return cards;
}

bool are_unseen_next(const Queue& queue) {
    return queue.reviews.empty() || queue.leading > 0;
}

} // namespace

Queue build_queue(const DayFacts& facts, std::string_view deck) {
    Allowance allowance(facts.decks, deck);
    std::unordered_map<NoteKey, CardKey> notes_shown;
    std::unordered_set<CardKey> repeating;
    Queue queue;
    notes_shown.reserve(facts.due.size() + facts.unseen.size());
    for (auto answer = facts.answers.rbegin(); answer != facts.answers.rend(); ++answer) {
        if (allowance.find(answer->deck) == nullptr) {
            continue;
        }
        notes_shown.emplace(answer->note, answer->card);
        if (answer->kind == EntryKind::review) {
            allowance.spend(answer->deck, answer->was_new ? Allowance::unseen : Allowance::reviews);
        }
        if (answer->awaits_repeat && !repeating.contains(answer->card)) {
            repeating.insert(answer->card);
            queue.repeats.push_back(
                {answer->card,
                 answer->time + allowance.find(answer->deck)->settings.repeat_wait()});
        }
    }
    std::ranges::reverse(queue.repeats);
    queue.reviews = admit(facts.due, Allowance::reviews, allowance, notes_shown);
    queue.unseen = admit(facts.unseen, Allowance::unseen, allowance, notes_shown);
    for (const std::vector<Candidate>* cards : {&facts.due, &facts.unseen}) {
        for (const Candidate& card : *cards) {
            if (card.is_planned && allowance.find(card.deck) != nullptr) {
                ++queue.planned;
                queue.leading += card.leads ? 1 : 0;
            }
        }
    }
    return queue;
}

bool take_answered(Queue& queue, CardKey card, std::optional<Instant> ready) {
    std::deque<CardKey>& cards = are_unseen_next(queue) ? queue.unseen : queue.reviews;
    if (!queue.repeats.empty() && queue.repeats.front().card == card) {
        queue.repeats.erase(queue.repeats.begin());
    } else if (!cards.empty() && cards.front() == card) {
        cards.pop_front();
        if (queue.leading > 0) {
            --queue.leading;
        }
    } else {
        return false;
    }
    if (ready) {
        queue.repeats.push_back({card, *ready});
    }
    return true;
}

std::optional<CardKey> first_card(const Queue& queue, Instant now) {
    const bool has_others = !queue.reviews.empty() || !queue.unseen.empty();
    for (const Repeat& repeat : queue.repeats) {
        if (!has_others || repeat.ready <= now) {
            return repeat.card;
        }
    }
    if (!has_others) {
        return std::nullopt;
    }
    return are_unseen_next(queue) ? queue.unseen.front() : queue.reviews.front();
}

std::uint64_t place_among_new(NoteKey note, bool is_shuffled) {
    const auto number = static_cast<std::uint64_t>(note);
    return is_shuffled ? Random(number).next() : number;
}

std::unordered_set<DeckKey> shuffled_decks(const std::vector<Deck>& decks) {
    std::unordered_set<DeckKey> shuffled;
    for (const Deck& deck : decks) {
        if (deck.settings.shuffles_new) {
            shuffled.insert(deck.key);
        }
    }
    return shuffled;
}

void sort_new_cards(std::vector<Candidate>& cards, const std::vector<Deck>& decks) {
    const std::unordered_set<DeckKey> shuffled = shuffled_decks(decks);
    std::ranges::stable_sort(cards, {}, [&](const Candidate& card) {
        return place_among_new(card.note, shuffled.contains(card.deck));
    });
}

} // namespace ebbing
