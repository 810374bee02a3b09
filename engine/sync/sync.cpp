#include "sync/sync.hpp"

#include "base/checksum.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "core/settings.hpp"
#include "platform/file_errors.hpp"
#include "platform/files.hpp"
#include "store/erasures.hpp"
#include "store/tallies.hpp"
#include "store/transfer/graph.hpp"
#include "store/transfer/transfer.hpp"
#include "sync/carrying.hpp"
#include "sync/damage.hpp"
#include "sync/merge.hpp"
#include "sync/pack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace ebbing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view choice_file = "sync-folder";
/// This preference lists the packs that were found whole, so that each is hashed only once.
constexpr std::string_view verified_packs = "sync-verified";
/// Once a folder has this many packs, the later ones are rewritten as one.
constexpr std::size_t most_packs = 16;
/// No copying takes this long, so a file that is still incomplete at this age will never be whole.
constexpr std::chrono::days longest_copy{30};

struct Pack {
    fs::path file;
    std::uintmax_t size = 0;
    PackHeader header;
};

class Syncer {
public:
    Syncer(Collection& collection, fs::path folder, Progress& progress)
        : collection_(collection), database_(collection.database()), folder_(std::move(folder)),
          progress_(progress), has_synced_here_(sync_folder(collection) == folder_) {}

    SyncReport run(bool join) {
        find_packs();
        if (std::ranges::any_of(packs_, [&](const Pack& pack) { return can_take(pack); })) {
            take(join);
        }
        const std::size_t not_taken =
            std::erase_if(packs_, [&](const Pack& pack) { return !has(pack.header.head); });
        report_.waiting += static_cast<int>(not_taken);
        // Files that cannot be read yet may be anybody's, and ours must not be left among a
        // stranger's.
        const bool is_unknown = packs_.empty() && report_.waiting > 0 && !has_synced_here_;
        if (is_unknown && !join && store::count_notes(database_) > 0) {
            throw Error(
                "its files have not all arrived, so there is no telling whose notes it holds",
                ErrorCode::strangers_folder)
                .in_file(path_text(folder_));
        }
        publish();
        note_all_sent(collection_);
        return report_;
    }

private:
    [[nodiscard]] bool has(RecordId operation) const {
        return store::find_operation(database_, operation).has_value();
    }

    [[nodiscard]] bool can_take(const Pack& pack) const {
        return !has(pack.header.head) &&
               std::ranges::all_of(pack.header.needs, [&](RecordId id) { return has(id); });
    }

    /// Lists the folder's whole packs in `packs_`, largest first, and counts the rest as waiting.
    void find_packs() {
        constexpr std::size_t mark_digits = 16;
        const std::string known = preference(collection_, verified_packs);
        std::set<std::string> whole;
        remove_abandoned_files(folder_, longest_copy);
        for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
            std::error_code gone;
            const fs::path& file = entry.path();
            if (file.extension() != pack_extension || !entry.is_regular_file(gone)) {
                continue;
            }
            const std::uintmax_t size = entry.file_size(gone);
            const fs::file_time_type changed = entry.last_write_time(gone);
            const std::string mark =
                short_hash(fmt::format("{} {} {}", path_text(file.stem()), size,
                                       changed.time_since_epoch().count()),
                           mark_digits);
            const std::optional<bool> is_whole =
                text::contains(known, mark) ? true : is_whole_pack(file, progress_);
            if (is_whole.value_or(false)) {
                whole.insert(mark);
                packs_.push_back({file, size, naming_damage(path_text(file), [&] {
                                      return read_pack_header(file);
                                  })});
            } else if (path_text(file.stem()).size() == sha256_digits) {
                // Any other name is a sync tool's duplicate, or not ours.
                ++report_.waiting;
                if (is_whole.has_value()) {
                    broken_.push_back(file);
                }
            }
        }
        set_preference(collection_, verified_packs, text::join({whole.begin(), whole.end()}, " "));
        std::ranges::sort(packs_, [](const Pack& a, const Pack& b) {
            return std::tie(b.size, a.file) < std::tie(a.size, b.file);
        });
    }

    void take(bool join) {
        try {
            report_.received = receive(
                collection_, [&](const RowSink& sink) { take_packs(sink); }, progress_,
                join ? Merging::deliberate : Merging::routine);
        } catch (const Error& error) {
            if (error.code == ErrorCode::strangers_folder) {
                throw error.in_file(path_text(folder_));
            }
            throw;
        }
    }

    /// Reads packs into `sink` until none is left whose needs are met.
    void take_packs(const RowSink& sink) {
        std::vector<Pack> left = packs_;
        while (true) {
            const auto next =
                std::ranges::find_if(left, [&](const Pack& pack) { return can_take(pack); });
            if (next == left.end()) {
                return;
            }
            naming_damage(path_text(next->file), [&] { read_pack(next->file, sink, progress_); });
            left.erase(next);
        }
    }

    [[nodiscard]] static RecordIds heads_in(std::span<const Pack> packs) {
        RecordIds heads;
        for (const Pack& pack : packs) {
            heads.push_back(pack.header.head);
        }
        return heads;
    }

    /// Moves the grounded packs, which are those that an empty copy could take, to the front of
    /// `packs_`, in an order in which it could take them. Returns how many there are.
    std::size_t put_grounded_first() {
        for (auto rest = packs_.begin();; ++rest) {
            const RecordIds heads = heads_in({packs_.begin(), rest});
            const auto first_whose_needs = [&](const auto& is_met) {
                return std::find_if(rest, packs_.end(), [&](const Pack& pack) {
                    return std::ranges::all_of(pack.header.needs, is_met);
                });
            };
            // A need is nearly always some pack's head, and the history need not be walked.
            const auto is_head = [&](RecordId need) { return std::ranges::count(heads, need) > 0; };
            const auto is_in_history = [&](RecordId need) {
                if (is_head(need)) {
                    return true;
                }
                return has(need) && store::stretch_to(database_, need, heads).operations.empty();
            };
            auto next = first_whose_needs(is_head);
            if (next == packs_.end()) {
                next = first_whose_needs(is_in_history);
            }
            if (next == packs_.end()) {
                return heads.size();
            }
            std::rotate(rest, next, next + 1);
        }
    }

    /// Returns how many packs at the front of `packs_` stay. With too many packs, the later ones
    /// are rewritten as one. An early pack stays while it is larger than all after it together, so
    /// each operation is rewritten only a few times.
    [[nodiscard]] std::size_t packs_to_keep(std::size_t grounded) const {
        if (packs_.size() < most_packs) {
            return grounded;
        }
        std::uintmax_t size_after =
            std::transform_reduce(packs_.begin(), packs_.end(), std::uintmax_t{0}, std::plus{},
                                  [](const Pack& pack) { return pack.size; });
        std::size_t kept = 0;
        while (kept < std::min(grounded, most_packs / 2)) {
            size_after -= packs_[kept].size;
            if (packs_[kept].size <= size_after) {
                break;
            }
            ++kept;
        }
        return kept;
    }

    /// Writes what the folder lacks as a new pack, and removes the packs that the new one replaces.
    void publish() {
        const store::Transaction snapshot(database_, store::Transaction::Kind::reading);
        const RecordId head = store::latest_operation(database_).id;
        const std::size_t grounded = put_grounded_first();
        const std::int64_t erasures = store::count_erasures(database_);
        const bool may_hold_erased = std::ranges::any_of(
            packs_, [&](const Pack& pack) { return pack.header.erasures < erasures; });
        const std::size_t kept = may_hold_erased ? 0 : packs_to_keep(grounded);
        const auto beyond = [&](std::size_t count) {
            return store::stretch_to(database_, head, heads_in(std::span(packs_).first(count)));
        };
        store::Stretch stretch = beyond(grounded);
        report_.sent = static_cast<int>(stretch.operations.size());
        if (report_.sent == 0 && !may_hold_erased) {
            return;
        }
        if (kept != grounded) {
            stretch = beyond(kept);
        }
        const auto salt = static_cast<RecordId>(collection_.random().next());
        // The file that replaces the others is whole before any of them is removed.
        PartialFile written(folder_);
        const std::string hash =
            write_pack(written, {head, stretch.needs, erasures, salt}, [&](const RowSink& sink) {
                store::send_operations(database_, stretch.operations, sink, progress_);
            });
        written.keep_as(hash + std::string(pack_extension));
        std::error_code ignored;
        for (const Pack& superseded : std::span(packs_).subspan(kept)) {
            fs::remove(superseded.file, ignored);
        }
        for (const fs::path& file : broken_) {
            remove_if_older(file, longest_copy);
        }
    }

    static constexpr std::size_t sha256_digits = 64;

    Collection& collection_;
    store::Database& database_;
    fs::path folder_;
    Progress& progress_;
    bool has_synced_here_;
    std::vector<Pack> packs_;
    std::vector<fs::path> broken_;
    SyncReport report_;
};

/// Throws Error if the collection lies inside `folder`.
void require_apart(const Collection& collection, const fs::path& folder) {
    const fs::path way = fs::weakly_canonical(fs::absolute(collection.folder()))
                             .lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
    if (!way.empty() && *way.begin() != "..") {
        throw Error(fmt::format("{} holds the collection itself, which a sync tool would damage. "
                                "Choose another folder",
                                path_text(folder)));
    }
}

} // namespace

fs::path sync_folder(const Collection& collection) {
    std::error_code ignored;
    const fs::path choice = collection.folder() / choice_file;
    if (!fs::exists(choice, ignored)) {
        return {};
    }
    // The first line is the folder's absolute path. The second is its path from the collection,
    // which still holds when a stick with both is mounted elsewhere, or on another system.
    const std::string saved = load_file(choice, limits::megabyte);
    const std::vector<std::string_view> lines = text::split(saved, "\n");
    fs::path from_here = fs::weakly_canonical(collection.folder() / to_path(lines.back()), ignored);
    fs::path as_chosen = to_path(lines.front());
    // The second line is empty if the two are on different drives.
    if (!fs::is_directory(as_chosen, ignored) && !lines.back().empty() &&
        fs::is_directory(from_here, ignored)) {
        return from_here;
    }
    return as_chosen;
}

SyncReport start_syncing(Collection& collection, const fs::path& folder, Progress& progress,
                         bool join) {
    return naming_failures([&] {
        require_apart(collection, folder);
        if (fs::exists(folder) && !fs::is_directory(folder)) {
            throw Error(path_text(folder) + ": that is a file, not a folder");
        }
        // A missing parent may be a drive that is not plugged in, so it is not made.
        if (const fs::path parent = fs::absolute(folder / "").parent_path().parent_path();
            !fs::exists(parent)) {
            throw Error(fmt::format("the sync folder cannot be made, as {} is not there",
                                    path_text(parent)));
        }
        fs::create_directory(folder);
        SyncReport report = Syncer(collection, fs::canonical(folder), progress).run(join);
        save_file(collection.folder() / choice_file,
                  path_text(fs::canonical(folder)) + '\n' +
                      path_text(fs::relative(folder, collection.folder()).generic_u8string()));
        return report;
    });
}

void stop_syncing(const Collection& collection) {
    naming_failures([&] { fs::remove(collection.folder() / choice_file); });
}

SyncReport sync(Collection& collection, Progress& progress, bool join) {
    const fs::path folder = sync_folder(collection);
    if (folder.empty()) {
        throw Error("no sync folder is chosen", ErrorCode::no_sync_folder);
    }
    if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
        throw Error(fmt::format("the sync folder {} is not there. Your work is saved here, and "
                                "will be sent when it is back",
                                path_text(folder)));
    }
    return naming_failures([&] {
        require_apart(collection, folder);
        return Syncer(collection, folder, progress).run(join);
    });
}

EraseReport erase_and_sync(Collection& collection, const std::vector<CardKey>& cards,
                           Progress& progress) {
    EraseReport report = erase_notes(collection, cards, progress);
    if (report.notes == 0 || sync_folder(collection).empty()) {
        return report;
    }
    try {
        sync(collection, progress);
    } catch (const Damaged&) {
        throw;
    } catch (const Error&) {
        report.is_in_sync_folder = true;
    }
    return report;
}

} // namespace ebbing
