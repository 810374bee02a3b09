#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

namespace ebbing::cli {

std::string query_of(const Arguments& arguments) {
    std::string query;
    for (const std::string& word : arguments.words) {
        // The shell has taken the quotation marks off `deck:"Two words"`.
        const bool one_term =
            arguments.words.size() > 1 && !text::contains(word, "\"") && text::contains(word, " ");
        if (!one_term) {
            text::append(query, " ", word);
        } else if (word.starts_with('-')) {
            text::append(query, " ", "-\"" + word.substr(1) + '"');
        } else {
            text::append(query, " ", '"' + word + '"');
        }
    }
    return query;
}

void run_list(App& app, const Arguments& arguments) {
    const std::vector<ListedNote> notes = app.list_notes(
        query_of(arguments), {from_name<SortBy>(arguments.sort).value(), arguments.descending});
    if (arguments.json) {
        return print_json(notes);
    }
    for (const auto& [note, cards] : notes) {
        say(fmt::format("{}  {}", note.id.value, deck_title(note.deck)), Ink::dim);
        say(note.kind == NoteKind::templated ? summary_of(note, 160).front
                                             : text::shorten(text::one_line(note.front), 160),
            Ink::bold);
        if (note.kind == NoteKind::basic) {
            say("  " + text::shorten(text::one_line(note.back), 160));
        }
        for (std::size_t i = 0; const Option& option : note.options) {
            say(fmt::format("  {} {}) {}", option.correct ? "✓" : " ", position_label(i++),
                            text::shorten(text::one_line(option.text), 100)));
        }
        for (const Problem& problem : note.problems) {
            say("  ! " + problem.message, Ink::warning);
        }
        for (const ListedCard& one : cards) {
            say(fmt::format("  card {}: {}{}{}", to_string(one.card.id), describe_card(one.card),
                            one.leech ? ", leech" : "",
                            one.flag == Flag::none ? ""
                                                   : fmt::format(", {} flag", name_of(one.flag))),
                Ink::dim);
        }
        say("");
    }
    say(text::counted(std::ssize(notes), "note"));
}

} // namespace ebbing::cli
