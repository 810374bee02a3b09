#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/watch.hpp"

#include <fmt/core.h>

namespace ebbing::cli {

void run_decks(App& app, const Arguments& arguments) {
    const std::vector<DeckSize> decks = app.decks();
    if (arguments.json) {
        return print_json(decks);
    }
    for (const DeckSize& deck : decks) {
        say(fmt::format("{:7}  {}", deck.cards, deck.name));
        if (!deck.description.empty()) {
            constexpr std::size_t longest = 70;
            say(fmt::format("{:9}{}", "", excerpt_of(deck.description, longest)), Ink::dim);
        }
    }
}

void run_create_deck(App& app, const Arguments& arguments) {
    app.create_deck(arguments.subject);
    run_decks(app, arguments);
}

void run_rename_deck(App& app, const Arguments& arguments) {
    app.rename_deck(arguments.subject, arguments.deck);
    run_decks(app, arguments);
}

void run_delete_deck(App& app, const Arguments& arguments) {
    watch("Deleting", [&](Progress& progress) { app.delete_deck(arguments.subject, progress); });
    run_decks(app, arguments);
}

void run_describe_deck(App& app, const Arguments& arguments) {
    app.describe_deck(arguments.subject, arguments.with);
    run_decks(app, arguments);
}

} // namespace ebbing::cli
