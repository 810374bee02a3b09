#include "model/reports/copies.hpp"

#include "base/text.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

namespace ebbing {

std::string describe(const MergeReport& report) {
    std::string parts;
    for (const auto& [count, noun] : {std::pair{report.reviews, "answer"},
                                      {report.added, "added note"},
                                      {report.updated, "edit"},
                                      {report.deleted, "deletion"},
                                      {report.erased, "erasure"},
                                      {report.media, "media file"}}) {
        if (count > 0) {
            text::append(parts, ", ", text::counted(count, noun));
        }
    }
    if (report.changes == 0 && parts.empty()) {
        return "Nothing new came in.";
    }
    std::string words = fmt::format(
        "Came in: {}.", parts.empty() ? "changes to decks, settings or history" : parts);
    if (report.conflicts > 0) {
        words += fmt::format(" Both copies edited {}. Needs fixing, or a search for is:problem, "
                             "shows what the other had.",
                             text::counted(report.conflicts, "note"));
    }
    text::append(words, " ", describe_holding(report.backups_holding_erased));
    return words;
}

std::string describe_holding(const std::vector<int>& backups) {
    if (backups.empty()) {
        return "";
    }
    if (backups.size() == 1) {
        return fmt::format("Backup {} still holds erased notes.", backups.front());
    }
    return fmt::format("Backups {} and {} still hold erased notes.",
                       fmt::join(backups.begin(), backups.end() - 1, ", "), backups.back());
}

std::string describe(const SyncReport& report) {
    std::string words = describe(report.received);
    if (report.sent == 0) {
        words += " There was nothing to send.";
    } else {
        words += fmt::format(" Sent {}.", text::counted(report.sent, "change"));
    }
    if (report.waiting != 0) {
        words += fmt::format(" {} there cannot be read until the rest has arrived.",
                             text::counted(report.waiting, "file"));
    }
    return words;
}

std::string describe(const PackReport& report) {
    if (report.is_whole) {
        return "Packed the whole collection.";
    }
    return fmt::format("Packed {} that your other copies have not confirmed.",
                       text::counted(report.changes, "change"));
}

std::string describe(const EraseReport& report) {
    std::string words = fmt::format("Erased {} for good.", text::counted(report.notes, "note"));
    if (report.has_traces) {
        words += " The file could not be written anew just now, so traces stay in it until the "
                 "next change.";
    }
    if (report.is_in_sync_folder) {
        words += " The sync folder could not be reached, and holds them until the next sync.";
    }
    text::append(words, " ", describe_holding(report.backups));
    return words;
}

} // namespace ebbing
