#include "store/log.hpp"

#include "base/text.hpp"
#include "store/cards.hpp"
#include "store/schedule_columns.hpp"

#include <algorithm>
#include <utility>

// Repeats the condition of the index of answers, so that a query can use that index.
#define EBBING_ANSWERS "grade IS NOT NULL AND NOT voided "

#define EBBING_ENTRY_COLUMNS                                                                       \
    "log.time, day, kind, grade, duration, picks, " EBBING_SCHEDULE_COLUMNS ", origin"

namespace ebbing::store {
namespace {

/// Says where a card's log has got to.
struct Tip {
    RecordIds heads;
    /// Holds the XOR of the ids of the entries that count, so it changes whenever the card's
    /// history does.
    std::int64_t entries = 0;
    Schedule state;
};

#define EBBING_SCHEDULE_VALUES(state)                                                              \
    (state).phase, (state).memory.repetitions, (state).memory.interval.count(),                    \
        (state).memory.ease, (state).lapses, (state).due, (state).last_review, (state).repeat_on,  \
        (state).buried_until, (state).suspended

void cache_state(Database& database, CardKey card, const Tip& tip) {
    database.run("UPDATE OR FAIL cards SET heads = ?, entries = ?, (" EBBING_SCHEDULE_COLUMNS
                 ") = (?,?,?,?,?,?,?,?,?,?) WHERE key = ?",
                 {tip.heads, tip.entries, EBBING_SCHEDULE_VALUES(tip.state), card});
}

Tip cached_tip(const Database& database, const Card& card) {
    Rows row = database.query("SELECT heads, entries FROM cards WHERE key = ?", {card.key});
    row.expect();
    return {row.get<RecordIds>(), row.get<std::int64_t>(), card.schedule};
}

Tip write_entries(const Change& change, CardKey card, Tip tip, std::span<const LogEntry> entries,
                  Source source) {
    for (const LogEntry& entry : entries) {
        const RecordId id = change.new_id();
        change.database.append(
            "INSERT OR FAIL INTO log (id, operation, card, parents, imported, time, day, kind, "
            "grade, duration, picks, origin, before, " EBBING_SCHEDULE_COLUMNS
            ") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
            {id, change.operation, card, tip.heads, source == Source::file, entry.time, entry.day,
             entry.kind, entry.grade, entry.duration.count(), joined_ids(entry.picks), entry.origin,
             tip.state.phase, EBBING_SCHEDULE_VALUES(entry.result)});
        tip.heads.assign(1, id);
        tip.entries ^= static_cast<std::int64_t>(id);
        tip.state = entry.result;
    }
    return tip;
}

LogEntry read_entry(Rows& row) {
    return {row.get<Instant>(),
            row.get<Day>(),
            row.get<EntryKind>(),
            row.maybe<Grade>(),
            Milliseconds{row.get<std::int64_t>()},
            split_ids(row.view()),
            read_schedule(row),
            row.get<std::string>()};
}

} // namespace

void append_entries(const Change& change, const Card& card, std::span<const LogEntry> entries,
                    Source source) {
    if (entries.empty()) {
        return;
    }
    const Tip tip =
        write_entries(change, card.key, cached_tip(change.database, card), entries, source);
    cache_state(change.database, card.key, tip);
}

void add_card(const Change& change, const NewCard& card, std::span<const LogEntry> imported) {
    const auto key = change.database.next_key<CardKey>("SELECT max(key) FROM cards");
    const Tip tip = write_entries(change, key, {}, imported, Source::file);
    change.database.append("INSERT INTO cards (key, note, ordinal, deck, present, blocked, heads, "
                           "entries, " EBBING_SCHEDULE_COLUMNS
                           ") VALUES (?,?,?,?,1,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                           {key, card.note, card.ordinal, card.deck, card.blocked, tip.heads,
                            tip.entries, EBBING_SCHEDULE_VALUES(tip.state)});
}

StoredLog load_log(const Database& database, CardKey card) {
    StoredLog log;
    Rows rows = database.query(
        "SELECT log.key, NOT log.voided, log.id, log.parents, log.time, NOT o.voided, "
        "iif(imported, o.id, NULL), " EBBING_ENTRY_COLUMNS " FROM log JOIN operations o ON "
        "o.key = log.operation WHERE card = ?",
        {card});
    while (rows.next()) {
        log.keys.push_back(rows.get<std::int64_t>());
        log.counts.push_back(rows.get<bool>());

        log.entries.push_back({read_descent(rows), rows.maybe<RecordId>(), read_entry(rows)});
    }
    return log;
}

void save_standing(Database& database, CardKey card, const StoredLog& log,
                   const Standing& standing) {
    std::int64_t xor_of_ids = 0;
    for (std::size_t i = 0; i < log.keys.size(); ++i) {
        if (standing.counts[i]) {
            xor_of_ids ^= static_cast<std::int64_t>(log.entries[i].descent.id);
        }
        if (standing.counts[i] != log.counts[i]) {
            database.run("UPDATE log SET voided = ? WHERE key = ?",
                         {!standing.counts[i], log.keys[i]});
        }
    }
    cache_state(database, card, {standing.heads, xor_of_ids, standing.schedule});
}

std::vector<LogEntry> history_of(const Database& database, CardKey card) {
    // Unlike `load_log`, this need not look up each entry's operation.
    std::vector<Logged> log;
    Rows rows = database.query("SELECT id, parents, time, NOT voided, " EBBING_ENTRY_COLUMNS
                               " FROM log WHERE card = ?",
                               {card});
    while (rows.next()) {
        log.push_back({read_descent(rows), std::nullopt, read_entry(rows)});
    }
    std::vector<LogEntry> entries;
    entries.reserve(log.size());
    const Lineage lineage = Lineage::of(log);
    for (const std::size_t place : lineage.order()) {
        if (log[place].descent.is_live) {
            entries.push_back(std::move(log[place].entry));
        }
    }
    if (entries.empty()) {
        return entries;
    }
    const Schedule state = load_card(database, card).schedule;
    if (entries.back().result != state) {
        entries.push_back({.time = entries.back().time,
                           .day = entries.back().day,
                           .kind = EntryKind::snapshot,
                           .result = state});
    }
    return entries;
}

std::map<CardKey, std::vector<LogEntry>> undone_answers(const Database& database) {
    std::map<CardKey, std::vector<LogEntry>> answers;
    Rows rows = database.query(
        "SELECT card, " EBBING_ENTRY_COLUMNS
        " FROM operations o CROSS JOIN log ON log.operation = o.key "
        "WHERE o.voided AND NOT EXISTS (SELECT 1 FROM versions WHERE operation = o.key) "
        "AND grade IS NOT NULL AND origin = ''");
    while (rows.next()) {
        const auto card = rows.get<CardKey>();
        answers[card].push_back(read_entry(rows));
    }
    return answers;
}

std::vector<TodayAnswer> answers_on(const Database& database, Day day) {
    std::vector<TodayAnswer> answers;
    Rows rows = database.query(
        "SELECT c.key, c.note, coalesce(c.deck, (SELECT deck FROM cards WHERE note = c.note AND "
        "present)), "
        "l.kind, l.before = 'new', l.time, c.repeat_on IS ?1 AND "
        "c.present "
        "AND NOT c.blocked AND NOT c.suspended AND coalesce(c.buried_until, ?1) <= ?1 "
        "FROM log l JOIN cards c ON c.key = l.card WHERE " EBBING_ANSWERS
        "AND l.day = ?1 AND l.kind IN ('review', 'repeat') ORDER BY l.key",
        {day});
    while (rows.next()) {
        answers.push_back({rows.get<CardKey>(), rows.get<NoteKey>(), rows.get<DeckKey>(),
                           rows.get<EntryKind>(), rows.get<bool>(), rows.get<Instant>(),
                           rows.get<bool>()});
    }
    return answers;
}

std::vector<int> recent_durations(const Database& database, Day before) {
    return database.list<int>("SELECT duration FROM (SELECT duration FROM log WHERE " EBBING_ANSWERS
                              "AND day < ? ORDER BY day DESC LIMIT 200) WHERE duration > 0",
                              {before});
}

void scan_answers(const Database& database, const std::function<void(const AnswerFacts&)>& visit) {
    Rows rows =
        database.query("SELECT card, time, grade FROM log WHERE " EBBING_ANSWERS "ORDER BY key");
    while (rows.next()) {
        visit({rows.get<CardKey>(), rows.get<Instant>(), rows.get<Grade>()});
    }
}

std::vector<FailedPick> failed_picks_since(const Database& database, Day first) {
    std::vector<FailedPick> found;
    Rows rows = database.query(
        "SELECT note, deck, picks FROM log INDEXED BY wrong_picks_by_day CROSS JOIN cards c ON "
        "c.key = card "
        "WHERE picks != '' AND grade = 'again' AND NOT voided AND day >= ? AND present",
        {first});
    while (rows.next()) {
        found.push_back({rows.get<NoteKey>(), rows.get<DeckKey>(), split_ids(rows.view())});
    }
    return found;
}

std::vector<CardKey> cards_with_entries(const Database& database) {
    return database.list<CardKey>("SELECT key FROM cards WHERE entries != 0");
}

std::vector<CardKey> cards_with_broken_history(const Database& database) {
    return database.list<CardKey>(
        "SELECT DISTINCT card FROM log NOT INDEXED WHERE NOT voided AND iif(before = 'new', "
        "interval > iif(grade IS NULL, 0, ?) AND (grade IS NULL OR origin != ''), "
        "kind = 'manual' AND last_review IS NULL AND interval = 0)",
        {longest_first_interval.count()});
}

std::optional<CardKey> card_changed_by(const Database& database, OperationKey operation) {
    return database.find<CardKey>(
        "SELECT card FROM (SELECT card, kind FROM log WHERE operation = ?1 LIMIT 2) "
        "WHERE NOT EXISTS (SELECT 1 FROM versions WHERE operation = ?1) GROUP BY NULL HAVING "
        "count(*) = 1 AND kind NOT IN ('snapshot', 'mock_exam')",
        {operation});
}

bool is_answer(const Database& database, OperationKey operation) {
    return database.count(
               "SELECT 1 FROM log WHERE operation = ? AND grade IS NOT NULL AND origin = ''",
               {operation}) > 0;
}

} // namespace ebbing::store
