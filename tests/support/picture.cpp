#include "support/picture.hpp"

#include "base/text.hpp"
#include "core/exams/exams.hpp"
#include "core/exams/mock_exams.hpp"
#include "core/notes/decks.hpp"
#include "core/search/search.hpp"
#include "core/settings.hpp"
#include "core/study/today.hpp"
#include "store/sqlite/database.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>

#include <set>

namespace ebbing::test {
namespace {

std::string line_of(const Schedule& state) {
    const auto day = [](std::optional<Day> one) { return one ? to_string(*one) : "-"; };
    return fmt::format("{} {} {} {} {} {} {} {} {} {}", name_of(state.phase),
                       state.memory.repetitions, state.memory.interval.count(), state.memory.ease,
                       state.lapses, day(state.due), day(state.last_review), day(state.repeat_on),
                       day(state.buried_until), state.suspended);
}

std::string lines_of(const Collection& collection, const ListedNote& listed) {
    const Note& note = listed.note;
    std::string lines =
        fmt::format("{} in {} [{}]: {} {}", note.id.value, note.deck, fmt::join(note.tags, " "),
                    sketch(note), note.anki ? text::join(note.anki->fields, "|") : "");
    for (const Problem& problem : note.problems) {
        lines += "\n  " + problem.message;
    }
    for (const auto& [card, is_leech, flag] : listed.cards) {
        lines += fmt::format("\n  {} {}:", card.id.ordinal, line_of(card.schedule));
        for (const LogEntry& entry : history_of(collection, card.key)) {
            lines += entry.grade ? fmt::format(" {}@{}", name_of(*entry.grade),
                                               entry.time.time_since_epoch().count())
                                 : "";
        }
    }
    return lines;
}

} // namespace

std::string picture_of(const Collection& collection) {
    std::multiset<std::string> parts;
    for (const std::string_view query : {"", "is:deleted"}) {
        for (const ListedNote& listed : list_notes(collection, query)) {
            parts.insert(fmt::format("note {} {}", query, lines_of(collection, listed)));
        }
    }
    for (const DeckSize& deck : deck_sizes(collection)) {
        parts.insert(fmt::format("deck {} {} {}", deck.name, deck.cards,
                                 list_settings(collection, deck.name).front().value));
    }
    for (const MockExam& exam : mock_exams(collection)) {
        parts.insert(fmt::format("mock {} {} {}", exam.id, exam.is_over, exam.questions.size()));
    }
    const Overview all = overview_of(collection);
    return fmt::format("{}\n{} notes, {} cards, {} answers, {} media, {} new a day\n",
                       fmt::join(parts, "\n"), all.notes, all.cards, all.answers, all.media,
                       list_settings(collection, "").front().value);
}

int rounds(int usual, int long_run) {
    return std::getenv("EBBING_ENDURE") != nullptr ? long_run : usual;
}

int count_wrong_tallies(const Collection& collection) {
    return collection.database().count(R"sql(
        WITH fresh AS (
            SELECT deck, day, count(*), sum(time), sum(tested), sum(retained),
                sum(judged), sum(known)
            FROM answers JOIN cards ON cards.key = card WHERE NOT voided AND deck IS NOT NULL
            GROUP BY deck, day),
        kept AS (SELECT * FROM deck_days WHERE answers != 0)
        SELECT (SELECT count(*) FROM (SELECT * FROM fresh EXCEPT SELECT * FROM kept)) +
               (SELECT count(*) FROM (SELECT * FROM kept EXCEPT SELECT * FROM fresh)) +
               ((SELECT total(answers) FROM days) !=
                (SELECT count(*) FROM answers WHERE NOT voided))
    )sql");
}

} // namespace ebbing::test
