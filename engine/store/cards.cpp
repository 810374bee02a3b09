#include "store/cards.hpp"

#include "store/schedule_columns.hpp"

#include <unordered_set>

// A card is buried until tomorrow, and one day more is allowed for. A later day than that was set
// by a clock that ran ahead, and is ignored. The first parameter must be today.
#define EBBING_IS_BURIED "coalesce(buried_until BETWEEN ?1 + 1 AND ?1 + 2, 0) "
#define EBBING_SELECT_CARDS                                                                        \
    "SELECT c.key, n.id, c.ordinal, c.note, c.deck, " EBBING_SCHEDULE_COLUMNS                      \
    " FROM cards c JOIN notes n ON n.key = c.note "

namespace ebbing::store {
namespace {

Card read_card(Rows& row) {
    return {row.get<CardKey>(),
            {{row.get<std::string>()}, row.get<int>()},
            row.get<NoteKey>(),
            row.get<DeckKey>(),
            read_schedule(row)};
}

Candidate read_candidate(Rows& row) {
    return {row.get<CardKey>(), row.get<NoteKey>(), row.get<DeckKey>()};
}

} // namespace

Card load_card(const Database& database, CardKey key) {
    Rows row = database.query(EBBING_SELECT_CARDS "WHERE c.key = ?", {key});
    row.expect();
    return read_card(row);
}

std::optional<Card> find_card(const Database& database, const CardId& id) {
    Rows row =
        database.query(EBBING_SELECT_CARDS "WHERE c.note = (SELECT coalesce(same_as, key) FROM "
                                           "notes WHERE id = ?) AND c.ordinal = ? AND c.present",
                       {id.note.value, id.ordinal});
    return row.next() ? std::optional(read_card(row)) : std::nullopt;
}

std::vector<Card> cards_of(const Database& database, NoteKey note) {
    std::vector<Card> cards;
    Rows rows = database.query(
        EBBING_SELECT_CARDS "WHERE c.note = ? AND c.present ORDER BY c.ordinal", {note});
    while (rows.next()) {
        cards.push_back(read_card(rows));
    }
    return cards;
}

std::vector<CardKey> all_cards_of(const Database& database, NoteKey note) {
    return database.list<CardKey>("SELECT key FROM cards WHERE note = ?", {note});
}

CardKey any_card_of(const Database& database, NoteKey note) {
    Rows row = database.query("SELECT key FROM cards WHERE note = ?", {note});
    row.expect();
    return row.get<CardKey>();
}

std::vector<NoteKey> notes_of(const Database& database, const std::vector<CardKey>& cards) {
    std::vector<NoteKey> notes;
    std::unordered_set<NoteKey> seen;
    for (const CardKey card : cards) {
        const auto note = database.find<NoteKey>("SELECT note FROM cards WHERE key = ?", {card});
        if (note && !seen.contains(*note)) {
            seen.insert(*note);
            notes.push_back(*note);
        }
    }
    return notes;
}

bool can_be_asked(const Database& database, CardKey card) {
    return database.count("SELECT 1 FROM cards WHERE " EBBING_SHOWABLE "AND key = ?", {card}) > 0;
}

std::vector<CardKey> misdated_cards(const Database& database, Day today) {
    return database.list<CardKey>(
        "SELECT DISTINCT c.key FROM (SELECT card, due FROM log WHERE grade IS NOT NULL AND NOT "
        "voided AND day > ?2 AND kind IN ('review', 'repeat') "
        "UNION ALL SELECT card, due FROM log WHERE kind = 'manual' AND day > ?2 AND NOT voided) AS "
        "ahead "
        "CROSS JOIN cards c ON c.key = ahead.card WHERE c.due = ahead.due AND c.due > ?2 AND "
        "c.last_review IS NOT ?1 ORDER BY c.key",
        {today, today + clock_tolerance});
}

std::vector<Candidate> due_cards(const Database& database, Day today) {
    std::vector<Candidate> cards;
    Rows rows = database.query("SELECT key, note, deck FROM cards WHERE " EBBING_SHOWABLE
                               "AND due <= ?1 AND NOT " EBBING_IS_BURIED
                               "AND repeat_on IS NOT ?1 ORDER BY due, note",
                               {today});
    while (rows.next()) {
        cards.push_back(read_candidate(rows));
    }
    for (const CardKey card : misdated_cards(database, today)) {
        Rows row = database.query("SELECT key, note, deck FROM cards WHERE " EBBING_SHOWABLE
                                  "AND NOT " EBBING_IS_BURIED "AND key = ?2",
                                  {today, card});
        if (row.next()) {
            cards.push_back(read_candidate(row));
        }
    }
    return cards;
}

std::vector<Candidate> new_cards(const Database& database, DeckKey deck, Day today,
                                 std::size_t notes) {
    std::vector<Candidate> cards;
    Rows rows = database.query("SELECT key, note, deck FROM cards WHERE " EBBING_SHOWABLE
                               "AND due IS NULL AND deck = ?2 AND NOT " EBBING_IS_BURIED
                               "ORDER BY note, ordinal",
                               {today, deck});
    std::size_t notes_taken = 0;
    while (rows.next()) {
        const Candidate card = read_candidate(rows);
        const bool starts_note = cards.empty() || cards.back().note != card.note;
        if (starts_note) {
            if (notes_taken == notes) {
                break;
            }
            ++notes_taken;
        }
        cards.push_back(card);
    }
    return cards;
}

std::vector<PlanCard> cards_to_plan(const Database& database, DeckKey deck, Day today) {
    std::vector<PlanCard> cards;
    Rows rows = database.query("SELECT key, note, deck, entries, " EBBING_IS_BURIED
                               "FROM cards WHERE " EBBING_SHOWABLE "AND deck = ?2",
                               {today, deck});
    while (rows.next()) {
        cards.push_back({read_candidate(rows), rows.get<std::int64_t>(), rows.get<bool>()});
    }
    return cards;
}

void scan_scheduled_cards(const Database& database, const std::set<DeckKey>& decks,
                          const std::function<void(const ScheduledCard&)>& visit) {
    // Decks lie mixed in the table, so one pass is quicker than a lookup of each card by its deck.
    Rows rows = database.query("SELECT deck, due, interval, ease FROM cards NOT INDEXED WHERE "
                               "present AND NOT suspended AND due IS NOT NULL");
    while (rows.next()) {
        if (decks.contains(rows.get<DeckKey>())) {
            visit({rows.get<Day>(), Days{rows.get<int>()}, rows.get<int>()});
        }
    }
}

} // namespace ebbing::store
