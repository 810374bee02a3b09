#include "desktop/screens/screens.hpp"
#include "api/places.hpp"

namespace ebbing::desktop {

std::unique_ptr<Screen> screen_of(Shell& shell, Section section) {
    if (std::unique_ptr<Screen> kept = shell.take_kept(section)) {
        return kept;
    }
    switch (section) {
    case Section::browse:
        return browse_screen(shell);
    case Section::add:
        return editor_screen(shell);
    case Section::import:
        return import_screen(shell);
    case Section::decks:
        return decks_screen(shell);
    case Section::problems:
        return problems_screen(shell);
    case Section::exam:
        return exam_screen(shell);
    case Section::statistics:
        return statistics_screen(shell);
    case Section::settings:
        return settings_screen(shell);
    case Section::copies:
        return copies_screen(shell);
    default:
        return today_screen(shell);
    }
}

void open_files(Shell& shell, const Paths& files) {
    if (files.size() == 1 && is_collection_file(files.front())) {
        shell.merge(files.front());
    } else {
        shell.open(preview_screen(shell, {.paths = files}));
    }
}

void paste_into_import(Shell& shell) {
    const std::string words = shell.host.clipboard();
    shell.open(preview_screen(
        shell, ImportSource::pasted(words.empty() ? shell.host.clipboard_picture() : words)));
}

} // namespace ebbing::desktop
