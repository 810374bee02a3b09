#pragma once

#include "api/preview.hpp"
#include "api/review.hpp"
#include "desktop/app/shell.hpp"

namespace ebbing::desktop {

[[nodiscard]] std::unique_ptr<Screen> today_screen(Shell& shell);
[[nodiscard]] std::unique_ptr<Screen> review_screen(Shell& shell, Review review);
[[nodiscard]] std::unique_ptr<Screen> browse_screen(Shell& shell, const std::string& query = {});
/// With no card, it adds notes.
[[nodiscard]] std::unique_ptr<Screen> editor_screen(Shell& shell, const CardId& card = {});
[[nodiscard]] std::unique_ptr<Screen> decks_screen(Shell& shell, const std::string& deck = {});
[[nodiscard]] std::unique_ptr<Screen> problems_screen(Shell& shell);
[[nodiscard]] std::unique_ptr<Screen> exam_screen(Shell& shell);
[[nodiscard]] std::unique_ptr<Screen> mock_screen(Shell& shell, MockExam exam);
[[nodiscard]] std::unique_ptr<Screen> result_screen(Shell& shell, MockExam exam);
[[nodiscard]] std::unique_ptr<Screen> statistics_screen(Shell& shell);
[[nodiscard]] std::unique_ptr<Screen> settings_screen(Shell& shell);
[[nodiscard]] std::unique_ptr<Screen> copies_screen(Shell& shell);
[[nodiscard]] std::unique_ptr<Screen> starters_screen(Shell& shell);
/// Shows a card's schedule and history, and nothing of its answer.
[[nodiscard]] std::unique_ptr<Screen> card_info_screen(Shell& shell, CardKey card);
/// Lets the user choose files where the desktop has no dialog for that.
[[nodiscard]] std::unique_ptr<Screen> chooser_screen(Shell& shell, FileRequest request);

/// With `choosing`, the file dialog opens at once.
enum class ImportStart { waiting, choosing };
/// Says how to import, or why the last import failed.
[[nodiscard]] std::unique_ptr<Screen>
import_screen(Shell& shell, ImportStart start = ImportStart::waiting, std::string failure = {});
/// Reads a source, and shows what it holds.
[[nodiscard]] std::unique_ptr<Screen> preview_screen(Shell& shell, ImportSource source);

[[nodiscard]] std::unique_ptr<Screen> screen_of(Shell& shell, Section section);
/// Starts the short mock exam that gives an exam its first forecast, or goes on with the open one.
void start_check(Shell& shell, const Exam& exam);
/// Merges a pack or a collection, and previews any other files.
void open_files(Shell& shell, const Paths& files);

/// Previews the text, the files or the screenshot on the clipboard.
void paste_into_import(Shell& shell);

} // namespace ebbing::desktop
