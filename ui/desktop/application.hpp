#pragma once

#include "desktop/screen.hpp"

#include <filesystem>

namespace ebbing::desktop {

/// What lasts from one run of the application to the next, in one window.
struct Handover {
    std::string notice;
    std::map<NoteId, Draft> drafts;
};

/// Runs until the window is closed, or until the collection's file is replaced and must be opened
/// afresh. Throws Error if it cannot be opened, or if the last sync fails.
[[nodiscard]] Handover run_application(Window& window, const std::filesystem::path& data_folder,
                                       Handover earlier);

} // namespace ebbing::desktop
