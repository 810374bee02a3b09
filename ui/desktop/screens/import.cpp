#include "api/places.hpp"
#include "desktop/screens/screens.hpp"

namespace ebbing::desktop {
namespace {

class ImportScreen final : public Screen {
public:
    ImportScreen(Shell& shell, ImportStart start, std::string failure)
        : shell_(shell), failure_(std::move(failure)) {
        if (start == ImportStart::choosing) {
            choose();
        }
    }

    [[nodiscard]] Section section() const override { return Section::import; }

    [[nodiscard]] std::string title() const override {
        if (shell_.prompt.is_open()) {
            return "Import: type a path";
        }
        return failure_.empty() ? "Import" : "Import failed";
    }

    void draw() override {
        page_title("Import", {{"Starter decks", "S",
                               [this] { shell_.open(starters_screen(shell_)); }, Look::plain}});
        const Buttons ways{{"Choose a file", "Enter", [this] { choose(); }, Look::main},
                           {"Paste", "Ctrl+V", [this] { paste_into_import(shell_); }, Look::plain},
                           {"Type a path", "Ctrl+L", [this] { ask_path(); }, Look::plain}};
        const ScrollArea area("import", ScrollArea::Keys::arrows);
        if (failure_.empty()) {
            message("Drop files on this window",
                    "Practice questions or notes, as they are: text, Markdown, a saved web page, "
                    "PDF, Word, a spreadsheet, JSON, an Anki package, an export from Quizlet, or a "
                    "whole folder. You will see the cards before anything is saved.",
                    ways);
        } else {
            message("That could not be imported", sentence(failure_) + "\n\nNothing was changed.",
                    ways);
        }
    }

private:
    void choose() {
        shell_.ask_for_files(*this, {"Choose what to import",
                                     [this](const Paths& files) { open_files(shell_, files); }});
    }

    void ask_path() {
        shell_.prompt.ask("Open", {{"The path of a file or folder"}},
                          [this](const PromptBar::Values& values) {
                              open_files(shell_, {typed_path(values[0])});
                          });
    }

    Shell& shell_;
    std::string failure_;
};

} // namespace

std::unique_ptr<Screen> import_screen(Shell& shell, ImportStart start, std::string failure) {
    return std::make_unique<ImportScreen>(shell, start, std::move(failure));
}

} // namespace ebbing::desktop
