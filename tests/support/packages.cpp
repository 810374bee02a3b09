#include "support/packages.hpp"

#include "anki/archive_writer.hpp"
#include "base/archive.hpp"
#include "base/text.hpp"
#include "support/scratch.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <zstd.h>

namespace ebbing::test {

std::string zipped(const Parts& parts) {
    const Scratch folder;
    PartialFile file(folder.path);
    anki::ArchiveWriter archive(file);
    for (const auto& part : parts) {
        archive.add(part.first, [&] { return part.second; });
    }
    archive.finish("");
    return folder.read(file.keep_as("a.zip"));
}

std::string unzipped(const std::string& archive, const std::string& name) {
    return Archive(archive).read(name).value();
}

std::string zstd_of(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
}

std::string zstd_frames_in(std::string_view bytes) {
    constexpr std::string_view magic = "\x28\xB5\x2F\xFD";
    constexpr std::size_t largest_frame = 4'000'000;
    std::string all;
    for (std::size_t at = bytes.find(magic); at != std::string_view::npos;
         at = bytes.find(magic, at + 1)) {
        const std::size_t packed = ZSTD_findFrameCompressedSize(&bytes[at], bytes.size() - at);
        if (ZSTD_isError(packed) != 0) {
            continue;
        }
        std::string frame(largest_frame, '\0');
        const std::size_t size = ZSTD_decompress(frame.data(), frame.size(), &bytes[at], packed);
        all.append(frame, 0, ZSTD_isError(size) != 0 ? 0 : size);
    }
    return all;
}

std::string after_sql(const std::string& database, const std::string& script) {
    const Scratch folder;
    SQLite::Database(folder.write("db", database).string(), SQLite::OPEN_READWRITE)
        .exec("PRAGMA synchronous = OFF; " + script);
    return folder.read("db");
}

std::string rows_in(const std::string& database, const std::string& query) {
    const Scratch folder;
    const SQLite::Database connection(folder.write("db", database).string());
    std::string rows;
    for (SQLite::Statement row(connection, query); row.executeStep();) {
        for (int i = 0; i < row.getColumnCount(); ++i) {
            rows += (i > 0 ? "|" : rows.empty() ? "" : "\n") + row.getColumn(i).getString();
        }
    }
    return rows;
}

std::string anki_database(const std::string& script) {
    return after_sql("", R"sql(
CREATE TABLE col (crt, conf, models, decks, dconf DEFAULT '{}');
CREATE TABLE notes (id INTEGER PRIMARY KEY, guid, mid, mod, tags DEFAULT ' one two::three ', flds);
CREATE TABLE cards (id INTEGER PRIMARY KEY, nid, did DEFAULT 2, ord, mod DEFAULT 1770000000, type,
    queue, due, ivl, factor, reps DEFAULT 0, lapses DEFAULT 0, left DEFAULT 0, odue DEFAULT 0,
    odid DEFAULT 0, flags DEFAULT 0, data DEFAULT '');
CREATE TABLE revlog (id INTEGER PRIMARY KEY, cid, ease, ivl, lastIvl, factor, time, type);
INSERT INTO col (crt, conf, models, decks) VALUES (1767240000, '{"schedVer": 2, "creationOffset": 0}',
    '{"10": {"id": "10", "name": "Both ways", "flds": [{"name": "Front"}, {"name": "Back"}],
             "tmpls": [{"qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"},
                       {"qfmt": "{{Back}}", "afmt": "{{Front}}"}], "unknown": 7},
      "11": {"name": "Cloze", "type": 1, "flds": [{"name": "Text"}],
             "tmpls": [{"qfmt": "{{cloze:Text}}", "afmt": "{{cloze:Text}}"}]},
      "12": {"name": "Quiz", "tmpls": [{"qfmt": "{{Question}}"}], "flds": [{"name": "Question"},
             {"name": "Q_1"}, {"name": "Q_2"}, {"name": "Q_3"}, {"name": "Answers"}]}}',
    '{"1": {"name": "Default"}, "2": {"name": "Words::Verbs"}}');
CREATE TEMP VIEW n AS SELECT id, guid, mid, mod, flds FROM notes;
CREATE TEMP TRIGGER add_n INSTEAD OF INSERT ON n BEGIN
    INSERT INTO notes (id, guid, mid, mod, flds)
    VALUES (new.id, new.guid, new.mid, new.mod, replace(new.flds, '|', char(31))); END;
CREATE TEMP VIEW c AS SELECT id, nid, ord, type, queue, due, ivl, factor FROM cards;
CREATE TEMP TRIGGER add_c INSTEAD OF INSERT ON c BEGIN
    INSERT INTO cards (id, nid, ord, type, queue, due, ivl, factor)
    VALUES (new.id, new.nid, new.ord, new.type, new.queue, new.due, new.ivl, new.factor); END;
)sql" + script);
}

} // namespace ebbing::test
