#include "core/notes/decks.hpp"
#include "core/search/search.hpp"
#include "core/settings.hpp"
#include "core/study/today.hpp"
#include "safety/recovery.hpp"
#include "support/catch.hpp"
#include "support/picture.hpp"
#include "support/scratch.hpp"
#include "sync/sync.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ebbing::test {
namespace {

/// Three copies at which random things are done, with clocks that jump both ways.
class ThreeCopies {
public:
    explicit ThreeCopies(int seed) : random_(seed) {
        copies[0].import(numbered_pairs(3) + "Q: {{c1::One}} and {{c2::two}}\n");

        add_note(*copies[0].collection, {.front = "Own", .back = "note"});
        copies[1].copy_from(copies[0]);
        seed % 2 == 0 ? copies[2].copy_from(copies[0])
                      : static_cast<void>(copies[2].import(numbered_pairs(4)));
    }

    void step() {
        const std::size_t which = random_.below(copies.size());
        Learner& copy = copies.at(which);
        copy.now += std::chrono::hours{static_cast<int>(random_.below(90)) - 20} +
                    Milliseconds{1 + random_.below(9999)};
        if (random_.below(5) == 0) {
            return exchange(which, (which + 1 + random_.below(2)) % copies.size());
        }
        try {
            work(copy);
        } catch (const Damaged&) {
            throw;
        } catch (const Error&) {
            // Such as a name that is taken, or a card that is suspended.
            ++refusals;
        }
    }

    void exchange(std::size_t to, std::size_t from) {
        if (Progress progress; random_.below(2) == 0) {
            copies.at(to).merge(copies.at(from));
        } else {
            start_syncing(*copies.at(from).collection, folder_.path, progress, true);
            start_syncing(*copies.at(to).collection, folder_.path, progress, true);
        }
    }

    std::array<Learner, 3> copies;
    /// How many answers each note has been given and has kept.
    std::map<NoteId, int> answers;
    std::set<NoteId> erased;
    int refusals = 0;

    /// Says whether a note asks what an erased one did. Two copies that import one file make such
    /// twins, and a merge joins them, so that erasing one may take the answers of both.
    [[nodiscard]] bool has_erased_twin(const NoteId& note) const {
        return std::ranges::any_of(
            erased, [&](const NoteId& gone) { return questions_.at(gone) == questions_.at(note); });
    }

private:
    /// Edits add words after the question mark.
    void remember_question(const Note& note) {
        questions_[note.id] = note.front.substr(0, note.front.find('?'));
    }

    std::string word() { return fmt::format("w{}", random_.below(4)); }

    void work(Learner& copy) {
        Collection& collection = *copy.collection;
        const std::size_t kind = random_.below(23);
        const Cards cards = find_cards(collection, kind == 0 || kind == 22 ? "is:deleted" : "");
        if (kind == 22) {
            erase(collection, cards);
        } else if (kind >= 18) {
            const bool redoes = kind >= 20;
            const std::optional<UndoStep> next =
                redoes ? next_redo(collection) : next_undo(collection);
            const bool is_answer = next && next->is_answer;
            const Note note = is_answer ? details_of(collection, *next->card)->note : Note{};
            if ((redoes ? redo(collection) : undo(collection)) && is_answer) {
                remember_question(note);
                answers[note.id] += redoes ? 1 : -1;
            }
        } else if (cards.empty() || kind == 1) {
            copy.import(numbered_pairs(3) + "Q: Question 4?\nA: Answer 4 " + word());
        } else {
            work_on(collection, cards[random_.below(cards.size())], kind);
        }
    }

    void erase(Collection& collection, const Cards& cards) {
        for (const CardKey card : cards) {
            const Note note = details_of(collection, card)->note;
            remember_question(note);
            erased.insert(note.id);
        }
        Progress progress;
        erase_and_sync(collection, cards, progress);
    }

    void work_on(Collection& collection, CardKey card, std::size_t kind) {
        Note note = details_of(collection, card)->note;
        Progress progress;
        const std::map<std::size_t, bulk::Action> actions{
            {0, bulk::Restore{}},
            {2, bulk::Delete{}},
            {3, bulk::Move{word() + "::" + word()}},
            {4, bulk::Retag{{word()}, {word()}}},
            {5, bulk::Suspend{random_.below(3) == 0}},
            {6, bulk::Reset{}},
            {7, bulk::SetDue{collection.today() + Days{3}}}};
        if (actions.contains(kind)) {
            bulk::apply(collection, {card}, actions.at(kind));
        } else if (kind <= 9) {
            (kind == 8 ? note.front : note.back) += " " + word();
            edit_note(collection, note);
        } else if (kind == 10) {
            random_.below(3) == 0 ? static_cast<void>(delete_deck(collection, note.deck, progress))
                                  : rename_deck(collection, note.deck, word());
        } else if (kind == 11) {
            change_setting(collection, random_.below(2) == 0 ? "" : note.deck, "new-per-day",
                           std::to_string(random_.below(50)));
        } else {
            answer_card(collection, card, {all_grades.at(random_.below(all_grades.size()))});
            remember_question(note);
            ++answers[note.id];
        }
    }

    Random random_;
    Scratch folder_;
    std::map<NoteId, std::string> questions_;
};

TEST_CASE("Three copies end equal after any work and any merges, with no answer lost", "[sync]") {
    constexpr int steps = 70;
    for (int seed = 1; seed <= rounds(12, 300); ++seed) {
        INFO("seed " << seed);
        ThreeCopies three(seed);
        for (int step = 0; step < steps; ++step) {
            three.step();
        }
        REQUIRE(three.refusals < steps / 2);
        auto& [first, second, third] = three.copies;
        for (const auto& [to, from] : {std::pair{0, 1}, {0, 2}, {1, 0}, {2, 1}}) {
            three.copies.at((to + seed) % 3).merge(three.copies.at((from + seed) % 3));
        }
        // A merge may itself join two edits, which the others get at the next exchange.
        for (Learner* other : {&second, &third}) {
            first.merge(*other);
        }
        for (Learner* other : {&second, &third}) {
            other->merge(first);
        }
        // A copy that gets everything at once must agree with those that got it piecemeal.
        Learner newcomer;
        newcomer.merge(first);
        const std::string picture = picture_of(*first.collection);
        for (Learner* other : {&second, &third, &newcomer}) {
            REQUIRE(picture_of(*other->collection) == picture);
            REQUIRE(count_wrong_tallies(*other->collection) == 0);
            // A merge may record that later work builds on an undone change. That record travels
            // once more, and shows nowhere.
            first.merge(*other);
        }
        for (Learner* other : {&second, &third, &newcomer}) {
            other->merge(first);
            REQUIRE(picture_of(*other->collection) == picture);
            REQUIRE(first.merge(*other).changes == 0);
        }
        const Overview all = overview_of(*first.collection);
        int fewest = 0;
        int most = 0;
        for (const auto& [note, count] : three.answers) {
            fewest += three.has_erased_twin(note) ? 0 : count;
            most += three.erased.contains(note) ? 0 : count;
        }
        REQUIRE(all.answers >= fewest);
        REQUIRE(all.answers <= most);
        for (const ListedNote& listed : first.notes("is:deleted or deck:*")) {
            REQUIRE_FALSE(three.erased.contains(listed.note.id));
        }
        REQUIRE(all.notes == std::ssize(first.notes()));
        REQUIRE(all.cards == std::ssize(find_cards(*first.collection, "deck:*")));
    }
}

TEST_CASE("A deletion holds everywhere, though the last answer that it knew of was undone",
          "[sync]") {
    Learner one;
    Learner two;
    one.import(numbered_pairs(1));
    const CardKey card = one.card().key;
    answer_card(*one.collection, card, {Grade::good});
    answer_card(*one.collection, card, {Grade::hard});
    two.copy_from(one);
    undo(*one.collection);
    bulk::apply(*two.collection, {card}, bulk::Delete{});
    one.merge(two);
    Learner newcomer;
    newcomer.merge(one);
    CHECK(one.notes().empty());
    CHECK(newcomer.notes().empty());
}

TEST_CASE("A merge can be taken back after any work, and all copies still end equal", "[sync]") {
    int exact = 0;
    const int seeds = rounds(20, 300);
    for (int seed = 1; seed <= seeds; ++seed) {
        INFO("seed " << seed);
        ThreeCopies three(seed);
        auto& [first, second, third] = three.copies;
        const auto work = [&](int steps) {
            for (int step = 0; step < steps; ++step) {
                three.step();
            }
        };
        // Erasing and joining twins change earlier rows, and are not taken back.
        const auto count_lasting = [&copy = first] {
            return copy.collection->database().count(
                "SELECT (SELECT count(*) FROM erasures) + (SELECT count(*) FROM aliases)");
        };
        work(30);
        add_note(*second.collection, {.front = "News?", .back = "Yes"});
        const std::string before = picture_of(*first.collection);
        const int lasting = count_lasting();
        first.merge(second);
        const Backup point = list_backups(first.folder.path).at(0);
        const std::string kept = first.folder.read(point.file);
        work(12);
        first.folder.write(point.file, kept);

        Progress progress;
        restore_backup(first.folder.path, point.number, first.surroundings(), progress);
        first.restart();
        REQUIRE(count_wrong_tallies(*first.collection) == 0);
        if (count_lasting() == lasting) {
            ++exact;
            REQUIRE(picture_of(*first.collection) == before);
        }
        work(12);
        for (const auto& [to, from] : {std::pair{0, 1}, {0, 2}, {1, 0}, {2, 1}}) {
            three.copies.at(to).merge(three.copies.at(from));
        }
        Learner newcomer;
        newcomer.merge(first);
        for (Learner* other : {&second, &third, &newcomer}) {
            REQUIRE(picture_of(*other->collection) == picture_of(*first.collection));
        }
    }
    CHECK(exact * 4 >= seeds);
}

} // namespace
} // namespace ebbing::test
