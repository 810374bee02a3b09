#pragma once

#include "desktop/app/screen.hpp"

#include <array>
#include <string_view>

namespace ebbing::desktop {

/// A command of one screen that the palette offers on all of them.
struct DistantCommand {
    std::string_view label;
    Section section{};
    /// The command's own name and key on its screen.
    std::string_view meaning;
    std::string_view key;
};

inline constexpr auto distant_commands = std::to_array<DistantCommand>({
    {"Study today's cards", Section::today, "Study", "Enter"},
    {"Practise today's mistakes", Section::today, "Practise today's mistakes", "P"},
    {"Spread a backlog over some days", Section::today, "Spread a backlog over some days", "B"},
    {"Unbury all cards", Section::today, "Unbury all cards", "Shift+U"},
    {"Starter decks", Section::import, "Starter decks", "S"},
    {"Write a cloze note", Section::add, "Write a cloze note", ""},
    {"Write a choice note", Section::add, "Write a choice note", ""},
    {"Write a matching note", Section::add, "Write a matching note", ""},
    {"Write an ordering note", Section::add, "Write an ordering note", ""},
    {"Write an occlusion note", Section::add, "Write an occlusion note", ""},
    {"Open the trash", Section::browse, "Show: Trash", ""},
    {"New deck", Section::decks, "New deck", "N"},
    {"Export all decks", Section::decks, "Export all", "A"},
    {"Set an exam", Section::exam, "Set an exam", "Enter"},
    {"Sit a mock exam", Section::exam, "Mock exam", "M"},
    {"Make a blueprint of an exam guide", Section::exam, "Paste a guide", "Ctrl+V"},
    {"Sync now", Section::copies, "Sync now", "S"},
    {"Choose a sync folder", Section::copies, "Choose a sync folder", "F"},
    {"Merge a copy", Section::copies, "Merge a copy", "M"},
    {"Write a pack", Section::copies, "Write a pack", "P"},
    {"Open a pack", Section::copies, "Open a pack", "O"},
    {"Back up now", Section::copies, "Back up now", "B"},
    {"Check and repair", Section::copies, "Check and repair", "C"},
});

} // namespace ebbing::desktop
