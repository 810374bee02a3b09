#include "core/exams/mock_exams.hpp"

#include "base/text.hpp"
#include "core/exams/blueprints.hpp"
#include "core/exams/syllabus.hpp"
#include "core/settings.hpp"
#include "store/cards.hpp"
#include "store/log.hpp"
#include "store/mock_exams.hpp"
#include "store/notes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

namespace ebbing {
namespace {

/// A choice note has one card, with this ordinal.
constexpr int choice_ordinal = 1;

/// Returns how many questions each domain gets. Each question goes to the domain that is furthest
/// below its share.
std::vector<std::size_t> apportion(const importing::Blueprint& blueprint) {
    std::vector<std::size_t> counts(blueprint.domains.size());
    std::vector<double> owed;
    double total = 0;
    for (const auto& domain : blueprint.domains) {
        owed.push_back(domain.weight);
        total += domain.weight;
    }
    for (int i = 0; i < blueprint.questions; ++i) {
        const auto most = std::ranges::max_element(owed);
        *most -= total / blueprint.questions;
        ++counts[most - owed.begin()];
    }
    return counts;
}

/// Sorts cards by the number of their last mock exam, and then by the day of their last answer, so
/// that unseen ones come first. Ties fall at random.
Cards in_order_of_freshness(Collection& collection, Cards cards,
                            const std::map<CardKey, std::size_t>& last_exam) {
    collection.random().shuffle(cards);
    std::map<CardKey, std::pair<std::size_t, Day>> staleness;
    for (const CardKey card : cards) {
        auto& [exam, seen] = staleness[card];
        exam = last_exam.contains(card) ? last_exam.at(card) : 0;
        for (const LogEntry& entry : history_of(collection, card)) {
            if (entry.grade) {
                seen = std::max(seen, entry.day);
            }
        }
    }
    std::ranges::stable_sort(cards, {}, [&](CardKey card) { return staleness[card]; });
    return cards;
}

bool can_show(Medium medium, const Note& note) {
    Random any_order(0);
    return medium == Medium::window || !needs_media(face_of(note, choice_ordinal, any_order));
}

/// Holds the questions that a mock exam may ask.
struct Pools {
    std::vector<Cards> by_domain;
    /// Counts the questions that fit no domain.
    std::ptrdiff_t outside = 0;
};

Pools pools_of(Collection& collection, const MockSource& source) {
    Cards questions =
        find_cards(collection, "kind:choice " + within_deck(source.deck, source.query));
    std::erase_if(questions,
                  [&](CardKey card) { return !store::can_be_asked(collection.database(), card); });
    if (source.blueprint.empty()) {
        return {{questions}};
    }
    std::ranges::sort(questions);
    const auto questions_among = [&](const Cards& cards) {
        Cards both;
        std::ranges::set_intersection(cards, questions, std::back_inserter(both));
        return both;
    };
    const Placement& placement =
        placement_for(collection, {.deck = source.deck, .blueprint = source.blueprint});
    Pools pools{.outside = std::ssize(questions_among(placement.outside))};
    std::ranges::transform(placement.members, std::back_inserter(pools.by_domain), questions_among);
    return pools;
}

/// Shares the questions among the domains. Under a filter, only those that have some take part, and
/// what one lacks goes to the others.
std::vector<std::size_t> quotas_of(const importing::Blueprint& blueprint,
                                   const std::vector<Cards>& pools, bool is_filtered) {
    if (!is_filtered) {
        return apportion(blueprint);
    }
    std::vector<std::size_t> quotas(pools.size());
    const auto claim = [&](std::size_t i) {
        return quotas[i] < pools[i].size()
                   ? blueprint.domains[i].weight / (static_cast<double>(quotas[i]) + 0.5)
                   : 0;
    };
    for (int drawn = 0; drawn < blueprint.questions; ++drawn) {
        if (const std::size_t next =
                std::ranges::max(std::views::iota(std::size_t{0}, pools.size()), {}, claim);
            claim(next) > 0) {
            ++quotas[next];
        }
    }
    return quotas;
}

void draw_questions(Collection& collection, const MockSource& source,
                    const importing::Blueprint& blueprint, MockExam& exam) {
    std::map<CardKey, std::size_t> last_exam;
    std::size_t number = 1;
    for (const MockExam& earlier : mock_exams(collection)) {
        for (const MockQuestion& question : earlier.questions) {
            last_exam[question.card] = number;
        }
        ++number;
    }
    Pools all = pools_of(collection, source);
    std::vector<Cards>& pools = all.by_domain;
    const std::vector<std::size_t> wanted = quotas_of(blueprint, pools, !source.query.empty());
    for (Cards& cards : pools) {
        cards = in_order_of_freshness(collection, std::move(cards), last_exam);
    }
    // The domains with the least to spare choose first, since a question may serve several.
    std::vector<std::size_t> order(pools.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return std::ssize(pools[i]) - static_cast<std::ptrdiff_t>(wanted[i]);
    });
    std::set<CardKey> taken;
    for (const std::size_t i : order) {
        const std::string& name = blueprint.domains[i].name;
        std::size_t found = 0;
        for (const CardKey card : pools[i]) {
            if (found == wanted[i]) {
                break;
            }
            const Note note = details_of(collection, card).value().note;
            if (can_show(source.medium, note) && !taken.contains(card)) {
                taken.insert(card);
                exam.questions.push_back(
                    {card, name.empty() ? deck_levels(note.deck).back() : name});
                ++found;
            }
        }
        if (found < wanted[i]) {
            text::append(exam.remark, " ",
                         fmt::format("{} is short of questions: {} of {}.",
                                     name.empty() ? "The deck" : name, found, wanted[i]));
        }
    }
    if (all.outside > 0) {
        text::append(exam.remark, " ",
                     fmt::format("Left out: {} in no domain. To be asked those, move them to a "
                                 "domain, or use no blueprint.",
                                 text::counted(all.outside, "question")));
    }
}

/// Brings a card that was missed in a mock exam back today.
void reschedule_missed(Schedule& state, Day today) {
    if (state.last_review >= today) {
        state.repeat_on = today;
        state.due = std::min(state.due.value_or(today), today + Days{1});
        return;
    }
    if (!state.due) {
        state.phase = Phase::learning;
    }
    state.due = std::min(state.due.value_or(today), today);
    // The interval is cut, or the next pass would multiply one that the card did not last.
    const Days elapsed = state.last_review ? today - *state.last_review : Days{1};
    state.memory.interval = std::min(state.memory.interval, elapsed);
}

void log_answer(const store::Change& change, const MockQuestion& question, Instant now, Day today) {
    const Card card = store::load_card(change.database, question.card);
    LogEntry entry{now,
                   today,
                   EntryKind::mock_exam,
                   question.right ? Grade::good : Grade::again,
                   question.time,
                   question.picks,
                   card.schedule};
    // A question that was left blank says nothing about memory.
    if (question.picks.empty()) {
        entry = {.time = now, .day = today, .result = card.schedule};
    }
    if (!question.right) {
        reschedule_missed(entry.result, today);
    }
    if (entry.grade || entry.result != card.schedule) {
        store::append_entries(change, card, {&entry, 1});
    }
}

} // namespace

std::vector<MockExam> mock_exams(const Collection& collection) {
    return store::load_mocks(collection.database());
}

std::optional<MockExam> open_mock(const Collection& collection) {
    std::vector<MockExam> all = mock_exams(collection);
    return all.empty() || all.back().is_over ? std::nullopt : std::optional(std::move(all.back()));
}

MockExam start_mock(Collection& collection, MockSource source) {
    constexpr int most_questions = 1000;
    if (open_mock(collection)) {
        throw Error("a mock exam is under way; finish or abandon it first");
    }
    if (source.questions && (*source.questions < 1 || *source.questions > most_questions)) {
        throw Error(fmt::format("a mock exam has from 1 to {} questions", most_questions));
    }
    if (source.minutes && *source.minutes < 1) {
        throw Error("a mock exam takes at least a minute");
    }
    source.deck = find_deck(collection, source.deck);
    const importing::Blueprint whole = source.blueprint.empty()
                                           ? importing::Blueprint{.domains = {{}}}
                                           : importing::read_blueprint(source.blueprint);
    importing::Blueprint blueprint = whole;
    blueprint.questions = source.questions.value_or(whole.questions);
    MockExam exam{.id = static_cast<std::int64_t>(collection.random().next()),
                  .name = source.name.empty() ? blueprint.name : source.name,
                  .started = collection.now(),
                  .pass = blueprint.pass};
    draw_questions(collection, source, blueprint, exam);
    if (exam.questions.empty() && !source.query.empty()) {
        // The search is to blame only if there are questions without it.
        source.query.clear();
        draw_questions(collection, source, blueprint, exam);
        if (!exam.questions.empty()) {
            throw Error("no choice question of the exam matches that search");
        }
    }
    if (exam.questions.empty()) {
        std::string message = source.blueprint.empty()
                                  ? "there are no choice questions to make a mock exam of"
                                  : "no choice question fits a domain of the blueprint; move some "
                                    "to one, or use no blueprint";
        if (source.medium == Medium::text) {
            message += ". Those with a picture or sound need the window";
        }
        throw Error(message);
    }
    collection.random().shuffle(exam.questions);
    // A shorter exam keeps the same time for each question, rounded up to a whole minute in all.
    exam.limit = std::chrono::minutes{source.minutes.value_or(
        (whole.minutes * static_cast<int>(exam.questions.size()) + whole.questions - 1) /
        whole.questions)};
    collection.write([&] { store::add_mock(collection.database(), exam); });
    return exam;
}

void abandon_mock(Collection& collection) {
    collection.write([&] {
        const std::optional<MockExam> exam = open_mock(collection);
        if (!exam) {
            throw Error("no mock exam is under way");
        }
        store::discard_mock(collection.database(), *exam);
    });
}

bool shows_card(const LogEntry& entry) {
    return entry.grade || entry.result.phase != Phase::unseen;
}

bool was_seen(const Collection& collection, const MockExam& exam, const MockQuestion& question) {
    std::vector<LogEntry> history = history_of(collection, question.card);
    // A finished exam made the last entry itself, or an earlier one that is later than its start.
    if (exam.is_over && !history.empty() && history.back().time >= exam.started) {
        history.pop_back();
    }
    return std::ranges::any_of(history, [&](const LogEntry& entry) {
        return shows_card(entry) && entry.time <= exam.started;
    });
}

std::optional<Face> mock_face(const Collection& collection, const MockExam& exam,
                              std::size_t index) {
    const std::optional<CardDetails> details = details_of(collection, exam.questions[index].card);
    Random random(static_cast<std::uint64_t>(exam.id) +
                  static_cast<std::uint64_t>(exam.questions[index].card));
    const bool can_be_asked = details && details->note.kind == NoteKind::choice &&
                              !is_blocked(details->note) && (exam.is_over || !details->deleted);
    return can_be_asked ? std::optional(face_of(details->note, choice_ordinal, random))
                        : std::nullopt;
}

Sitting::Sitting(Collection& collection, MockExam exam)
    : collection_(collection), exam_(std::move(exam)), saved_at_(collection.now()) {
    pick_counts_.reserve(exam_.questions.size());
    for (const MockQuestion& question : exam_.questions) {
        const NoteKey key = store::load_card(collection.database(), question.card).note;
        const std::optional<store::StoredNote> stored =
            store::load_note(collection.database(), key);
        pick_counts_.push_back(std::max(1, stored ? correct_count(stored->note) : 1));
    }
    std::size_t first = 0;
    while (first < exam_.questions.size() && !is_open(first)) {
        ++first;
    }
    go_to(first % exam_.questions.size());
}

Milliseconds Sitting::time_left() const {
    Milliseconds left = exam_.limit - std::max(collection_.now() - saved_at_, Milliseconds{0});
    for (const MockQuestion& one : exam_.questions) {
        left -= one.time;
    }
    return std::max(left, Milliseconds{0});
}

void Sitting::save() {
    const Instant now = collection_.now();
    exam_.questions[index_].time += std::max(now - saved_at_, Milliseconds{0});
    saved_at_ = now;
    collection_.write([&] { store::save_question(collection_.database(), exam_, index_); });
}

bool Sitting::is_open(std::size_t index) const {
    return exam_.questions[index].picks.size() < pick_counts_[index];
}

void Sitting::go_to(std::size_t index) {
    save();
    index_ = std::min(index, exam_.questions.size() - 1);
    face_ =
        mock_face(collection_, exam_, index_)
            .value_or(Face{.question = rich_text_of(
                               "*This question was deleted or held back, and does not count.*")});
}

void Sitting::toggle(const OptionId& option) {
    std::vector<OptionId>& picks = exam_.questions[index_].picks;
    if (time_left() > Milliseconds{0}) {
        const bool was_picked = std::erase(picks, option) > 0;
        if (!was_picked) {
            if (face_.pick_count == 1) {
                picks.clear();
            }
            picks.push_back(option);
        }
    }
    save();
    // If the exam was reopened by an undo, its old score can no longer be redone.
    collection_.write([&] { store::clear_redoable(collection_.database()); });
}

void Sitting::toggle_mark() {
    exam_.questions[index_].marked = !question().marked;
    save();
}

void Sitting::finish() {
    save();
    collection_.transact("end of a mock exam", [&](const store::Change& change) {
        if (const auto open = open_mock(collection_); !open || open->id != exam_.id) {
            throw Error("this mock exam was ended elsewhere");
        }
        MockExam scored = exam_;
        scored.questions.clear();
        for (std::size_t i = 0; i < exam_.questions.size(); ++i) {
            if (const std::optional<Face> face = mock_face(collection_, exam_, i)) {
                MockQuestion& one = scored.questions.emplace_back(exam_.questions[i]);
                one.right = !one.picks.empty() && is_right(face->options, one.picks);
                log_answer(change, one, collection_.now(), collection_.today());
            }
        }
        if (scored.questions.empty()) {
            throw Error("all its questions were deleted or held back, so it can only be abandoned");
        }
        store::discard_mock(change.database, exam_);
        store::add_mock(change.database, scored);
        store::end_mock(change, scored);
        exam_ = std::move(scored);
        index_ = 0;
    });
    exam_.is_over = true;
}

} // namespace ebbing
