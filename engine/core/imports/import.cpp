#include "core/imports/import.hpp"

#include "base/text.hpp"
#include "content/media_use.hpp"
#include "core/imports/import_package.hpp"
#include "core/imports/lessons.hpp"
#include "store/answer_keys.hpp"
#include "store/media.hpp"
#include "store/sqlite/bulk_writing.hpp"
#include "store/tallies.hpp"

#include <algorithm>

namespace ebbing {
namespace {

bool is_stored(const ImportStep& step) {
    return !step.repeat && step.fate != Fate::left_out && step.fate != Fate::deleted;
}

/// Whether the user has left out a new card that Ebbing made from notes.
bool is_dropped(const ImportStep& step, const importing::Draft& draft) {
    return step.fate == Fate::left_out && draft.made && !step.current && !step.repeat;
}

/// Returns the files that the stored notes of a reading show, and that the collection lacks.
std::vector<std::string> new_media(const store::Database& database,
                                   const importing::Reading& reading,
                                   const std::vector<ImportStep>& steps) {
    std::vector<std::string> names;
    if (reading.media.empty()) {
        return names;
    }
    MediaUse use;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (is_stored(steps[i])) {
            use.add(steps[i].incoming);
            use.add_markdown(reading.drafts[i].passage.value_or(SourcePassage{}).text);
        }
    }
    for (const auto& [name, bytes] : reading.media) {
        if (use.includes(name) && !store::media_digest(database, name)) {
            names.push_back(name);
        }
    }
    return names;
}

int count_answers(const Histories& histories) {
    int answers = 0;
    for (const auto& [ordinal, log] : histories) {
        answers += static_cast<int>(std::ranges::count_if(
            log, [](const LogEntry& entry) { return entry.grade.has_value(); }));
    }
    return answers;
}

/// Reports what the plan will do. Packages are left out.
ImportReport report_of(const store::Database& database, const ImportPlan& plan,
                       const ImportRequest& request) {
    ImportReport report;
    std::set<std::string> media;
    for (std::size_t i = 0; i < plan.size(); ++i) {
        std::vector<Fate>& fates = report.fates.emplace_back();
        for (const ImportStep& step : plan[i]) {
            if (is_stored(step) && !step.current) {
                report.reviews += count_answers(request.readings[i].drafts[fates.size()].histories);
            }
            const auto fix = request.fixes.find({i, fates.size()});
            const bool has_fix = fix != request.fixes.end() && step.current;
            const bool keeps_text = step.fate == Fate::unchanged || step.fate == Fate::conflict;
            const bool is_fixed =
                has_fix && keeps_text && !same_content(fix->second, step.current->note);
            fates.push_back(is_fixed ? Fate::updated : step.fate);
        }
        const std::vector<std::string> names = new_media(database, request.readings[i], plan[i]);
        media.insert(names.begin(), names.end());
    }
    report.media = static_cast<int>(media.size());
    return report;
}

void import_packages(const Collection& collection, Importer* importer, const ImportRequest& request,
                     ImportReport& report, Progress& progress) {
    for (std::size_t i = 0; i < request.readings.size(); ++i) {
        if (request.readings[i].package) {
            import_package(collection, importer, request, i, report, progress);
        }
    }
}

ImportReport carry_out(const Collection& collection, const store::Change& change,
                       const ImportRequest& request, Progress& progress) {
    const ImportPlan plan = plan_import(change.database, request, progress);
    ImportReport report = report_of(change.database, plan, request);
    Importer importer(change);
    for (std::size_t i = 0; i < plan.size(); ++i) {
        const importing::Reading& reading = request.readings[i];
        const store::Origin origin{reading.source, reading.place};
        for (std::size_t j = 0; j < plan[i].size(); ++j) {
            // Planning was the first half of the work, and storing is the second.
            progress.report(plan[i].size() + j, 2 * plan[i].size());
            const auto fix = request.fixes.find({i, j});
            if (is_stored(plan[i][j])) {
                importer.apply(plan[i][j], reading.drafts[j], origin,
                               fix != request.fixes.end() ? &fix->second : nullptr);
            } else if (is_dropped(plan[i][j], reading.drafts[j])) {
                importer.drop(plan[i][j], origin);
            }
        }
        for (const std::string& name : new_media(change.database, reading, plan[i])) {
            store::add_media(change, name, reading.media.at(name));
        }
        if (!reading.lesson.layout.empty()) {
            remember_lesson(change, reading.lesson);
        }
    }
    import_packages(collection, &importer, request, report, progress);
    return report;
}

} // namespace

ImportReport preview_import(Collection& collection, const ImportRequest& request,
                            Progress& progress) {
    store::Database& database = collection.database();
    const bool has_package = std::ranges::any_of(
        request.readings, [](const importing::Reading& one) { return one.package != nullptr; });
    // What a package brings depends on what the files before it have stored.
    if (has_package && request.readings.size() > 1 &&
        database.mode() != store::Database::Mode::read_only) {
        ImportReport report;
        const store::BulkWriting bulk(database);
        collection.rehearse([&](const store::Change& change) {
            report = carry_out(collection, change, request, progress);
        });
        return report;
    }
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    ImportReport report = report_of(database, plan_import(database, request, progress), request);
    import_packages(collection, nullptr, request, report, progress);
    return report;
}

ImportReport import_notes(Collection& collection, const ImportRequest& request,
                          Progress& progress) {
    const auto& readings = request.readings;
    const auto files = std::ranges::count_if(
        readings, [](const importing::Reading& one) { return !one.drafts.empty(); });
    const std::string label =
        "import of " + (files == 1 ? readings.front().shown_name : text::counted(files, "file"));
    ImportReport report;
    const store::BulkWriting bulk(collection.database());
    collection.transact(label, [&](const store::Change& change) {
        const std::int64_t before = change.database.changes();
        report = carry_out(collection, change, request, progress);
        if (change.database.changes() == before) {
            return;
        }
        store::hold_all_disputed(change.database);
        store::recount_after(change);
        if (report.added() + report.updated() + report.rescheduled + report.media == 0) {
            store::hide_from_undo(change);
        }
    });
    return report;
}

} // namespace ebbing
