#include "anki/package.hpp"

#include "anki/catalogue.hpp"
#include "anki/conversion.hpp"
#include "anki/note_type.hpp"
#include "anki/own_notes.hpp"
#include "base/checksum.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/anki/template.hpp"
#include "model/deck.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sqlite3.h>

#include <algorithm>

namespace ebbing::anki {
namespace {

constexpr int longest_value = 64 * limits::megabyte;

[[noreturn]] void refuse_large_field() {
    throw Error(fmt::format("a note has a field larger than the limit of {} MB",
                            limits::field / limits::megabyte));
}

/// Runs `work`, and turns SQLite's exceptions into errors that a user can understand.
template <typename Work>
decltype(auto) translating(const Work& work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_TOOBIG) {
            refuse_large_field();
        }
        if (error.getErrorCode() == SQLITE_FULL) {
            throw Error("the disk has no room to unpack it");
        }
        throw Error(fmt::format("its collection is damaged ({})", error.what()));
    }
}

int compare_names(void* /*context*/, int size, const void* name, int other_size,
                  const void* other) {
    const auto folded = [](const void* bytes, int count) {
        return text::folded(
            text::valid_utf8({static_cast<const char*>(bytes), static_cast<std::size_t>(count)}));
    };
    return folded(name, size).compare(folded(other, other_size));
}

/// Unpacks and opens the package's database. It comes from a stranger, so nothing in its schema may
/// run.
SQLite::Database unpack_guarded(Container& container, PartialFile& file, const Progress& progress) {
    // SQLite opens the file while it is empty, so that it has lost its name before it holds
    // anything.
    SQLite::Database database(path_text(file.path()),
                              SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
    file.drop_name();
    container.unpack_database(file, progress);
    // A file with no name can have no write-ahead log, so its header must ask for none.
    constexpr std::uint64_t journal_versions_offset = 18;
    file.write_at(journal_versions_offset, "\x01\x01");
    sqlite3* handle = database.getHandle();
    for (const int setting : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                              SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(handle, setting, 0, nullptr);
    }
    sqlite3_drop_modules(handle, nullptr);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longest_value);
    sqlite3_create_collation(handle, "unicase", SQLITE_UTF8, nullptr, compare_names);
    database.exec(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; "
        "PRAGMA journal_mode = OFF; PRAGMA cell_size_check = ON; PRAGMA cache_size = -48000; "
        "CREATE INDEX IF NOT EXISTS ix_cards_nid ON cards (nid); "
        "CREATE INDEX IF NOT EXISTS ix_revlog_cid ON revlog (cid)");
    return database;
}

/// Returns the note type for notes whose own type the package lacks.
std::shared_ptr<const NoteType> plain_type() {
    static const auto type = note_type_of(nlohmann::json::parse(R"({"id": 1700000000100,
        "name": "Recovered", "flds": [{"name": "Front"}, {"name": "Back"}],
        "tmpls": [{"qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"}]})"));
    return type;
}

/// Splits a note's stored text into `count` fields. Any further fields are joined to the last.
std::vector<std::string> split_fields(std::string_view joined, std::size_t count) {
    std::vector<std::string> fields(count);
    for (std::size_t index = 0; const std::string_view field : text::split(joined, "\x1f")) {
        if (field.size() > limits::field) {
            refuse_large_field();
        }
        text::append(fields[std::min(index, count - 1)], "; ", text::valid_utf8(field));
        ++index;
    }
    return fields;
}

void restart(SQLite::Statement& statement, std::int64_t key) {
    statement.tryReset();
    statement.bind(1, key);
}

} // namespace

class Package::Tables {
    /// It comes first so that it goes last: Windows cannot delete a file that SQLite has open.
    PartialFile file_{temporary_folder(), PartialFile::Name::hidden};

public:
    Tables(Container& container, const Progress& progress)
        : database(unpack_guarded(container, file_, progress)), catalogue_(database) {
        SQLite::Statement sorted(database,
                                 "SELECT rowid FROM notes n ORDER BY (SELECT min(due) FROM cards "
                                 "WHERE nid = n.id AND type = 0), id");
        while (sorted.executeStep()) {
            order.push_back(sorted.getColumn(0).getInt64());
        }
        // Anki never repeats a guid, but generators do.
        SQLite::Statement repeated(database, "SELECT guid, min(id) FROM notes GROUP BY guid "
                                             "HAVING count(*) > 1");
        while (repeated.executeStep()) {
            owners_.emplace(repeated.getColumn(0).getString(), repeated.getColumn(1).getInt64());
        }
    }

    PackageNote read(std::size_t index, const Calendar* calendar) {
        constexpr std::int64_t latest_second = std::int64_t{1} << 40U;
        restart(note_, order.at(index));
        note_.executeStep();
        const auto type = catalogue_.types.find(note_.getColumn(2).getInt64());
        AnkiNote anki{
            .type = type == catalogue_.types.end() ? plain_type() : type->second,
            .number = note_.getColumn(0).getInt64(),
            .modified = std::clamp<std::int64_t>(note_.getColumn(3).getInt64(), 0, latest_second)};
        anki.fields = split_fields(note_.getColumn(5).getString(), anki.type->fields.size());
        PackageNote found{.note = {.id = id_of(note_.getColumn(1).getString(), anki),
                                   .kind = NoteKind::templated},
                          .modified = Instant{std::chrono::seconds{anki.modified}}};
        const std::string tags = text::valid_utf8(note_.getColumn(4).getString());
        for (const std::string_view tag : text::words(tags, " \t\r\n")) {
            found.note.tags.emplace_back(tag);
        }
        found.note.anki = std::move(anki);
        add_cards(found, calendar);
        if (std::optional<Homecoming> own = own_note_in(found.note)) {
            found.note = std::move(own->now);
            found.exported = std::move(own->exported);
        } else if (std::optional<Note> choice = as_choice(found.note)) {
            found.note = std::move(*choice);
        }
        return found;
    }

    [[nodiscard]] const AnkiDecks& decks() const { return catalogue_.options; }

    SQLite::Database database;
    std::vector<std::int64_t> order;

private:
    /// Returns a note's guid as its id, with a hash added if the guid is empty or another note's.
    [[nodiscard]] NoteId id_of(const std::string& guid, const AnkiNote& anki) const {
        constexpr std::size_t hash_digits = 10;
        const auto owner = owners_.find(guid);
        const bool is_taken = owner != owners_.end() && owner->second != anki.number;
        std::string id = text::valid_utf8(guid);
        if (guid.empty() || is_taken) {
            id += short_hash(std::to_string(anki.number) + anki.fields[0], hash_digits);
        }
        return {std::move(id)};
    }

    void add_cards(PackageNote& found, const Calendar* calendar) {
        Note& note = found.note;
        AnkiNote& anki = *note.anki;
        constexpr std::int64_t highest_ord = 65'535;
        restart(cards_, anki.number);
        while (cards_.executeStep()) {
            const auto at = [&](int column) { return cards_.getColumn(column).getInt64(); };
            const int ordinal =
                static_cast<int>(std::clamp<std::int64_t>(at(1), 0, highest_ord)) + 1;
            if (!anki.ordinals.empty() && anki.ordinals.back() == ordinal) {
                continue;
            }
            const auto listed = catalogue_.decks.find(at(2));
            const std::string deck = listed == catalogue_.decks.end() || listed->second.empty()
                                         ? std::string(default_deck)
                                         : listed->second;
            if (anki.ordinals.empty()) {
                note.deck = deck;
            } else if (deck != note.deck) {
                anki.card_decks[ordinal] = deck;
            }
            anki.ordinals.push_back(ordinal);
            if (calendar != nullptr) {
                CardRow card{.mod = at(3),
                             .type = at(4),
                             .queue = at(5),
                             .due = at(6),
                             .ivl = at(7),
                             .factor = at(8),
                             .reps = at(9),
                             .lapses = at(10),
                             .left = at(11),
                             .flags = at(12),
                             .data = text::valid_utf8(cards_.getColumn(13).getString()),
                             .id = at(0)};
                found.cards[ordinal] = progress(std::move(card), *calendar);
            }
        }
        if (anki.ordinals.empty()) {
            anki.ordinals = anki::generated_ordinals(note);
            note.deck = default_deck;
        }
    }

    CardProgress progress(CardRow card, const Calendar& calendar) {
        std::vector<ReviewRow> rows;
        restart(reviews_, card.id);
        while (reviews_.executeStep()) {
            const auto at = [&](int column) { return reviews_.getColumn(column).getInt64(); };
            rows.push_back({at(0), at(1), at(2), at(3), at(4), at(5), at(6)});
        }
        if (catalogue_.has_first_scheduler) {
            upgrade(card, rows);
        }
        return progress_of(card, rows, catalogue_.own_calendar(calendar),
                           catalogue_.first_day(calendar.zone));
    }

    Catalogue catalogue_;
    /// Maps each guid that several notes share to the number of the note that keeps it.
    std::map<std::string, std::int64_t> owners_;
    SQLite::Statement note_{database,
                            "SELECT id, guid, mid, mod, tags, flds FROM notes WHERE rowid = ?"};
    // A card in a filtered deck keeps its home and its real due date aside.
    SQLite::Statement cards_{
        database, "SELECT id, ord, iif(odid, odid, did), mod, type, queue, "
                  "iif(odid AND odue, odue, due), ivl, factor, reps, lapses, left, flags, data "
                  "FROM cards WHERE nid = ? ORDER BY CAST(ord AS INTEGER), reps DESC"};
    SQLite::Statement reviews_{database, "SELECT id, ease, ivl, lastIvl, factor, time, type "
                                         "FROM revlog WHERE cid = ? ORDER BY id"};
};

Package::Package(const std::filesystem::path& file, Progress& progress) : container_(file) {
    tables_ = translating([&] { return std::make_unique<Tables>(container_, progress); });
    media_ = container_.verified_media(progress);
}

Package::~Package() = default;

std::size_t Package::size() const {
    return tables_->order.size();
}

const AnkiDecks& Package::decks() const {
    return tables_->decks();
}

PackageNote Package::note(std::size_t index, const Calendar* calendar) const {
    try {
        return translating([&] { return tables_->read(index, calendar); });
    } catch (const Error& error) {
        throw Error(fmt::format("note {} of the package: {}", index + 1, error.what()));
    }
}

std::vector<std::string> Package::remarks() const {
    std::vector<std::string> remarks;
    for (const auto& [sql, noun, owner] :
         {std::tuple{"SELECT count(*) FROM revlog WHERE cid NOT IN (SELECT id FROM cards)",
                     "review", "card"},
          {"SELECT count(*) FROM cards WHERE nid NOT IN (SELECT id FROM notes)", "card", "note"}}) {
        const char* query = sql;
        if (const int count =
                translating([&] { return tables_->database.execAndGet(query).getInt(); })) {
            remarks.push_back(fmt::format("Left out {} whose {} was deleted in Anki.",
                                          text::counted(count, noun), owner));
        }
    }
    return remarks;
}

} // namespace ebbing::anki
