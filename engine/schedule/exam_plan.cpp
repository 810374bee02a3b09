#include "schedule/exam_plan.hpp"

#include "base/random.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <unordered_set>

namespace ebbing::plan {
namespace {

/// A card is known at first sight with this chance.
constexpr double first_chance = 0.6;
/// A miss is followed by this many repeats, each after a wait of `repeat_gap`.
constexpr double repeats = (new_card_cost - 1) / (1 - first_chance);
constexpr std::chrono::minutes repeat_gap{10};
/// New cards come at a pace that would leave this long for reviews alone.
constexpr double closing_days = 7;

Instant exam_time(const Horizon& horizon) {
    return horizon.now + Days{std::ssize(horizon.budgets)};
}

/// Returns the item's memory after an answer now. A miss is followed by a repeat that passes.
fsrs::Trace studied(const fsrs::Model& model, const Item& item, Instant now, bool known) {
    const fsrs::Trace trace = model.after(item.trace, now, known ? Grade::good : Grade::again);
    return known ? trace : model.after(trace, now + repeat_gap, Grade::good);
}

double chance_now(const fsrs::Model& model, const Item& item, Instant now) {
    return item.trace ? model.recall_at(item.trace, now) : first_chance;
}

/// Says what studying one item today would cost, in answers, and what it would gain.
struct Offer {
    std::size_t index = 0;
    double cost = 0;
    /// Gives the weighted recall that is gained on the exam's date for each answer spent.
    double gain = 0;
};

Offer offer_of(const fsrs::Model& model, const Item& item, std::size_t index,
               const Horizon& horizon) {
    const Instant exam = exam_time(horizon);
    const double chance = chance_now(model, item, horizon.now);
    const double with =
        chance * model.recall_at(studied(model, item, horizon.now, true), exam) +
        (1 - chance) * model.recall_at(studied(model, item, horizon.now, false), exam);
    const double cost = 1 + (1 - chance) * repeats;
    return {index, cost, item.weight * (with - model.recall_at(item.trace, exam)) / cost};
}

/// Puts new cards in an order that takes from every group at once, each at a pace in proportion to
/// its weight in all. `lead` is how far into its first step a group starts.
template <typename GroupOf>
void interleave(std::vector<Offer>& unmet, std::span<const Item> items, const GroupOf& group_of,
                double lead) {
    struct Group {
        double share = 0;
        int met = 0;
    };
    std::map<decltype(group_of(items[0])), Group> groups;
    for (const Item& item : items) {
        Group& group = groups[group_of(item)];
        group.share += item.weight;
        group.met += item.trace ? 1 : 0;
    }
    std::vector<double> turns(items.size());
    for (const Offer& offer : unmet) {
        Group& group = groups[group_of(items[offer.index])];
        if (group.share > 0) {
            turns[offer.index] = (group.met + lead) / group.share;
            ++group.met;
        } else {
            turns[offer.index] = HUGE_VAL;
        }
    }
    std::ranges::stable_sort(unmet, {}, [&](const Offer& offer) { return turns[offer.index]; });
}

/// Returns an offer for each item that is not resting, in the order in which today should take
/// them.
std::vector<Offer> ranked_offers(const fsrs::Model& model, std::span<const Item> items,
                                 const Horizon& horizon) {
    std::vector<Offer> reviews;
    std::vector<Offer> fresh;
    double unmet = 0;
    const int reserve = room_in_reserve(horizon);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        // Reserved questions count in the pace, so that the others are met sooner and make room.
        if (!item.trace && !item.is_optional) {
            ++unmet;
        }
        if (!item.is_resting && !is_reserved(item, reserve)) {
            std::vector<Offer>& list = item.trace ? reviews : fresh;
            list.push_back(offer_of(model, item, i, horizon));
        }
    }
    // Each domain's decks take turns, and then the domains do.
    interleave(
        fresh, items, [](const Item& item) { return std::pair(item.domain, item.card.deck); }, 0);
    interleave(fresh, items, [](const Item& item) { return item.domain; }, 0.5);
    std::ranges::stable_partition(fresh,
                                  [&](const Offer& offer) { return items[offer.index].is_own; });
    const auto optional_offers = std::ranges::stable_partition(
        fresh, [&](const Offer& offer) { return !items[offer.index].is_optional; });
    const std::ptrdiff_t needed = optional_offers.begin() - fresh.begin();
    std::ranges::stable_sort(reviews, std::greater{}, &Offer::gain);
    const auto days = static_cast<double>(horizon.budgets.size());
    const double days_to_meet = std::max({1.0, days - closing_days, days / 2});
    const double new_per_day = std::ceil((unmet + horizon.met_today) / days_to_meet);
    const auto owed = static_cast<std::ptrdiff_t>(new_per_day - horizon.met_today);
    // Further new cards wait behind the reviews. Meeting them all first would suit the model as
    // well, but it would be the undoing of a learner who forgets faster than the model thinks.
    const auto later = fresh.begin() + std::clamp<std::ptrdiff_t>(owed, 0, needed);
    std::vector<Offer> offers(fresh.begin(), later);
    offers.insert(offers.end(), reviews.begin(), reviews.end());
    offers.insert(offers.end(), later, fresh.end());
    return offers;
}

} // namespace

int room_in_reserve(const Horizon& horizon) {
    // Released questions may take this share of each later day. The eve is left for reviews.
    constexpr double share_of_day = 0.4;
    if (horizon.budgets.size() <= 2) {
        return 0;
    }
    const int answers = std::reduce(horizon.budgets.begin() + 1, horizon.budgets.end() - 1);
    return static_cast<int>(answers * share_of_day / new_card_cost);
}

std::vector<std::size_t> choose(const fsrs::Model& model, std::span<const Item> items,
                                const Horizon& horizon) {
    const std::vector<Offer> offers = ranked_offers(model, items, horizon);
    double room = horizon.budgets.front();
    std::vector<std::size_t> chosen;
    std::unordered_set<NoteKey> notes;
    const bool is_last_day = horizon.budgets.size() == 1;
    for (const Offer& offer : offers) {
        const bool is_worth_taking = room > 0 && offer.gain > 0;
        if (!is_worth_taking) {
            break;
        }
        // Siblings give each other away, but on the last day it is that or nothing.
        const bool is_first_of_note = notes.insert(items[offer.index].card.note).second;
        if (is_first_of_note || is_last_day) {
            chosen.push_back(offer.index);
            room -= offer.cost;
        }
    }
    return chosen;
}

std::vector<double> project(const fsrs::Model& model, std::vector<Item> items, Horizon horizon,
                            Progress& progress) {
    const Instant exam = exam_time(horizon);
    Random random(1);
    constexpr int draw_range = 1'000'000;
    const std::size_t days = horizon.budgets.size();
    while (!horizon.budgets.empty()) {
        progress.report(days - horizon.budgets.size(), days);
        for (const std::size_t index : choose(model, items, horizon)) {
            const auto draw = static_cast<double>(random.below(draw_range));
            const bool known = draw < draw_range * chance_now(model, items[index], horizon.now);
            items[index].trace = studied(model, items[index], horizon.now, known);
        }
        for (Item& item : items) {
            item.is_resting = false;
        }
        horizon.met_today = 0;
        horizon.budgets.erase(horizon.budgets.begin());
        horizon.now += Days{1};
    }
    std::vector<double> chances(items.size());
    std::ranges::transform(items, chances.begin(),
                           [&](const Item& item) { return model.recall_at(item.trace, exam); });
    return chances;
}

} // namespace ebbing::plan
