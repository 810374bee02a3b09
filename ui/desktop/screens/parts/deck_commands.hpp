#pragma once

#include "desktop/app/shell.hpp"

namespace ebbing::desktop {

/// It follows a change to a deck, and gets the deck's name as it is afterwards.
using DeckChanged = std::function<void(const std::string&)>;

/// Returns what can be done with one deck. For all decks, whose name is empty, that is less.
[[nodiscard]] Buttons deck_commands(Shell& shell, const std::string& deck,
                                    const DeckChanged& changed);

void ask_new_deck(Shell& shell, const DeckChanged& changed);

/// Moves a deck that has been dragged, and says so.
void drop_deck(Shell& shell, const std::string& deck, const std::string& parent,
               const DeckChanged& changed);

/// Draws the start of a deck's description, if it has one.
void draw_description(std::string_view description);

} // namespace ebbing::desktop
