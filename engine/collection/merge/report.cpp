#include "collection/merge/report.hpp"

#include "model/text.hpp"

#include <fmt/core.h>

namespace ebbing {

std::string describe(const MergeReport& report) {
    std::string parts;
    for (const auto& [count, noun] : {std::pair{report.reviews, "answer"},
                                      {report.added, "new note"},
                                      {report.updated, "edit"},
                                      {report.deleted, "deletion"},
                                      {report.media, "media file"}}) {
        text::append(parts, ", ", count > 0 ? text::counted(count, noun) : "");
    }
    if (report.changes == 0) {
        return "Nothing new came in.";
    }
    return fmt::format(
        "Came in: {}.{}", parts.empty() ? text::counted(report.changes, "change") : parts,
        report.conflicts == 0 ? ""
                              : fmt::format(" Both copies edited {}; see the notes with a problem.",
                                            text::counted(report.conflicts, "note")));
}

} // namespace ebbing
