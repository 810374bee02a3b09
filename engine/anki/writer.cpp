#include "anki/writer.hpp"

#include "anki/archive_writer.hpp"
#include "anki/deck_options.hpp"
#include "anki/message.hpp"
#include "anki/own_notes.hpp"
#include "base/checksum.hpp"
#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/html/embedded.hpp"
#include "content/html/tree.hpp"
#include "content/html/writer.hpp"
#include "model/deck.hpp"
#include "platform/files.hpp"
#include "platform/threads.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace ebbing::anki {
namespace {

using Json = nlohmann::json;

constexpr const char* schema = R"sql(
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536; BEGIN;
CREATE TABLE col (id integer PRIMARY KEY, crt integer, mod integer, scm integer, ver integer,
    dty integer, usn integer, ls integer, conf text, models text, decks text, dconf text, tags text);
CREATE TABLE notes (id integer PRIMARY KEY, guid text, mid integer, mod integer, usn integer,
    tags text, flds text, sfld integer, csum integer, flags integer, data text);
CREATE TABLE cards (id integer PRIMARY KEY, nid integer, did integer, ord integer, mod integer,
    usn integer, type integer, queue integer, due integer, ivl integer, factor integer,
    reps integer, lapses integer, left integer, odue integer, odid integer, flags integer, data text);
CREATE TABLE revlog (id integer PRIMARY KEY, cid integer, usn integer, ease integer, ivl integer,
    lastIvl integer, factor integer, time integer, type integer);
CREATE TABLE graves (usn integer, oid integer, type integer);
)sql";

/// Making an index once its rows are all there is quicker than keeping it up row by row.
constexpr const char* indexes = R"sql(
CREATE INDEX ix_cards_nid ON cards (nid);
CREATE INDEX ix_revlog_cid ON revlog (cid);
)sql";

/// Day 0 is 1 January 2000. That is so far back that no overdue card has a day number below 0, and
/// no reader takes a day number for a time.
constexpr Day first_day{Days{10'957}};

/// Runs `work`, and turns SQLite's exceptions into Error.
template <typename Work>
decltype(auto) writing(const Work& work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throw Error(fmt::format("the package could not be written ({})", error.what()));
    }
}

/// Inserts a row under the first free id from `id` on, and returns that id.
template <typename... Values>
std::int64_t insert(SQLite::Statement& statement, std::int64_t id, const Values&... values) {
    for (;; ++id) {
        statement.reset();
        SQLite::bind(statement, id, values...);
        if (statement.exec() == 1) {
            return id;
        }
    }
}

/// An id is a time in milliseconds, and Anki refuses one in the future. So a note's further cards
/// get earlier times, far enough back not to meet the other notes of its import.
std::int64_t card_id(std::int64_t note, int ordinal) {
    constexpr std::int64_t spacing = 10'000'019;
    const std::int64_t shift = (ordinal - 1) * spacing;
    return note > shift ? note - shift : note + shift;
}

/// Returns the text that Anki sorts and compares a field by: its words or, if it has none, the
/// names of its media.
std::string searchable(std::string_view field) {
    std::string words = html::stripped(field);
    if (text::trim(words).empty()) {
        for (const std::string& name : html::media_names(field)) {
            words += " " + name + " ";
        }
    }
    return words;
}

/// Returns the checksum by which Anki finds duplicates: the first 32 bits of a field's SHA-1.
std::int64_t field_checksum(std::string_view field) {
    constexpr std::size_t hex_digits = 8;
    return std::stoll(sha1_of(searchable(field)).substr(0, hex_digits), nullptr, 16);
}

/// Each deck has a preset of its own, with the same id.
Json deck_json(std::int64_t id, const std::string& name, const AnkiDeckOptions& options) {
    Json deck{{"id", id},           {"name", name},
              {"mod", 0},           {"usn", -1},
              {"collapsed", false}, {"dyn", 0},
              {"conf", id},         {"desc", html::from_markdown(options.description)}};
    for (const char* count : {"newToday", "revToday", "lrnToday", "timeToday"}) {
        deck[count] = {0, 0};
    }
    return deck;
}

} // namespace

class PackageWriter::Tables {
public:
    Tables(const Calendar& calendar, AnkiDecks options)
        : calendar_(calendar), options_(std::move(options)),
          now_(calendar.now.time_since_epoch().count()) {
        deck_id(std::string(default_deck));
    }

    void add(const ExportNote& exported, const AnkiNote& anki, Times times) {
        const Note& note = exported.note;
        const auto [type, sorted_by] = type_of(*anki.type);
        const std::string tags = text::join(note.tags, " ");
        const std::int64_t wanted_id =
            anki.number != 0 ? anki.number : times.created.time_since_epoch().count();
        const std::int64_t modified_second =
            anki.modified != 0 ? anki.modified : times.modified.time_since_epoch().count() / 1000;
        const std::int64_t number =
            insert(notes_, wanted_id, note.id.value, type, modified_second,
                   tags.empty() ? "" : " " + tags + " ", text::join(anki.fields, "\x1f"),
                   searchable(anki.fields.at(sorted_by)), field_checksum(anki.fields[0]));
        ++position_;
        for (const int ordinal : anki.ordinals) {
            add_card(exported, number, ordinal);
        }
    }

    /// Writes the collection's settings, commits, and returns the database's file.
    const std::filesystem::path& finish() {
        const Json settings{{"schedVer", 2},        {"rollover", calendar_.day_start.count()},
                            {"creationOffset", 0},  {"curDeck", 1},
                            {"activeDecks", {1}},   {"newSpread", 0},
                            {"collapseTime", 1200}, {"nextPos", position_ + 1}};
        const std::chrono::seconds created = first_day.time_since_epoch() + calendar_.day_start;
        SQLite::Statement head(
            database_, "INSERT INTO col VALUES (?, ?, ?3, ?3, 11, 0, 0, 0, ?, ?, ?, ?, '{}')");
        insert(head, 1, created.count(), now_, settings.dump(), types_.dump(), decks_.dump(),
               presets_.dump());
        database_.exec(indexes);
        database_.exec("COMMIT");
        return file_.path();
    }

private:
    /// Holds a note type's id in the package, and the index of the field that it sorts by.
    struct WrittenType {
        std::int64_t id = 0;
        std::size_t sort_field = 0;
    };

    void add_card(const ExportNote& exported, std::int64_t note, int ordinal) {
        std::span<const LogEntry> log;
        if (exported.histories.contains(ordinal)) {
            log = exported.histories.at(ordinal);
        }
        CardRow card = card_row(log, is_blocked(exported.note), calendar_, first_day);
        if (exported.flags.contains(ordinal)) {
            card.flags = (card.flags & ~flag_bits) | static_cast<int>(exported.flags.at(ordinal));
        }
        const std::string& deck = deck_of(exported.note, ordinal);
        const std::int64_t wanted_id = card.id > 0 ? card.id : card_id(note, ordinal);
        const bool is_new = card.type == 0;
        const std::int64_t due = is_new ? position_ : card.due;
        const std::int64_t id = insert(cards_, wanted_id, note, deck_id(deck), ordinal - 1,
                                       card.mod, card.type, card.queue, due, card.ivl, card.factor,
                                       card.reps, card.lapses, card.left, card.flags, card.data);
        for (const ReviewRow& row : review_rows(log)) {
            insert(reviews_, row.id, id, row.ease, row.ivl, row.last_ivl, row.factor, row.time,
                   row.type);
        }
    }

    /// Adds a note type to the package unless it is there already. Two note types that differ never
    /// share an id.
    WrittenType type_of(const NoteType& type) {
        if (const auto known = written_types_.find(type.digest); known != written_types_.end()) {
            return known->second;
        }
        Json definition = parse_part(type.definition, "note type");
        std::int64_t id = number_at(definition, "id");
        while (types_.contains(std::to_string(id))) {
            ++id;
        }
        definition["id"] = id;
        const std::int64_t sort_field = std::clamp<std::int64_t>(number_at(definition, "sortf"), 0,
                                                                 std::ssize(type.fields) - 1);
        const WrittenType written{id, static_cast<std::size_t>(sort_field)};
        written_types_.emplace(type.digest, written);
        types_[std::to_string(id)] = std::move(definition);
        return written;
    }

    /// Returns a deck's id, first adding the deck and its parents if they are new.
    std::int64_t deck_id(const std::string& name) {
        const auto [known, is_new] =
            deck_ids_.try_emplace(name, deck_ids_.empty() ? 1 : now_ + std::ssize(deck_ids_));
        const std::int64_t id = known->second;
        if (is_new) {
            decks_[std::to_string(id)] = deck_json(id, name, options_[name]);
            presets_[std::to_string(id)] = preset_for(id, name, options_[name]);
            if (const std::string parent = parent_deck(name); !parent.empty()) {
                deck_id(parent);
            }
        }
        return id;
    }

    static SQLite::Database create(PartialFile& file) {
        SQLite::Database database(path_text(file.path()),
                                  SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
        file.drop_name();
        database.exec(schema);
        return database;
    }

    Calendar calendar_;
    AnkiDecks options_;
    std::int64_t now_;

    std::int64_t position_ = 0;
    Json types_ = Json::object();
    Json decks_ = Json::object();
    Json presets_ = Json::object();
    std::map<std::string, WrittenType> written_types_;
    std::map<std::string, std::int64_t> deck_ids_;
    PartialFile file_{temporary_folder(), PartialFile::Name::hidden};
    SQLite::Database database_ = create(file_);
    SQLite::Statement notes_{
        database_, "INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, ?, 0, '')"};
    SQLite::Statement cards_{database_, "INSERT OR IGNORE INTO cards VALUES "
                                        "(?, ?, ?, ?, ?, -1, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, ?, ?)"};
    SQLite::Statement reviews_{database_,
                               "INSERT OR IGNORE INTO revlog VALUES (?, ?, -1, ?, ?, ?, ?, ?, ?)"};
};

PackageWriter::PackageWriter(const Calendar& calendar, const AnkiDecks& options)
    : tables_(writing([&] { return std::make_unique<Tables>(calendar, options); })) {}

PackageWriter::~PackageWriter() = default;

void PackageWriter::add(ExportNote exported, Times times) {
    constexpr std::size_t batch_size = 256;
    waiting_.push_back({std::move(exported), times});
    if (waiting_.size() == batch_size) {
        start_batch();
    }
}

void PackageWriter::start_batch() {
    finish_batch();
    batch_ = std::async(in_background, [this, notes = std::exchange(waiting_, {})] {
        for (const WaitingNote& one : notes) {
            writing([&] { tables_->add(one.exported, as_anki(one.exported.note), one.times); });
        }
    });
}

void PackageWriter::finish_batch() {
    if (batch_.valid()) {
        batch_.get();
    }
}

void PackageWriter::write_to(PartialFile& file, const std::vector<std::string>& media_names,
                             const MediaSource& media, const std::string& comment) {
    start_batch();
    finish_batch();
    ArchiveWriter archive(file);
    const std::filesystem::path database = writing([&] { return tables_->finish(); });
    // Every reader knows the oldest name.
    archive.add_file("collection.anki2", database);
    Json names = Json::object();
    for (const std::string& name : media_names) {
        const std::string entry = std::to_string(names.size());
        names[entry] = name;
        archive.add(entry, [&] { return media(name).value_or(""); });
    }
    archive.add("media", [&] { return names.dump(); });
    archive.finish(comment);
}

} // namespace ebbing::anki
