#include "schedule/queue.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace ebbing {
namespace {

/// What each deck in the studied subtree may still show today.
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

    /// Null for a deck outside the subtree.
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
        if (notes_shown.emplace(candidate.note, candidate.card).first->second == candidate.card ||
            !deck->settings.separate_siblings) {
            allowance.spend(candidate.deck, kind);
            cards.push_back(candidate.card);
        }
    }
    return cards;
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
        if (answer->awaits_repeat && repeating.insert(answer->card).second) {
            queue.repeats.push_back({answer->card, answer->time});
        }
    }
    std::ranges::reverse(queue.repeats);
    queue.reviews = admit(facts.due, Allowance::reviews, allowance, notes_shown);
    queue.unseen = admit(facts.unseen, Allowance::unseen, allowance, notes_shown);
    queue.unseen_lead =
        !queue.unseen.empty() &&
        std::ranges::find(facts.unseen, queue.unseen.front(), &Candidate::card)->leads;
    return queue;
}

bool take_answered(Queue& queue, CardKey card, Instant time, bool awaits_repeat) {
    std::deque<CardKey>& cards = queue.reviews.empty() ? queue.unseen : queue.reviews;
    if (!queue.repeats.empty() && queue.repeats.front().card == card) {
        queue.repeats.erase(queue.repeats.begin());
    } else if (!cards.empty() && cards.front() == card) {
        cards.pop_front();
    } else {
        return false;
    }
    queue.repeats.insert(queue.repeats.end(), awaits_repeat ? 1 : 0, {card, time});
    return true;
}

std::optional<CardKey> first_card(const Queue& queue, Instant now) {
    const bool others = !queue.reviews.empty() || !queue.unseen.empty();
    if (!queue.repeats.empty() &&
        (!others || now - queue.repeats.front().answered >= repeat_wait)) {
        return queue.repeats.front().card;
    }
    if (!others) {
        return std::nullopt;
    }
    return queue.reviews.empty() || queue.unseen_lead ? queue.unseen.front()
                                                      : queue.reviews.front();
}

} // namespace ebbing
