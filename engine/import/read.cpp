#include "import/read.hpp"

#include "anki/package.hpp"
#include "base/checksum.hpp"
#include "base/limits.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "content/problems.hpp"
#include "import/choose.hpp"
#include "import/folder.hpp"
#include "import/package.hpp"
#include "import/pictures.hpp"
#include "import/primer.hpp"
#include "import/score.hpp"
#include "import/source/place.hpp"
#include "model/deck.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {
namespace {

namespace fs = std::filesystem;

std::string source_name(const fs::path& file) {
    return file.empty() ? std::string(pasted_source) : text::valid_utf8(path_text(file.filename()));
}

/// Returns the options without what the user has said of other files.
ReadOptions options_for(const fs::path& file, ReadOptions options) {
    std::erase_if(options.corrections, [&](const LineCorrection& one) { return one.file != file; });
    std::erase_if(options.blanks, [&](const ChosenBlanks& one) { return one.file != file; });
    return options;
}

/// Reads the bytes as the kind of file that they show themselves to be.
Reading read_content(std::string_view bytes, const fs::path& file, const ReadOptions& options,
                     Media& embedded, Progress& progress) {
    if (bytes.starts_with("PK\x03\x04") && anki::Container::is_one(Archive(bytes))) {
        PartialFile copy(temporary_folder());
        copy.append(bytes);
        return read_package(copy.path(), progress);
    }
    Source source = load_source(bytes, extension_of(file), options);
    Reading reading = read_source(source, options, progress);
    embedded = std::move(source.pictures);
    if (source.is_scan) {
        for (Draft& draft : reading.drafts) {
            remove_problem(draft.note, ProblemCode::unsure);
            draft.note.problems.push_back(
                {ProblemCode::unsure,
                 "It was read from a picture, so a word or the key may be misread."});
        }
    }
    for (const Note& note : options.example) {
        if (!has_example(reading, note)) {
            constexpr std::size_t longest_quotation = 60;
            throw Error(fmt::format("the example's note “{}” was not found in it with the same "
                                    "options and key. Copy its words as the file has them",
                                    text::shorten(text::one_line(note.front), longest_quotation)));
        }
    }
    return reading;
}

/// Shortens a page's title to a deck name. A title tends to end in its site's name, or in words for
/// search engines.
std::string deck_named_after(std::string_view title) {
    constexpr std::size_t least = 8;
    constexpr std::size_t most = 48;
    for (const std::string_view joint : {" | ", " - ", " – ", " — ", " (", ": "}) {
        if (title.size() > most || joint == " | ") {
            title = title.substr(0, title.find(joint, least));
        }
    }
    if (title.size() > most) {
        title = title.substr(0, title.rfind(' ', most));
    }
    return text::shorten(title, most);
}

/// Returns the deck for a source that names none.
std::string fallback_deck_name(const fs::path& file, std::string_view title) {
    if (!file.empty()) {
        return text::valid_utf8(path_text(file.stem()));
    }
    return title.empty() ? std::string(pasted_source) : deck_named_after(title);
}

/// Tidies a draft's id and records its problems. Throws Error if the note is over a size limit.
void finish_draft(Draft& draft) {
    Note& note = draft.note;
    require_few_options(note.options.size(), draft.first_line);
    std::size_t largest = std::max(note.front.size(), note.back.size());
    for (const Option& option : note.options) {
        largest = std::max({largest, option.text.size(), option.why.size()});
    }
    if (largest > limits::field) {
        throw Error(fmt::format("line {}: a note has a field larger than the limit of {} MB",
                                draft.first_line, limits::field / limits::megabyte));
    }
    note.id.value = text::one_line(note.id.value);
    update_problems(note, draft.first_line);
}

/// Calls `read`, and puts the file's name on the reading that it returns or the error that it
/// throws.
Reading read_named(const fs::path& file, const std::function<Reading()>& read) {
    try {
        Reading reading = read();
        reading.source = source_name(file);
        reading.shown_name = reading.source;
        reading.file = file;
        reading.place = file.empty() ? place_of_text(reading.text) : place_of_file(file);
        return reading;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw error.in_file(file.empty() ? std::string(pasted_source) : path_text(file));
    }
}

} // namespace

Reading read_bytes(std::string_view bytes, const fs::path& file, const ReadOptions& options,
                   Progress& progress, const Vault* vault) {
    return read_named(file, [&] {
        Media embedded;
        Reading reading = read_content(bytes, file, options_for(file, options), embedded, progress);
        if (reading.package) {
            return reading;
        }
        if (reading.deck.empty() && !reading.names_decks) {
            reading.deck = fallback_deck_name(file, reading.title);
        }
        const std::size_t dropped = std::erase_if(
            reading.drafts, [](const Draft& draft) { return draft.note.front.empty(); });
        if (dropped > 0) {
            skip_uncovered(reading, reading.text);
        }
        const fs::path folder = file.empty() ? file : fs::absolute(file).parent_path();
        const Reach reach = vault == nullptr
                                ? Reach{folder, embedded}
                                : Reach{vault->root, embedded,
                                        file.parent_path().lexically_relative(vault->root), vault};
        for (Draft& draft : reading.drafts) {
            gather_pictures(draft.note, reach, reading.media);
            if (draft.passage) {
                draft.passage->name = source_name(file);
                draft.passage->text =
                    with_gathered_pictures(draft.passage->text, reach, reading.media);
            }
            finish_draft(draft);
        }
        if (!reading.primer.empty()) {
            attach_primer(reading, folder);
        }
        return reading;
    });
}

Reading read_file(const fs::path& file, const ReadOptions& options, Progress& progress,
                  const Vault* vault) {
    // A package is never loaded whole.
    if (text::is_listed(extension_of(file), " apkg colpkg ") && fs::is_regular_file(file)) {
        return read_named(file, [&] { return read_package(file, progress); });
    }
    return read_bytes(load_file(file, limits::file), file == "-" ? "" : file, options, progress,
                      vault);
}

void require_notes(const Reading& reading) {
    if (reading.drafts.empty() && !reading.remarks.empty()) {
        throw Error(fmt::format("{}: no questions or notes were found. {}", reading.source,
                                reading.remarks.back()));
    }
    if (reading.drafts.empty()) {
        throw Error(
            fmt::format("{}: no questions or notes were found. Ebbing looks for questions with "
                        "options or answers, "
                        "“Q:” and “A:” lines, “Term: definition” lines, tables and marked terms",
                        reading.source));
    }
}

std::vector<Note> read_example(const fs::path& file, Progress& progress) {
    Reading reading = read_file(file, {}, progress);
    require_notes(reading);
    std::vector<Note> notes;
    for (Draft& draft : reading.drafts) {
        if (is_blocked(draft.note)) {
            throw Error(fmt::format("{}: line {}: an example must show its answer. Mark the right "
                                    "option as “- [x]” and the others as “- [ ]”",
                                    reading.source, draft.first_line));
        }
        notes.push_back(std::move(draft.note));
    }
    return notes;
}

std::vector<Reading> read_paths(const std::vector<fs::path>& paths, const ReadOptions& options,
                                Progress& progress) {
    std::vector<Reading> readings;
    for (const fs::path& path : paths) {
        try {
            if (std::error_code unknown; fs::is_directory(path, unknown)) {
                std::ranges::move(read_folder(path, options, progress),
                                  std::back_inserter(readings));
                continue;
            }
            readings.push_back(read_file(path, options, progress));
            require_notes(readings.back());
        } catch (const fs::filesystem_error& error) {
            throw Error(
                fmt::format("{}: cannot be read: {}", path_text(path), error.code().message()));
        }
    }
    return readings;
}

} // namespace ebbing::importing
