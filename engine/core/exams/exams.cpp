#include "core/exams/exams.hpp"

#include "base/text.hpp"
#include "core/exams/syllabus.hpp"
#include "core/settings.hpp"
#include "core/study/today.hpp"
#include "schedule/exam_plan.hpp"
#include "store/cards.hpp"
#include "store/decks.hpp"
#include "store/log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ebbing {

namespace {

constexpr int usual_minutes = 30;
constexpr Days furthest_exam{3 * 365};

/// Returns the id that a deck's properties are stored under, or else the whole collection's id.
std::string owner_of(const Collection& collection, std::string_view deck) {
    const std::vector<store::DeckRecord> decks = store::load_decks(collection.database());
    const auto found = std::ranges::find(decks, deck, &store::DeckRecord::name);
    return found == decks.end() ? std::string(store::whole_collection) : found->id;
}

int answers_in(const Collection& collection, int minutes) {
    return std::max(1, static_cast<int>(std::chrono::minutes{minutes} / answer_pace(collection)));
}

int daily_answers(const Collection& collection, const Exam& exam) {
    return exam.answers_per_day
               ? *exam.answers_per_day
               : answers_in(collection, exam.minutes_per_day.value_or(usual_minutes));
}

/// Returns an exam's syllabus as it stands today.
Syllabus syllabus_of(const Collection& collection, const Exam& exam) {
    return {collection,
            exam,
            coming_exams(collection),
            {.decks = all_decks(collection),
             .answers = store::answers_on(collection.database(), collection.today())}};
}

/// Reads an exam as `set_exam` stores it. The first line is "DATE ANSWERS MINUTES PLANNED_ON", with
/// 0 for unset, and the blueprint follows it.
std::optional<Exam> exam_from_text(const std::string& deck, std::string_view kept) {
    const std::size_t line_end = kept.find('\n');
    const auto words = text::words(kept.substr(0, line_end));
    const std::optional<Day> date = words.size() < 3 ? std::nullopt : parse_day(words[0]);
    if (!date) {
        return std::nullopt;
    }
    const auto positive = [](std::string_view word) {
        const std::optional<int> number = text::to_int(word);
        return number > 0 ? number : std::nullopt;
    };
    return Exam{deck,
                *date,
                positive(words[1]),
                positive(words[2]),
                std::string(kept.substr(line_end + 1)),
                words.size() > 3 ? parse_day(words[3]) : std::nullopt};
}

/// Adds how much of each group will be recalled, and what the plan will not reach.
void add_recall(Outlook& outlook, const Syllabus& syllabus, const plan::Horizon& horizon,
                const std::vector<double>& expected, const std::vector<double>& with_more) {
    using Kind = Syllabus::Group::Kind;
    // Cards for another exam say nothing of how ready the learner is for this one.
    double counted_weight = 0;
    for (const Syllabus::Group& group : syllabus.groups) {
        counted_weight += group.kind == Kind::for_another_exam ? 0 : group.outlook.weight;
    }
    std::vector<bool> is_counted(expected.size());
    std::vector<Syllabus::Group> groups = syllabus.groups;
    for (Syllabus::Group& group : groups) {
        DomainOutlook& domain = group.outlook;
        const bool counts = group.kind != Kind::for_another_exam && counted_weight > 0;
        const double weight = counts ? domain.weight / counted_weight : 0;
        for (const std::size_t i : group.members) {
            // Recall is taken at least a day after the card was last seen. Otherwise a failed mock
            // exam, whose answers were just shown, would raise the figure.
            const plan::Item& item = syllabus.items[i];
            const Instant time =
                item.trace ? std::max(horizon.now, item.trace->seen + Days{1}) : horizon.now;
            domain.recall_now += syllabus.model.recall_at(item.trace, time) / domain.cards;
            domain.recall_expected += expected[i] / domain.cards;
            outlook.with_ten_more_minutes += with_more[i] * weight / domain.cards;
            if (expected[i] == 0 && !is_counted[i]) {
                is_counted[i] = true;
                ++(item.is_optional ? outlook.missed_of_other_exams : domain.missed);
            }
        }
        outlook.missed += domain.missed;
        outlook.recall_now += domain.recall_now * weight;
        outlook.recall_expected += domain.recall_expected * weight;
    }
    std::ranges::stable_sort(groups, {}, [](const Syllabus::Group& group) {
        const DomainOutlook& domain = group.outlook;
        return std::tuple(group.kind, -domain.marks_lost.value_or(0), domain.cards == 0,
                          domain.recall_expected);
    });
    std::ranges::transform(groups, std::back_inserter(outlook.domains), &Syllabus::Group::outlook);
}

/// Adds the time that would be enough, if the plan has too little.
void add_time_needed(Outlook& outlook, const plan::Horizon& horizon, Milliseconds pace) {
    const double room = std::reduce(horizon.budgets.begin(), horizon.budgets.end(), 0.0);
    const double lacking =
        std::max(outlook.unseen * plan::new_card_cost - room, outlook.missed * plan::new_card_cost);
    if (lacking > 0) {
        const int answers =
            outlook.answers_per_day +
            static_cast<int>(std::ceil(lacking / static_cast<double>(horizon.budgets.size())));
        outlook.answers_needed = answers;
        outlook.minutes_needed =
            static_cast<int>(std::chrono::ceil<std::chrono::minutes>(pace * answers).count());
    }
}

} // namespace

std::string exam_deck(const Collection& collection, std::string_view name) {
    const auto is_all = [](std::string_view one) {
        return text::folded(text::valid_utf8(one)) == "all";
    };
    if (is_all(name) && std::ranges::none_of(all_decks(collection), is_all, &Deck::name)) {
        return "";
    }
    return find_deck(collection, name);
}

void set_exam(Collection& collection, Exam exam, const std::optional<std::string>& replaced) {
    const Day today = collection.today();
    if (exam.date < today || exam.date - today > furthest_exam) {
        throw Error(fmt::format("{} is {}", to_string(exam.date),
                                exam.date < today ? "in the past" : "more than three years away"));
    }
    if (exam.answers_per_day.value_or(1) < 1 || exam.minutes_per_day.value_or(1) < 1) {
        throw Error("the plan needs at least one answer, or one minute, a day");
    }
    exam.deck = exam_deck(collection, exam.deck);
    if (Syllabus(collection, exam, {}, {all_decks(collection)}).items.empty()) {
        throw Error(fmt::format("{} has no cards to study", exam.deck.empty()
                                                                ? "the collection"
                                                                : "the deck \"" + exam.deck + '"'));
    }
    collection.transact("setting of an exam", [&](const store::Change& change) {
        if (replaced && replaced != exam.deck) {
            store::set_property(change, owner_of(collection, *replaced), "exam", std::nullopt);
        }
        const int minutes = exam.answers_per_day ? 0 : exam.minutes_per_day.value_or(usual_minutes);
        store::set_property(
            change, owner_of(collection, exam.deck), "exam",
            fmt::format("{} {} {} {}\n{}", to_string(exam.date), exam.answers_per_day.value_or(0),
                        minutes, to_string(exam.planned_on.value_or(today)), exam.blueprint));
    });
}

void clear_exam(Collection& collection, std::string_view deck) {
    const std::string owner = owner_of(collection, exam_deck(collection, deck));
    if (!store::properties_of(collection.database(), owner).contains("exam")) {
        throw Error("no exam is set for that deck");
    }
    collection.transact("clearing of an exam", [&](const store::Change& change) {
        store::set_property(change, owner, "exam", std::nullopt);
    });
}

std::vector<Exam> all_exams(const Collection& collection) {
    std::vector<store::DeckRecord> owners = store::load_decks(collection.database());
    owners.push_back(
        {.properties = store::properties_of(collection.database(), store::whole_collection)});
    std::vector<Exam> exams;
    for (store::DeckRecord& owner : owners) {
        if (std::optional<Exam> exam = exam_from_text(owner.name, owner.properties["exam"])) {
            exams.push_back(std::move(*exam));
        }
    }
    std::ranges::stable_sort(exams, {}, &Exam::date);
    return exams;
}

std::vector<Exam> coming_exams(const Collection& collection) {
    std::vector<Exam> exams = all_exams(collection);
    std::erase_if(exams,
                  [today = collection.today()](const Exam& exam) { return exam.date < today; });
    return exams;
}

std::vector<Exam> past_exams(const Collection& collection) {
    std::vector<Exam> exams = all_exams(collection);
    std::erase_if(exams,
                  [today = collection.today()](const Exam& exam) { return exam.date >= today; });
    return exams;
}

int close_exam(Collection& collection, std::string_view deck, Afterwards afterwards) {
    const std::vector<Exam> past = past_exams(collection);
    const auto exam = std::ranges::find(past, exam_deck(collection, deck), &Exam::deck);
    if (exam == past.end()) {
        throw Error("that deck has no exam whose date has passed");
    }
    int suspended = 0;
    collection.transact("closing of an exam", [&](const store::Change& change) {
        const Syllabus syllabus = syllabus_of(collection, *exam);
        for (const plan::Item& item : syllabus.items) {
            const bool is_unrelated = !exam->blueprint.empty() &&
                                      std::ranges::binary_search(
                                          placement_for(collection, *exam).outside, item.card.card);
            if (afterwards == Afterwards::put_away && !is_unrelated) {
                const Card card = store::load_card(change.database, item.card.card);
                LogEntry entry{
                    .time = collection.now(), .day = collection.today(), .result = card.schedule};
                entry.result.suspended = true;
                store::append_entries(change, card, {&entry, 1});
                ++suspended;
            }
        }
        store::set_property(change, owner_of(collection, exam->deck), "exam", std::nullopt);
    });
    return suspended;
}

Cards reserved_questions(const Collection& collection) {
    Cards cards;
    for (const Exam& exam : coming_exams(collection)) {
        const Syllabus syllabus = syllabus_of(collection, exam);
        const int room = plan::room_in_reserve(syllabus.horizon(daily_answers(collection, exam)));
        for (const plan::Item& item : syllabus.items) {
            if (plan::is_reserved(item, room)) {
                cards.push_back(item.card.card);
            }
        }
    }
    std::ranges::sort(cards);
    return cards;
}

std::optional<WeakDomain> weakest_domain(const Collection& collection) {
    const std::vector<Exam> exams = coming_exams(collection);
    if (exams.empty()) {
        return std::nullopt;
    }
    const Syllabus syllabus = syllabus_of(collection, exams.front());
    if (!syllabus.forecast) {
        return std::nullopt;
    }
    const auto loss = [](const Syllabus::Group& group) {
        return group.members.empty() ? 0 : group.outlook.marks_lost.value_or(0);
    };
    const Syllabus::Group& group = *std::ranges::max_element(syllabus.groups, {}, loss);
    std::vector<std::size_t> seen = group.members;
    std::erase_if(seen, [&](std::size_t i) { return !syllabus.items[i].trace; });
    const Instant date = collection.now() + (exams.front().date - collection.today());
    std::ranges::stable_sort(seen, {}, [&](std::size_t i) {
        return syllabus.model.recall_at(syllabus.items[i].trace, date);
    });
    WeakDomain weakest{group.outlook.name};
    for (const std::size_t i : seen) {
        weakest.cards.push_back(syllabus.items[i].card.card);
    }
    return weakest;
}

Exam exam_for(const Collection& collection, const std::string& deck) {
    const std::vector<Exam> exams = all_exams(collection);
    const auto found = std::ranges::find(exams, deck, &Exam::deck);
    Exam exam = found != exams.end() ? *found : Exam{deck};
    // A new date after the old one has passed starts a new plan.
    if (exam.date < collection.today()) {
        exam.planned_on.reset();
    }
    return exam;
}

void follow_exams(const Collection& collection, DayFacts& facts) {
    const std::vector<Exam> exams = coming_exams(collection);
    for (const Exam& exam : exams) {
        const Syllabus syllabus(collection, exam, exams, facts);
        for (std::vector<Candidate>* cards : {&facts.due, &facts.unseen}) {
            std::erase_if(
                *cards, [&](const Candidate& card) { return syllabus.decks.contains(card.deck); });
        }
        const plan::Horizon horizon = syllabus.horizon(daily_answers(collection, exam));
        bool has_review = false;
        for (const std::size_t index : plan::choose(syllabus.model, syllabus.items, horizon)) {
            const plan::Item& item = syllabus.items[index];
            if (item.trace) {
                has_review = true;
            }
            std::vector<Candidate>& cards = item.trace ? facts.due : facts.unseen;
            Candidate& card = cards.emplace_back(item.card);
            card.is_planned = true;
            card.leads = !has_review;
        }
    }
    std::ranges::stable_partition(facts.unseen, &Candidate::leads);
}

Outlook outlook_of(const Collection& collection, const Exam& exam, Progress& progress) {
    constexpr int extra_minutes = 10;
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    const Syllabus syllabus = syllabus_of(collection, exam);
    const auto count = [&](const auto& holds) {
        return static_cast<int>(std::ranges::count_if(syllabus.items, holds));
    };
    const int answers = daily_answers(collection, exam);
    const plan::Horizon horizon = syllabus.horizon(answers);
    Outlook outlook{
        .exam = exam,
        .days_left = exam.date - collection.today(),
        .answers_per_day = answers,
        .cards = static_cast<int>(syllabus.items.size()),
        .unseen = count([](const plan::Item& item) { return !item.trace && !item.is_optional; }),
        .outside = syllabus.outside,
        .reserved = count([room = plan::room_in_reserve(horizon)](const plan::Item& item) {
            return plan::is_reserved(item, room);
        }),
        .first_answers = syllabus.first_answers,
        .unseen_questions = syllabus.unseen_questions,
        .pass = syllabus.blueprint.pass,
        .forecast = syllabus.forecast};
    const plan::Horizon longer = syllabus.horizon(answers + answers_in(collection, extra_minutes));
    add_recall(outlook, syllabus, horizon,
               plan::project(syllabus.model, syllabus.items, horizon, progress),
               plan::project(syllabus.model, syllabus.items, longer, progress));
    add_time_needed(outlook, horizon, answer_pace(collection));
    return outlook;
}

} // namespace ebbing
