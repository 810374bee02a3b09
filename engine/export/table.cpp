#include "import/records/table.hpp"
#include "base/text.hpp"
#include "export/formats.hpp"
#include "import/records/grid.hpp"

#include <algorithm>

namespace ebbing::exporting {

Written write_table(const ExportNotes& notes, char separator, std::string_view stamp) {
    std::size_t most_options = 0;
    bool has_labels = false;
    for (const ExportNote& one : notes) {
        most_options = std::max(most_options, one.note.options.size());
        has_labels = has_labels || has_own_labels(one.note);
    }
    std::vector<std::string> header{"question", "answer", "explanation"};
    constexpr std::size_t answer_column = 1;
    for (std::size_t i = 1; i <= most_options; ++i) {
        header.insert(header.end(), {"option " + std::to_string(i), "why " + std::to_string(i)});
    }
    const std::size_t tags_column = header.size();
    header.insert(header.end(), {"tags", "deck", "kind", "style", "id", std::string(stamp)});
    // The byte order mark tells spreadsheets that the file is UTF-8.
    Written written{"\uFEFF" + importing::join_row(header, separator), notes.size()};
    for (const auto& [note, histories, flags] : notes) {
        const bool choice = note.kind == NoteKind::choice;
        std::vector<std::string> cells{note.front, choice ? "" : note.back,
                                       choice ? note.back : ""};
        for (std::size_t i = 0; i < note.options.size(); ++i) {
            if (note.options[i].correct) {
                text::append(cells[answer_column], ", ", std::to_string(i + 1));
            }
            cells.insert(cells.end(), {note.options[i].text, note.options[i].why});
        }
        cells.resize(tags_column);
        std::string style = note.reversed ? "reversed" : "";
        if (note.typed) {
            text::append(style, " ", "typed");
        }
        if (has_problem(note, ProblemCode::unsure)) {
            text::append(style, " ", "unsure");
        }
        cells.insert(cells.end(), {text::join(note.tags, ", "), note.deck,
                                   std::string(name_of(note.kind)), style, note.id.value, ""});
        for (std::string& cell : cells) {
            // An apostrophe keeps a spreadsheet from running the cell as a formula.
            if (importing::is_formula_like(cell)) {
                cell.insert(0, "'");
            }
        }
        written.text += importing::join_row(cells, separator);
    }
    if (has_labels) {
        written.losses.emplace_back("option letters that are out of order");
    }
    return written;
}

} // namespace ebbing::exporting
