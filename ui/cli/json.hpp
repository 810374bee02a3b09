#pragma once

#include "api/preview.hpp"
#include "cli/output.hpp"

/// These write the output of `--json`. Programs depend on its keys, so one is never renamed or
/// dropped.
namespace ebbing::cli {

void print_json(const PreviewView& import, const std::optional<std::vector<Note>>& notes = {});
void print_json(const Written& written);
void print_json(const std::vector<ListedNote>& notes);
void print_json(const Note& note);
void print_json(const bulk::Done& done);
void print_json(const std::vector<DeckSize>& decks);
void print_json(const std::vector<LogEntry>& log);
void print_json(const Statistics& all);
void print_json(const std::vector<Starter>& starters);
void print_json(const CheckReport& report);
void print_json(const std::optional<Prompt>& prompt);
void print_json(const Card& card, Day today);
void print_json(const Overview& overview);
void print_json(const Outlook& outlook);
void print_json(const std::vector<NoteDomain>& places);
void print_json(App& app, const std::vector<StudyOffer>& offers);
void print_json(const std::vector<Outlook>& outlooks);
void print_json(App& app, const std::vector<MockExam>& exams);
void print_json(const Evaluation& result);
void print_json(const std::vector<int>& per_day);
void print_json(const MergeReport& report);
void print_json(const PackReport& report);
void print_json(const SyncReport& report, const std::filesystem::path& folder);
void print_json(const std::vector<ListedBackup>& backups);
void print_json(const Recovery& recovery);
void print_json(const EraseReport& report);
void print_json(const SourcePassage& passage);

/// Each field is a name and a text. Together they are printed as one object.
using Fields = std::vector<std::pair<std::string, std::string>>;
void print_json(const Fields& fields);

/// Prints a result as JSON if that was asked for, and otherwise as the sentence that describes it.
template <typename Result>
void print_result(bool as_json, const Result& result) {
    if (as_json) {
        print_json(result);
    } else {
        say(describe(result));
    }
}

} // namespace ebbing::cli
