#include "desktop/screens/parts/deck_commands.hpp"

#include "base/text.hpp"
#include "desktop/screens/parts/export_prompt.hpp"
#include "desktop/screens/screens.hpp"
#include "model/deck.hpp"

#include <fmt/format.h>

namespace ebbing::desktop {
namespace {

void ask_deck_name(Shell& shell, std::string verb, const std::string& initial,
                   const DeckChanged& use) {
    shell.prompt.ask(std::move(verb),
                     {{"Name; A::B puts it under A", initial, Completion(shell.app.deck_names())}},
                     [use](const PromptBar::Values& values) { use(values[0]); });
}

void ask_description(Shell& shell, const std::string& deck, const DeckChanged& changed) {
    shell.prompt.ask(
        "Save",
        {{"What the deck is about", shell.app.description_of(deck), {}, TextField::Lines::many}},
        [&shell, deck, changed](const PromptBar::Values& values) {
            shell.app.describe_deck(deck, values[0]);
            changed(deck);
        });
}

} // namespace

Buttons deck_commands(Shell& shell, const std::string& deck, const DeckChanged& changed) {
    const Action browse = [&shell, deck] {
        shell.cover(browse_screen(shell, deck.empty() ? "" : quoted_term("deck:", deck)));
    };
    const Action export_deck = [&shell, deck] {
        ask_export(shell, deck.empty() ? "Ebbing" : deck_levels(deck).back(), {.deck = deck});
    };
    if (deck.empty()) {
        return {{"Browse", "", browse}, {"Export", "X", export_deck}};
    }
    const Action rename = [&shell, deck, changed] {
        ask_deck_name(shell, "Rename", deck, [&shell, deck, changed](const std::string& name) {
            shell.app.rename_deck(deck, name);
            changed(deck_path(name));
        });
    };
    const Action remove = [&shell, deck] {
        shell.work("Deleting", [deck](App& app, Progress& progress) {
            return fmt::format("Deleted the deck; {} went to the trash. Ctrl+Z undoes it.",
                               text::counted(app.delete_deck(deck, progress), "note"));
        });
    };
    return {{"Browse", "", browse},
            {"Rename or move", "R", rename},
            {"Describe", "D", [&shell, deck, changed] { ask_description(shell, deck, changed); }},
            {"Export", "X", export_deck},
            {"Delete", "Del", remove}};
}

void ask_new_deck(Shell& shell, const DeckChanged& changed) {
    ask_deck_name(shell, "Create", "", [&shell, changed](const std::string& name) {
        shell.app.create_deck(name);
        changed(deck_path(name));
    });
}

void drop_deck(Shell& shell, const std::string& deck, const std::string& parent,
               const DeckChanged& changed) {
    if (deck.empty() || parent == parent_deck(deck)) {
        return;
    }
    const std::string moved = shell.app.move_deck(deck, parent);
    shell.tell(fmt::format("It is now {}. Ctrl+Z undoes it.", deck_title(moved)));
    changed(moved);
}

void draw_description(std::string_view description) {
    constexpr std::size_t longest = 400;
    if (!description.empty()) {
        gap(theme::gap);
        paragraph(excerpt_of(description, longest), style::remark);
    }
}

} // namespace ebbing::desktop
