#include "core/study/more.hpp"

#include "core/exams/exams.hpp"
#include "core/search/search.hpp"
#include "core/search/word_space.hpp"
#include "store/cards.hpp"
#include "store/search.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace ebbing {

std::vector<StudyOffer> study_offers(const Collection& collection) {
    constexpr std::size_t most_cards = 20;
    std::vector<StudyOffer> offers;
    const auto offer = [&](StudyOffer::Kind kind, std::string label, const Cards& all) {
        const auto can_be_asked = [&](CardKey card) {
            return store::can_be_asked(collection.database(), card);
        };
        Cards cards;
        std::ranges::copy(all | std::views::filter(can_be_asked) | std::views::take(most_cards),
                          std::back_inserter(cards));
        if (!cards.empty()) {
            offers.push_back({kind, std::move(label), std::move(cards)});
        }
    };
    if (std::optional<WeakDomain> weakest = weakest_domain(collection)) {
        offer(StudyOffer::Kind::weak, "Weakest: " + weakest->name, weakest->cards);
    }
    offer(StudyOffer::Kind::mistakes, "This week's mistakes", find_cards(collection, "rated:7:1"));
    Cards unseen = find_cards(collection, "is:unseen -is:buried");
    const Cards reserved = reserved_questions(collection);
    std::erase_if(unseen, [&](CardKey card) { return std::ranges::binary_search(reserved, card); });
    offer(StudyOffer::Kind::unseen, "Unseen cards", unseen);
    return offers;
}

Cards related_cards(const Collection& collection, CardKey card) {
    constexpr std::size_t most_related = 3;
    constexpr float least_likeness = 0.12F;
    const NoteKey own = store::load_card(collection.database(), card).note;
    Cards cards;
    std::vector<std::string> texts{""};
    std::optional<NoteKey> last;
    store::scan_cards(
        collection.database(), store::Scan::cards_and_notes, [&](const store::CardFacts& facts) {
            const bool is_spoilt = facts.kind == NoteKind::choice && facts.phase == Phase::unseen;
            if (facts.note == own) {
                texts.front() = facts.words;
            } else if (std::exchange(last, facts.note) != facts.note && !is_spoilt &&
                       !facts.suspended && !facts.has_problem) {
                cards.push_back(facts.key);
                texts.emplace_back(facts.words);
            }
        });
    const WordSpace space(texts);
    Centre centre(space);
    centre.add(space[0]);
    std::vector<std::pair<float, CardKey>> ranked;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (const float likeness = centre.likeness(space[i + 1]); likeness >= least_likeness) {
            ranked.emplace_back(likeness, cards[i]);
        }
    }
    std::ranges::sort(ranked, std::greater());
    Cards related;
    std::ranges::copy(ranked | std::views::take(most_related) | std::views::values,
                      std::back_inserter(related));
    return related;
}

} // namespace ebbing
