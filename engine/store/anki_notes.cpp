#include "store/anki_notes.hpp"

#include "base/text.hpp"
#include "store/decks.hpp"

namespace ebbing::store {
namespace {

/// Separates the fields, or the names of fields, that are stored in one column.
constexpr std::string_view separator = "\x1f";

std::vector<std::string> parts_of(const std::string& joined) {
    const std::vector<std::string_view> parts = text::split(joined, separator);
    return {parts.begin(), parts.end()};
}

void add_type(Database& database, const NoteType& type) {
    if (has_note_type(database, type.digest)) {
        return;
    }
    database.run("INSERT INTO note_types VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                 {type.digest, type.name, type.is_cloze, type.latex_svg,
                  text::join(type.fields, separator), type.css, type.definition});
    for (int position = 0; const CardTemplate& form : type.templates) {
        database.run("INSERT INTO templates VALUES (?, ?, ?, ?, ?)",
                     {type.digest, position, form.name, form.front, form.back});
        ++position;
    }
}

NoteType read_type(const Database& database, const std::string& digest) {
    Rows row = database.query("SELECT name, is_cloze, latex_svg, fields, css, definition FROM "
                              "note_types WHERE digest = ?",
                              {digest});
    row.expect();
    NoteType type{digest,
                  row.get<std::string>(),
                  row.get<bool>(),
                  row.get<bool>(),
                  parts_of(row.get<std::string>()),
                  {},
                  row.get<std::string>(),
                  row.get<std::string>()};
    Rows forms = database.query(
        "SELECT name, front, back FROM templates WHERE note_type = ? ORDER BY position", {digest});
    forms.expect();
    do {
        type.templates.push_back(
            {forms.get<std::string>(), forms.get<std::string>(), forms.get<std::string>()});
    } while (forms.next());
    return type;
}

} // namespace

bool has_note_type(const Database& database, const std::string& digest) {
    return database.peek("SELECT 1 FROM note_types WHERE digest = ?", {digest}) > 0;
}

std::shared_ptr<const NoteType> load_note_type(const Database& database,
                                               const std::string& digest) {
    // A digest names one type in every collection and for ever, so each is read once.
    thread_local std::map<std::string, std::shared_ptr<const NoteType>> known;
    std::shared_ptr<const NoteType>& type = known[digest];
    if (!type) {
        type = std::make_shared<const NoteType>(read_type(database, digest));
    }
    return type;
}

void add_anki_note(const Change& change, VersionKey version, const AnkiNote& anki) {
    add_type(change.database, *anki.type);
    change.database.append("INSERT INTO anki_notes VALUES (?, ?, ?, ?, ?)",
                           {version, anki.type->digest, anki.number, anki.modified,
                            text::join(anki.fields, separator)});
    for (const auto& [ordinal, deck] : anki.card_decks) {
        change.database.run("INSERT INTO card_decks VALUES (?, ?, ?)",
                            {version, ordinal, claim_deck(change, deck)});
    }
}

std::optional<AnkiNote> load_anki_note(const Database& database, VersionKey version) {
    Rows row = database.query(
        "SELECT note_type, fields, number, modified FROM anki_notes WHERE version = ?", {version});
    if (!row.next()) {
        return std::nullopt;
    }
    AnkiNote anki{load_note_type(database, row.get<std::string>()),
                  parts_of(row.get<std::string>()),
                  {},
                  {},
                  row.get<std::int64_t>(),
                  row.get<std::int64_t>()};
    anki.fields.resize(anki.type->fields.size());
    Rows decks =
        database.query("SELECT ordinal, deck FROM card_decks WHERE version = ?", {version});
    while (decks.next()) {
        const int ordinal = decks.get<int>();
        anki.card_decks[ordinal] = last_deck_name(database, decks.get<DeckKey>());
    }
    return anki;
}

std::vector<std::shared_ptr<const NoteType>> types_in_use(const Database& database) {
    std::vector<std::shared_ptr<const NoteType>> types;
    Rows rows = database.query("SELECT digest FROM note_types WHERE digest IN (SELECT note_type "
                               "FROM anki_notes JOIN notes USING (version)) ORDER BY name");
    while (rows.next()) {
        types.push_back(load_note_type(database, rows.get<std::string>()));
    }
    return types;
}

void drop_unused_note_types(Database& database) {
    database.script(R"sql(
        DELETE FROM templates WHERE note_type NOT IN (SELECT note_type FROM anki_notes);
        DELETE FROM note_types WHERE digest NOT IN (SELECT note_type FROM anki_notes);
    )sql");
}

} // namespace ebbing::store
