#pragma once

#include "anki/rows.hpp"
#include "model/deck.hpp"
#include "model/export_note.hpp"
#include "platform/platform.hpp"

#include <filesystem>
#include <future>

namespace ebbing::anki {

/// Writes an `.apkg` a note at a time, in the schema that every Anki since 2.1 reads. Every
/// function throws Error.
class PackageWriter {
public:
    /// A deck that has no options gets Anki's defaults.
    PackageWriter(const Calendar& calendar, const AnkiDecks& options);
    PackageWriter(const PackageWriter&) = delete;
    PackageWriter& operator=(const PackageWriter&) = delete;
    ~PackageWriter();

    /// Says when a note was made, and when it last changed here. The note's ids in the package
    /// follow from `created`, so they are the same in every export.
    struct Times {
        Instant created;
        Instant modified;
    };

    /// Notes are written in batches on another thread, while the caller reads the next ones. So an
    /// error may come from a later call.
    void add(ExportNote exported, Times times);

    /// Writes the package with these media files. The comment becomes the file's last bytes.
    void write_to(PartialFile& file, const std::vector<std::string>& media_names,
                  const MediaSource& media, const std::string& comment);

private:
    class Tables;
    struct WaitingNote {
        ExportNote exported;
        Times times;
    };

    void start_batch();
    void finish_batch();

    std::unique_ptr<Tables> tables_;
    std::vector<WaitingNote> waiting_;
    /// It is declared last, so that its thread ends before the tables go.
    std::future<void> batch_;
};

} // namespace ebbing::anki
