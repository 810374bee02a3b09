#include "store/tallies.hpp"

#include "store/schedule_columns.hpp"

#include <unordered_map>

namespace ebbing::store {
namespace {

/// Reads a tally's last five columns.
DayTally read_tally(int answers, Rows& rows) {
    return {answers,         Milliseconds{rows.get<std::int64_t>()},
            rows.get<int>(), rows.get<int>(),
            rows.get<int>(), rows.get<int>()};
}

std::map<Day, DayTally> read_days(Rows&& rows) {
    std::map<Day, DayTally> days;
    while (rows.next()) {
        const auto day = rows.get<Day>();
        const int answers = rows.get<int>();
        days.emplace_hint(days.end(), day, read_tally(answers, rows));
    }
    return days;
}

/// Adds the answers from this key of the log on to the tallies of days. They are summed here, as
/// GROUP BY would first sort them all.
void tally_answers_from(Database& database, std::int64_t first) {
    std::map<DeckKey, std::unordered_map<int, DayTally>> decks;
    std::optional<CardKey> last_card;
    std::unordered_map<int, DayTally>* days = nullptr;
    Rows rows =
        database.query("SELECT card, day, time, tested, retained, judged, known FROM answers "
                       "WHERE key >= ? AND NOT voided",
                       {first});
    while (rows.next()) {
        // An import writes each card's answers together.
        if (const auto card = rows.get<CardKey>(); card != last_card) {
            last_card = card;
            const auto deck =
                database.find<DeckKey>("SELECT deck FROM cards WHERE key = ?", {card});
            days = &decks[deck.value_or(DeckKey{})];
        }
        const int day = rows.get<int>();
        (*days)[day] += read_tally(1, rows);
    }
    for (const auto& [deck, sums] : decks) {
        for (const auto& [day, sum] : sums) {
            database.run(
                "INSERT INTO days VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET answers = "
                "answers + ?2, time = time + ?3, tested = tested + ?4, retained = retained + ?5",
                {day, sum.answers, sum.time.count(), sum.tested, sum.retained});
            database.run(
                "INSERT INTO deck_days SELECT ?8, ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE ?8 != 0 ON "
                "CONFLICT DO UPDATE SET "
                "answers = answers + ?2, time = time + ?3, tested = tested + ?4, retained = "
                "retained + ?5, judged = judged + ?6, known = known + ?7",
                {day, sum.answers, sum.time.count(), sum.tested, sum.retained, sum.judged,
                 sum.known, deck});
        }
    }
}

} // namespace

DayTally& DayTally::operator+=(const DayTally& other) {
    answers += other.answers;
    time += other.time;
    tested += other.tested;
    retained += other.retained;
    judged += other.judged;
    known += other.known;
    return *this;
}

int count_notes(const Database& database) {
    return database.count("SELECT count FROM tallies WHERE what = 'notes'");
}

int count_cards(const Database& database) {
    return database.count("SELECT sum(count) FROM tallies WHERE what = 'cards'");
}

std::map<DeckKey, int> cards_per_deck(const Database& database) {
    std::map<DeckKey, int> counts;
    Rows rows =
        database.query("SELECT item, count FROM tallies WHERE what = 'cards' AND count > 0");
    while (rows.next()) {
        const auto deck = rows.get<DeckKey>();
        counts[deck] = rows.get<int>();
    }
    return counts;
}

int count_due_on(const Database& database, Day day) {
    return database.count("SELECT count FROM tallies WHERE what = 'due' AND item = ?", {day});
}

std::map<Day, DayTally> tallies_per_day(const Database& database, Day first) {
    return read_days(database.query("SELECT day, answers, time, tested, retained, 0, 0 FROM days "
                                    "WHERE day >= ? AND answers > 0",
                                    {first}));
}

std::map<Day, DayTally> tallies_per_day(const Database& database, DeckKey deck, Day first) {
    return read_days(
        database.query("SELECT day, answers, time, tested, retained, judged, known FROM deck_days "
                       "WHERE deck = ? AND day >= ? AND answers > 0",
                       {deck, first}));
}

bool has_answers_on(const Database& database, Day day) {
    return database.count("SELECT answers FROM days WHERE day = ?", {day}) > 0;
}

int count_answers(const Database& database) {
    return database.count("SELECT sum(answers) FROM days");
}

void recount_after(const Change& change) {
    Database& database = change.database;
    database.script(
        "DELETE FROM tallies;"
        "INSERT INTO tallies SELECT 'notes', 0, count(*) FROM words WHERE NOT deleted;"
        "INSERT INTO tallies SELECT 'cards', deck, count(*) FROM cards WHERE present GROUP BY deck;"
        "INSERT INTO tallies SELECT 'due', due, count(*) FROM cards WHERE " EBBING_SHOWABLE
        "AND due IS NOT NULL GROUP BY due");
    // A new version of a note may bring a card back in another deck, with its earlier answers.
    const bool has_changed_notes =
        database.count("SELECT 1 FROM versions WHERE operation = ? AND length(parents) > 0",
                       {change.operation}) > 0;
    if (has_changed_notes) {
        database.script("DELETE FROM days; DELETE FROM deck_days");
        tally_answers_from(database, 0);
    } else if (const auto first = database.find<std::int64_t>(
                   "SELECT min(key) FROM log WHERE operation = ?", {change.operation})) {
        tally_answers_from(database, *first);
    }
}

} // namespace ebbing::store
