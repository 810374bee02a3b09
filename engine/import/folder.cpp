#include "import/folder.hpp"

#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/media.hpp"
#include "content/media_names.hpp"
#include "import/read.hpp"
#include "model/deck.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace ebbing::importing {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view document_extensions =
    " txt md markdown mdx org rst html htm csv tsv json jsonl yaml yml xml js ts gift xlsx docx "
    "pptx ipynb pdf apkg colpkg ";

/// Returns a sort key that puts "Lesson 2" before "Lesson 10".
std::string counting_order(const fs::path& file) {
    constexpr std::size_t padded_digits = 12;
    std::string order;
    std::string number;
    for (const char c : text::folded(path_text(file)) + '\n') {
        if (text::is_digit(c)) {
            number += c;
            continue;
        }
        if (!number.empty()) {
            order += fmt::format("{:0>{}}", number, padded_digits);
            number.clear();
        }
        order += c;
    }
    return order;
}

class FolderReader {
public:
    FolderReader(fs::path folder, const ReadOptions& options, Progress& progress)
        : folder_(std::move(folder)), options_(options), progress_(progress) {}

    std::vector<Reading> read() {
        list(folder_);
        std::ranges::sort(documents_);
        for (const auto& [order, file] : documents_) {
            read_document(file);
        }
        // A primer may have been read before the deck that names it.
        std::erase_if(readings_, [this](const Reading& reading) {
            return primers_.contains(reading.file.lexically_relative(folder_));
        });
        leave_out_unused_files();
        std::vector<std::string> remarks;
        for (const auto& [name, reason] : left_out_) {
            if (!primers_.contains(name)) {
                remarks.push_back(
                    fmt::format("Left out {}: {}.", text::valid_utf8(path_text(name)), reason));
            }
        }
        if (readings_.empty()) {
            throw Error(fmt::format("{}: the folder holds no file with questions or notes.\n{}",
                                    path_text(folder_), text::join(remarks, "\n")));
        }
        if (!remarks.empty()) {
            readings_.push_back(
                {.source = name(), .shown_name = name(), .remarks = std::move(remarks)});
        }
        return std::move(readings_);
    }

private:
    [[nodiscard]] std::string name() const {
        return text::valid_utf8(path_text(fs::canonical(folder_).filename()));
    }

    void leave_out(const fs::path& file, std::string reason) {
        left_out_[file.lexically_relative(folder_)] = std::move(reason);
    }

    void list(const fs::path& folder) {
        std::error_code failure;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
            const fs::path& file = entry.path();
            if (path_text(file.filename()).starts_with('.')) {
                leave_out(file, "it is hidden");
            } else if (entry.is_symlink()) {
                leave_out(file, "it is a link");
            } else if (entry.is_directory()) {
                list(file);
            } else if (entry.is_regular_file() &&
                       text::is_listed(extension_of(file), document_extensions)) {
                documents_.emplace_back(counting_order(file), file);
            } else {
                others_.push_back(file);
                vault_.attachments.emplace(file.filename(), file.lexically_relative(folder_));
            }
        }
        if (failure) {
            leave_out(folder, "it cannot be read: " + failure.message());
        }
    }

    void read_document(const fs::path& file) {
        const fs::path inside = file.lexically_relative(folder_);
        if (primers_.contains(inside)) {
            return;
        }
        Reading reading;
        try {
            reading = read_file(file, options_, progress_, &vault_);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            std::string_view reason = error.what();
            text::consume(reason, path_text(file) + ": ");
            leave_out(file, text::valid_utf8(reason));
            return;
        }
        if (reading.drafts.empty()) {
            leave_out(file, "no questions or notes were found in it");
            return;
        }
        if (!reading.primer.empty()) {
            primers_.insert((inside.parent_path() / to_path(reading.primer)).lexically_normal());
        }
        reading.shown_name = text::valid_utf8(path_text(inside));
        if (!reading.names_decks) {
            std::string levels;
            for (const fs::path& level : inside.parent_path()) {
                levels = deck_path(levels, text::valid_utf8(path_text(level)));
            }
            for (Draft& draft : reading.drafts) {
                draft.note.deck = deck_path(deck_path(levels, reading.deck), draft.note.deck);
            }
            reading.deck = name();
        }
        readings_.push_back(std::move(reading));
    }

    /// Returns whether a note that was read uses the file as a picture or sound. Such a file is
    /// stored under a name that its bytes give it.
    [[nodiscard]] bool is_shown(const fs::path& file) const {
        constexpr std::size_t telling_bytes = 1024;
        if (!fs::is_regular_file(file) || fs::file_size(file) > limits::media ||
            media_kind(read_part(file, 0, telling_bytes)).empty()) {
            return false;
        }
        const std::string stored_as = media_name(load_file(file, limits::media));
        return std::ranges::any_of(
            readings_, [&](const Reading& reading) { return reading.media.contains(stored_as); });
    }

    void leave_out_unused_files() {
        for (const fs::path& file : others_) {
            progress_.report(0, 1);
            if (!is_shown(file)) {
                leave_out(file,
                          "it is not a kind of document that Ebbing reads, and no note shows it");
            }
        }
    }

    fs::path folder_;
    const ReadOptions& options_;
    Progress& progress_;
    /// Each pair holds a document's sort key and then its path.
    std::vector<std::pair<std::string, fs::path>> documents_;
    std::vector<fs::path> others_;
    Vault vault_{folder_};
    /// `primers_` and `left_out_` are keyed by the path inside the folder. A primer explains a
    /// deck, and makes no notes.
    std::set<fs::path> primers_;
    std::map<fs::path, std::string> left_out_;
    std::vector<Reading> readings_;
};

} // namespace

std::vector<Reading> read_folder(const fs::path& folder, const ReadOptions& options,
                                 Progress& progress) {
    return FolderReader(folder, options, progress).read();
}

} // namespace ebbing::importing
