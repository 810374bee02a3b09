#include "base/path.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/watch.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::cli {
namespace {

constexpr std::size_t shown_characters = 70;

void say_note(const PreviewFile& file, const PreviewRow& row, bool dry_run) {
    const Note& note = *row.note;
    if (dry_run) {
        say(fmt::format("{}:{}: {}: {}", file.name, row.first_line, name_of(note.kind),
                        summary_of(note, shown_characters).front));
    }
    const std::string_view held = " It stays out of reviews until it is fixed.";
    if (row.fate == Fate::disputed) {
        say(fmt::format("{}:{}: The same question has another key elsewhere. Both notes stay out "
                        "of reviews until they are fixed.",
                        file.name, row.first_line),
            Ink::warning);
    }
    if (row.fate == Fate::added || row.fate == Fate::updated) {
        for (const Problem& problem : note.problems) {
            say(fmt::format("{}:{}: {}{}", file.name, problem.line, problem.message,
                            blocks_review(problem.code) ? held : ""),
                Ink::warning);
        }
    }
}

void say_files(const PreviewView& view, bool dry_run) {
    for (const PreviewRow& row : view.rows) {
        say_note(view.files[row.file], row, dry_run);
    }
    for (const PreviewFile& file : view.files) {
        if (dry_run) {
            for (const importing::SkippedLine& line : file.skipped) {
                say(fmt::format("{}:{}: skipped: {}", file.name, line.line,
                                text::shorten(line.text, shown_characters)),
                    Ink::dim);
            }
        }
        for (const std::string& remark : file.remarks) {
            say(fmt::format("{}: {}", file.name, remark), Ink::warning);
        }
        for (const importing::SignQuery& query : file.queries) {
            say(fmt::format("{}: {} Show one note with --example to settle that for all.",
                            file.name, query.question),
                Ink::warning);
        }
        if (file.cards_in_rest > 0) {
            say(fmt::format("{}: It also holds concept notes; --with-notes adds {} made from them.",
                            file.name,
                            text::counted(static_cast<long long>(file.cards_in_rest), "note")),
                Ink::warning);
        }
        if (file.follows_lesson) {
            say(fmt::format(
                    "{}: It was read as you taught for a file like it; --forget undoes that.",
                    file.name),
                Ink::dim);
        }
    }
}

void say_counts(const Preview& preview, bool dry_run) {
    constexpr std::size_t most_decks_named = 3;
    const ImportReport& report = preview.view().report;
    const std::vector<std::string> decks = preview.destinations(most_decks_named);
    const std::string destination = decks.empty() ? "" : " to “" + text::join(decks, "”, “") + "”";
    say(fmt::format("{} {}{}; {} updated, {} already here.", dry_run ? "Would add" : "Added",
                    text::counted(report.added(), "note"), destination, report.count(Fate::updated),
                    report.count(Fate::unchanged)));
    if (report.reviews + report.media > 0) {
        say(fmt::format("With {} and {}.", text::counted(report.reviews, "review"),
                        text::counted(report.media, "media file")));
    }
    if (report.rescheduled > 0) {
        say(fmt::format("Took the progress of {}.", text::counted(report.rescheduled, "card")));
    }
    if (const int count = report.count(Fate::conflict); count > 0) {
        say(fmt::format("{} changed in the file after you edited them here. Your edits stay; "
                        "--overwrite takes the file's.",
                        text::counted(count, "note")),
            Ink::warning);
    }
    if (const int count = report.count(Fate::deleted); count > 0) {
        say(fmt::format("Left out {} that you deleted.", text::counted(count, "note")));
    }
}

void say_hints(const PreviewView& view, bool dry_run) {
    bool has_guessed = false;
    long long skipped = 0;
    for (const PreviewFile& file : view.files) {
        has_guessed = has_guessed || (!file.remarks.empty() && !file.is_package);
        // Most of a page of notes is meant to go into no card.
        skipped += file.has_made_cards ? 0 : std::ssize(file.skipped);
    }
    if (has_guessed) {
        say("`ebbing import --help` shows how to say what a file holds.", Ink::dim);
    }
    constexpr std::size_t most_notes_at_once = 300;
    if (view.rows.size() > most_notes_at_once && !view.files.front().chapters.empty()) {
        say(fmt::format("It has {}; --chapter takes one at a time.",
                        text::counted(std::ssize(view.files.front().chapters), "chapter")),
            Ink::dim);
    }
    if (skipped > 0 && !dry_run) {
        say(fmt::format("Skipped {} outside the notes; --dry-run lists them.",
                        text::counted(skipped, "line")),
            Ink::dim);
    }
}

} // namespace

void run_import(App& app, const Arguments& arguments) {
    ImportSource source{.example = to_path(arguments.example), .forgets_lessons = arguments.forget};
    std::ranges::transform(arguments.words, std::back_inserter(source.paths), to_path);
    std::optional<Preview> preview;
    const auto read = [&](Progress& progress) {
        preview.emplace(app, source, arguments.reading, progress);
    };
    if (arguments.words.front() == "-") {
        // Someone may be pasting into the terminal, where a progress line would be in the way.
        Progress unwatched;
        read(unwatched);
    } else {
        watch("Reading", read);
    }
    preview->act(preview::SetDeck{arguments.deck});
    if (arguments.overwrite) {
        preview->act(preview::Overwrite{});
    }
    watch("Importing", [&](Progress& progress) {
        if (arguments.dry_run) {
            preview->foresee(app, progress);
        } else {
            preview->save(app, progress);
        }
    });
    if (arguments.json) {
        return print_json(preview->view(),
                          arguments.dry_run ? std::optional(preview->notes()) : std::nullopt);
    }
    say_files(preview->view(), arguments.dry_run);
    say_counts(*preview, arguments.dry_run);
    say_hints(preview->view(), arguments.dry_run);
}

} // namespace ebbing::cli
