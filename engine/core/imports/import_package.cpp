#include "core/imports/import_package.hpp"

#include "anki/conversion.hpp"
#include "anki/note_type.hpp"
#include "anki/read_ahead.hpp"
#include "base/escapes.hpp"
#include "base/text.hpp"
#include "content/face.hpp"
#include "content/html/embedded.hpp"
#include "core/imports/histories.hpp"
#include "core/notes/three_way.hpp"
#include "core/settings.hpp"
#include "store/answer_keys.hpp"
#include "store/cards.hpp"
#include "store/erasures.hpp"
#include "store/flags.hpp"
#include "store/imports.hpp"
#include "store/log.hpp"
#include "store/media.hpp"

#include <algorithm>
#include <unordered_set>

namespace ebbing {
namespace {

using anki::PackageNote;

class PackageImport {
public:
    PackageImport(const Collection& collection, Importer* importer, const ImportRequest& request,
                  std::size_t index, ImportReport& report)
        : collection_(collection), database_(collection.database()), importer_(importer),
          request_(request), reading_(request.readings[index]),
          origin_{reading_.source, reading_.place}, package_(*reading_.package), index_(index),
          report_(report), calendar_(collection.calendar()),
          undone_(store::undone_answers(database_)) {}

    void run(Progress& progress) {
        const std::size_t total = package_.media().size() + package_.size();
        std::size_t done = 0;
        for (const anki::PackedMedia& file : package_.media()) {
            progress.report(done, total);
            ++done;
            add_media(file);
        }
        std::vector<Fate>& fates = report_.fates[index_];
        anki::ReadAhead reader(package_, calendar_);
        while (fates.size() < package_.size()) {
            std::vector<PackageNote> notes = reader.next();
            std::vector<ImportStep> steps = first_steps(notes);
            for (std::size_t i = 0; i < notes.size(); ++i) {
                progress.report(done, total);
                ++done;
                const std::size_t place = fates.size();
                if (request_.left_out.contains({index_, place})) {
                    fates.push_back(Fate::left_out);
                } else {
                    note_flags(notes[i], steps[i].is_first_sight);
                    fates.push_back(add_note(std::move(steps[i]), notes[i], place));
                }
            }
        }
        if (importer_ != nullptr) {
            take_flags();
            take_options_from_anki(collection_, importer_->change(), package_.decks(),
                                   request_.deck);
        }
    }

private:
    /// Flags wait until the end, as setting one would interrupt the writing of notes in bulk.
    void note_flags(const PackageNote& packed, bool is_new) {
        for (const auto& [ordinal, theirs] : packed.cards) {
            if (theirs.flag != Flag::none || !is_new) {
                flags_[{packed.note.id, ordinal}] = {theirs.flag, theirs.snapshot.time};
            }
        }
    }

    /// A flag that was set here stays, unless Anki has changed the card since.
    void take_flags() {
        for (const auto& [id, theirs] : flags_) {
            const std::optional<Card> card = store::find_card(database_, id);
            const auto ours = card ? store::load_flag(database_, card->key) : std::nullopt;
            const bool is_news = ours ? ours->set_at < theirs.set_at : theirs.flag != Flag::none;
            if (card && is_news) {
                store::set_flag(importer_->change(), card->key, theirs.flag);
            }
        }
    }

    /// Adds a media file. If other bytes have its name, it gets a name made from its own digest.
    void add_media(const anki::PackedMedia& file) {
        std::string name = file.name;
        std::optional<std::string> known = store::media_digest(database_, name);
        if (known && known != file.sha1) {
            name = store::distinct_name(name, file.sha1);
            renamed_[file.name] = name;
            known = store::media_digest(database_, name);
        }
        if (known) {
            return;
        }
        ++report_.media;
        if (importer_ != nullptr) {
            store::add_media(importer_->change(), name, file.sha1,
                             [&](const Sink& sink) { package_.read(file, sink); });
        }
    }

    /// Makes the note and its type use the new names of the media files that were renamed.
    void follow_renames(Note& note) {
        if (renamed_.empty() || !note.anki) {
            return;
        }
        const auto follow = [&](const std::string& source) {
            return html::rename_media(source, [&](const std::string& written) {
                auto found = renamed_.find(text::composed(written));
                if (found == renamed_.end()) {
                    found = renamed_.find(text::percent_decoded(written));
                }
                return found != renamed_.end() ? found->second : written;
            });
        };
        std::ranges::transform(note.anki->fields, note.anki->fields.begin(), follow);
        std::shared_ptr<const NoteType>& type = renamed_types_[note.anki->type->digest];
        if (!type) {
            type = anki::rewritten(*note.anki->type, follow);
        }
        note.anki->type = type;
        if (note.kind == NoteKind::choice) {
            note = anki::as_choice(
                       {.id = note.id, .deck = note.deck, .tags = note.tags, .anki = note.anki})
                       .value_or(note);
        }
    }

    /// Returns a step for each note as if it were new. All notes are looked up first, so that the
    /// new ones can go in together.
    std::vector<ImportStep> first_steps(const std::vector<PackageNote>& notes) {
        std::vector<ImportStep> steps;
        steps.reserve(notes.size());
        std::unordered_set<std::string> earlier;
        for (const PackageNote& packed : notes) {
            ImportStep& step = steps.emplace_back(
                ImportStep{importing::placed(reading_, packed.note, request_.deck)});
            follow_renames(step.incoming);
            step.fingerprint = step.incoming.anki ? "" : fingerprint(step.incoming);
            step.link = {"guid " + packed.note.id.value, packed.modified};
            step.is_first_sight = !store::is_id_taken(database_, packed.note.id);
            const auto look_up = [&](const std::string& print) {
                const bool is_first_in_batch = earlier.insert(print).second;
                step.is_first_sight = step.is_first_sight && is_first_in_batch &&
                                      !store::find_fingerprint(database_, print);
            };
            look_up(step.link->name);
            if (!step.fingerprint.empty()) {
                look_up(step.fingerprint);
            }
            if (const std::string print =
                    packed.exported ? fingerprint(*packed.exported) : step.fingerprint;
                print != step.fingerprint) {
                look_up(print);
            }
        }
        return steps;
    }

    void identify(ImportStep& step, const PackageNote& packed) {
        std::optional<NoteKey> key = store::find_note(database_, packed.note.id);
        if (!key && store::is_erased(database_, packed.note.id)) {
            // The note that a later import made has an id of its own, and is known by the guid.
            step.incoming.id = {};
            key = store::find_fingerprint(database_, step.link->name);
        }
        if (!key && packed.exported) {
            key = store::find_fingerprint(database_, fingerprint(*packed.exported));
        }
        if (key) {
            step.current = store::load_note(database_, *key);
            const auto last = store::last_import(database_, step.link->name);
            if (last) {
                step.base = store::load_version(database_, last->version);
            }
            step.fate = fate_of(step, packed, last && is_older(step, packed, last->modified));
            if (step.fate == Fate::conflict) {
                resolve_conflict(step, packed);
            }
        }
    }

    /// Whether the package's note is older than the one that was last imported.
    static bool is_older(const ImportStep& step, const PackageNote& packed, Instant imported) {
        const std::optional<AnkiNote>& before = step.base->note.anki;
        if (packed.modified != imported) {
            return packed.modified < imported;
        }
        if (packed.exported) {
            return true;
        }
        if (!before || !step.incoming.anki) {
            return false;
        }
        const NoteType& type = *step.incoming.anki->type;
        return before->type->digest != type.digest &&
               anki::modified_of(type) < anki::modified_of(*before->type);
    }

    /// Merges the edits of both sides where they are no conflict: if they are to different parts of
    /// a note that was exported from here, or if the package has our edits too.
    static void resolve_conflict(ImportStep& step, const PackageNote& packed) {
        if (!packed.exported && !step.base) {
            return;
        }
        const Note& current = step.current->note;
        const Note theirs = as_successor(step.incoming, current);
        const Merged merged =
            merge_edits(as_successor(packed.exported ? *packed.exported : step.base->note, current),
                        current, theirs);
        if (merged.has_conflict) {
            return;
        }
        if (packed.exported || same_content(merged.note, theirs)) {
            step.incoming = merged.note;
            step.base.reset();
            step.fate = same_content(merged.note, current) ? Fate::unchanged : Fate::updated;
        }
    }

    [[nodiscard]] Fate fate_of(const ImportStep& step, const PackageNote& packed,
                               bool is_stale) const {
        const Note& current = step.current->note;
        if (step.current->deleted) {
            return Fate::deleted;
        }
        if (same_content(step.incoming, current)) {
            return Fate::unchanged;
        }
        if (request_.overwrite) {
            return Fate::updated;
        }
        if (is_stale) {
            return Fate::unchanged;
        }
        if (step.base && same_content(step.incoming, step.base->note)) {
            return Fate::unchanged;
        }
        const bool is_untouched_export =
            packed.exported && same_content(step.incoming, *packed.exported);
        if (is_untouched_export) {
            if (step.incoming.id != current.id || was_earlier_version(database_, step)) {
                return Fate::unchanged;
            }
        }
        if (reads_as_base(step) ||
            store::is_imported(database_, step.link->name, step.current->version)) {
            return Fate::updated;
        }
        const bool reads_as_exported = packed.exported && same_content(*packed.exported, current);
        return reads_as_exported ? Fate::updated : Fate::conflict;
    }

    void add_at_first_sight(const ImportStep& step, PackageNote& packed) {
        importing::Draft draft;
        for (const int ordinal : card_ordinals(step.incoming)) {
            if (const auto theirs = packed.cards.find(ordinal); theirs != packed.cards.end()) {
                draft.histories[ordinal] =
                    missing_entries({}, {}, std::move(theirs->second), is_blocked(step.incoming));
            }
        }
        if (importer_ != nullptr) {
            importer_->apply(step, draft, origin_, nullptr);
        }
    }

    Fate add_note(ImportStep step, PackageNote& packed, std::size_t place) {
        const auto fix = request_.fixes.find({index_, place});
        const bool is_fixed = fix != request_.fixes.end();
        if (step.is_first_sight && !is_fixed) {
            add_at_first_sight(step, packed);
            return step.fate;
        }
        identify(step, packed);
        if (step.fate == Fate::deleted) {
            return step.fate;
        }
        NoteKey key = step.current ? step.current->key : NoteKey{};
        const bool needs_storing = step.fate != Fate::unchanged || is_fixed;
        if (importer_ != nullptr && needs_storing) {
            key = importer_->apply(step, {}, origin_, is_fixed ? &fix->second : nullptr);
        }
        const bool takes_incoming = step.fate == Fate::added || step.fate == Fate::updated;
        const std::vector<Card> cards = store::cards_of(database_, key);
        for (auto& [ordinal, theirs] : packed.cards) {
            const auto found =
                std::ranges::find(cards, ordinal, [](const Card& one) { return one.id.ordinal; });
            // A dry run has not made the cards that the note would gain.
            const bool would_be_made =
                importer_ == nullptr && takes_incoming &&
                std::ranges::count(card_ordinals(step.incoming), ordinal) > 0;
            if (found == cards.end() && !would_be_made) {
                continue;
            }
            const Card card = found != cards.end() ? *found : Card{};
            const std::vector<LogEntry> entries =
                missing_entries(card, store::history_of(database_, card.key), std::move(theirs),
                                is_blocked(step.incoming) || store::is_disputed(database_, key));
            if (importer_ != nullptr) {
                store::append_entries(importer_->change(), card, entries, store::Source::file);
            }
        }
        return step.fate;
    }

    /// Returns the log entries that the card lacks, and counts them in the report.
    std::vector<LogEntry> missing_entries(const Card& card, std::span<const LogEntry> ours,
                                          anki::CardProgress theirs, bool is_blocked) {
        if (is_blocked) {
            // An export suspends what a problem keeps out of reviews.
            theirs.snapshot.result.suspended = card.schedule.suspended;
        }
        const auto undone = undone_.find(card.key);
        std::vector<LogEntry> entries = entries_to_add(
            ours, undone == undone_.end() ? std::span<const LogEntry>{} : undone->second,
            std::move(theirs));
        report_.reviews += static_cast<int>(std::ranges::count_if(
            entries, [](const LogEntry& one) { return one.grade.has_value(); }));
        if (!entries.empty()) {
            ++report_.rescheduled;
        }
        return entries;
    }

    const Collection& collection_;
    const store::Database& database_;
    Importer* importer_;
    const ImportRequest& request_;
    const importing::Reading& reading_;
    store::Origin origin_;
    const anki::Package& package_;
    std::size_t index_;
    ImportReport& report_;
    Calendar calendar_;
    std::map<CardKey, std::vector<LogEntry>> undone_;
    std::map<CardId, store::StoredFlag> flags_;
    /// Maps a media file's name in the package to its name here, where the two differ.
    std::map<std::string, std::string> renamed_;
    /// Maps the digest that a note type came with to that type with its media renamed.
    std::map<std::string, std::shared_ptr<const NoteType>> renamed_types_;
};

} // namespace

void import_package(const Collection& collection, Importer* importer, const ImportRequest& request,
                    std::size_t index, ImportReport& report, Progress& progress) {
    PackageImport(collection, importer, request, index, report).run(progress);
}

} // namespace ebbing
