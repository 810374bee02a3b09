#include "core/notes/export.hpp"

#include "anki/writer.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/media_use.hpp"
#include "core/notes/keys.hpp"
#include "core/settings.hpp"
#include "export/write.hpp"
#include "import/export_stamp.hpp"
#include "platform/files.hpp"
#include "store/cards.hpp"
#include "store/flags.hpp"
#include "store/log.hpp"
#include "store/media.hpp"
#include "store/notes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

/// Says why an export must not replace the file, if so. Only an untouched export of this collection
/// holds nothing that would be lost.
std::optional<std::string> reason_to_keep(const store::Database& database,
                                          const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::exists(std::filesystem::symlink_status(file, ignored))) {
        return std::nullopt;
    }
    const std::optional<importing::ExportStamp> stamp =
        std::filesystem::is_regular_file(file, ignored) ? importing::read_stamp(file)
                                                        : std::nullopt;
    if (!stamp || !store::find_operation(database, stamp->revision)) {
        return "this file is not an export of this collection";
    }
    if (stamp->checksum != importing::checksum_for(file, *stamp)) {
        return "this export has been changed since";
    }
    return std::nullopt;
}

class Exporter {
public:
    Exporter(const Collection& collection, const ExportRequest& request, Progress& progress)
        : collection_(collection), database_(collection.database()), request_(request),
          progress_(progress), root_(find_deck(collection, request.deck)),
          holds_history_(exporting::holds_history(request.file)) {}

    Written to_text() {
        ExportNotes notes;
        each_note([&](ExportNote note, const store::StoredNote& /*stored*/) {
            notes.push_back(std::move(note));
        });
        Written written = exporting::write_file(request_.file, std::move(notes), media(), stamp());
        if (has_history_ && !holds_history_ && request_.with_progress) {
            written.losses.emplace_back("review history, which .json and .apkg keep");
        }
        if (has_flags_ && request_.with_progress) {
            written.losses.emplace_back("flags, which .apkg keeps");
        }
        return written;
    }

    Written to_package() {
        // Anki takes a file with such a name for a whole collection, and replaces its own with it.
        if (const std::string name = text::folded(path_text(request_.file.stem()));
            name == "collection" || name.starts_with("backup-")) {
            throw Error(fmt::format("{}: Anki would replace its whole collection with a file of "
                                    "this name; choose another",
                                    path_text(request_.file)));
        }
        anki::PackageWriter writer(collection_.calendar(), options_for_anki(collection_));
        Written written;
        int blocked = 0;
        MediaUse use;
        each_note([&](ExportNote one, const store::StoredNote& stored) {
            use.add(one.note);
            ++written.notes;
            if (is_blocked(one.note)) {
                ++blocked;
            }
            writer.add(std::move(one), {store::creation_time(database_, stored.key),
                                        store::time_of(database_, stored.version)});
        });
        PartialFile file(request_.file.parent_path());
        writer.write_to(file, media_in(use), media(), stamp());
        exporting::seal_and_keep(file, request_.file);
        if (request_.with_progress) {
            written.remarks.emplace_back(
                "In Anki, turn on “Import any learning progress”. Anki keeps its own schedule for "
                "cards that it already has.");
        }
        if (blocked > 0) {
            written.remarks.emplace_back("Notes that need fixing went out suspended.");
        }
        return written;
    }

private:
    [[nodiscard]] std::string stamp() const {
        return importing::blank_stamp(collection_.revision());
    }

    /// Lists the files that the notes use, and those that their style sheets and scripts use in
    /// turn.
    [[nodiscard]] std::vector<std::string> media_in(MediaUse use) const {
        std::vector<std::string> names = store::media_names(database_);
        std::set<std::string> followed;
        bool has_grown = true;
        while (has_grown) {
            has_grown = false;
            for (const std::string& name : names) {
                const bool is_code = name.ends_with(".css") || name.ends_with(".js");
                if (is_code && use.includes(name) && !followed.contains(name)) {
                    followed.insert(name);
                    use.add_code(store::load_media(database_, name).value());
                    has_grown = true;
                }
            }
        }
        std::erase_if(names, [&](const std::string& name) { return !use.includes(name); });
        return names;
    }

    [[nodiscard]] MediaSource media() const {
        return [this](std::string_view name) {
            progress_.report(1, 1);
            return store::load_media(database_, name);
        };
    }

    [[nodiscard]] bool is_wanted(const Note& note) const {
        if (is_within(note.deck, root_)) {
            return true;
        }
        return note.anki && std::ranges::any_of(note.anki->card_decks, [&](const auto& card) {
                   const auto& [ordinal, card_deck] = card;
                   return is_within(card_deck, root_);
               });
    }

    /// Passes each note that the request asks for to `take`. Throws Error if there is none.
    void each_note(const std::function<void(ExportNote, const store::StoredNote&)>& take) {
        const std::vector<VersionKey> versions = store::live_versions(database_);
        std::vector<NoteKey> chosen =
            request_.cards ? store::notes_of(database_, *request_.cards) : std::vector<NoteKey>{};
        std::ranges::sort(chosen);
        const std::map<CardKey, Flag> flags = store::all_flags(database_);
        bool any = false;
        std::size_t done = 0;
        for (const VersionKey version : versions) {
            progress_.report(done, versions.size());
            ++done;
            const store::StoredNote stored = store::load_version(database_, version);
            const bool is_chosen =
                !request_.cards || std::ranges::binary_search(chosen, stored.key);
            if (!is_wanted(stored.note) || !is_chosen) {
                continue;
            }
            ExportNote one{with_dispute(database_, stored)};
            for (const Card& card : store::cards_of(database_, stored.key)) {
                has_history_ = has_history_ || card.schedule != Schedule{};
                has_flags_ =
                    has_flags_ || (flags.contains(card.key) && flags.at(card.key) != Flag::none);
                if (holds_history_ && request_.with_progress) {
                    one.histories[card.id.ordinal] = store::history_of(database_, card.key);
                    if (flags.contains(card.key)) {
                        one.flags[card.id.ordinal] = flags.at(card.key);
                    }
                }
            }
            take(std::move(one), stored);
            any = true;
        }
        if (!any) {
            throw Error("there are no notes to export");
        }
    }

    const Collection& collection_;
    const store::Database& database_;
    const ExportRequest& request_;
    Progress& progress_;
    std::string root_;
    bool holds_history_;
    bool has_history_ = false;
    bool has_flags_ = false;
};

} // namespace

bool is_in_the_way(const Collection& collection, const std::filesystem::path& file) {
    return reason_to_keep(collection.database(), file).has_value();
}

Written export_notes(const Collection& collection, const ExportRequest& request,
                     Progress& progress) {
    const store::Transaction snapshot(collection.database(), store::Transaction::Kind::reading);
    Exporter exporter(collection, request, progress);
    if (!request.force) {
        if (const auto reason = reason_to_keep(collection.database(), request.file)) {
            throw Error(*reason + ", so it was left as it is", ErrorCode::file_in_the_way)
                .in_file(path_text(request.file));
        }
    }
    remove_abandoned_files(request.file.parent_path());
    return extension_of(request.file) == "apkg" ? exporter.to_package() : exporter.to_text();
}

} // namespace ebbing
