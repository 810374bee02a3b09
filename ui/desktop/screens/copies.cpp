#include "api/places.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/toolkit/row_list.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {
namespace {

class CopiesScreen final : public Screen {
public:
    explicit CopiesScreen(Shell& shell) : shell_(shell) { refresh(); }

    [[nodiscard]] Section section() const override { return Section::copies; }
    [[nodiscard]] float widest() const override { return theme::list_page; }

    [[nodiscard]] std::string title() const override {
        if (shell_.prompt.is_open()) {
            return "Copies: a question";
        }
        return fmt::format("Copies: {}, {}", text::counted(std::ssize(backups_), "backup"),
                           folder_.empty() ? "no sync" : "syncing");
    }

    void refresh() override {
        folder_ = shell_.app.sync_folder();
        backups_ = shell_.app.backups();
        list_.reset(backups_.size());
    }

    bool take_files(const Paths& files) override {
        shell_.merge(files.front());
        return true;
    }

    void draw() override {
        page_title("Copies");
        explain_key("Drop a collection", "Merge it into this one");
        const ScrollArea area("copies");
        draw_sync();
        draw_packs();
        draw_backups();
    }

    void draw_footer() override {
        Buttons offered{{"Back up now", "B", [this] { back_up(); }},
                        {"Check and repair", "C", [this] { repair(); }}};
        if (!backups_.empty()) {
            offered.push_back({"Restore this backup", "R", [this] { restore(); }});
            offered.push_back({"Delete it", "Del", [this] { ask_delete(); }});
        }
        buttons(offered, Align::left, theme::row);
    }

private:
    [[nodiscard]] int chosen_backup() const { return backups_[list_.cursor_row()].backup.number; }

    void choose_sync_folder() {
        shell_.ask_for_files(
            *this, {"Choose a sync folder",
                    [this](const Paths& folders) { sync_through(folders.front(), false); },
                    FileRequest::Wants::folder});
    }

    void choose_copy() {
        shell_.ask_for_files(*this, {"Choose a pack or a collection",
                                     [this](const Paths& files) { shell_.merge(files.front()); }});
    }

    void ask_pack() {
        const auto write = [this](const PromptBar::Values& values) {
            shell_.work("Packing", [file = typed_path(values[0]),
                                    all = text::folded(values[1]).starts_with('y')](
                                       App& app, Progress& progress) {
                return fmt::format("{} Open {} in the other copy.",
                                   describe(app.pack(file, all, progress)), path_text(file));
            });
        };
        shell_.prompt.ask("Write",
                          {{"File", fmt::format("~/Ebbing{}", carried_pack_extension)},
                           {"Everything, for a new copy: yes or no", "no"}},
                          write);
    }

    void draw_packs() {
        const Panel panel({.title = "Phone and browser"});
        paragraph("A pack is one file that brings another copy up to date. Carry it by any means.");
        gap();
        buttons({{"Write a pack", "P", [this] { ask_pack(); }, Look::plain},
                 {"Open a pack", "O", [this] { choose_copy(); }, Look::plain}});
    }

    void sync_through(const std::filesystem::path& folder, bool join) {
        const auto offer_to_join = [this, folder](const Error& error) {
            if (error.code != ErrorCode::strangers_folder) {
                return false;
            }
            shell_.prompt.confirm(
                sentence(error.what()) +
                    " If you join it, you get its notes, and everyone who uses it gets yours.",
                "Join", [this, folder] { sync_through(folder, true); });
            return true;
        };
        shell_.work(
            "Syncing",
            [folder, join](App& app, Progress& progress) {
                return describe(app.sync(folder, join, progress));
            },
            offer_to_join);
    }

    void stop_syncing() {
        shell_.app.stop_syncing();
        refresh();
    }

    void back_up() {
        shell_.work("Backing up", [](App& app, Progress& progress) {
            app.back_up(progress);
            return "The backup is made and checked.";
        });
    }

    void restore() {
        shell_.work("Restoring", [number = chosen_backup()](App& app, Progress& progress) {
            return describe(app.restore_backup(number, progress));
        });
    }

    void ask_delete() {
        const int number = chosen_backup();
        shell_.prompt.confirm(fmt::format("Delete backup {}? It cannot be undone.", number),
                              "Delete", [this, number] {
                                  shell_.app.delete_backup(number);
                                  refresh();
                              });
    }

    void repair() {
        shell_.work("Checking", [](App& app, Progress& progress) {
            return app.is_sound(progress) ? "The collection is sound."
                                          : describe(app.recover(progress));
        });
    }

    void draw_sync() {
        const Action choose_folder = [this] { choose_sync_folder(); };
        const Button merge{"Merge a copy", "M", [this] { choose_copy(); }, Look::plain};
        const Panel panel({.title = "Sync and merge"});
        if (folder_.empty()) {
            paragraph("Study on several machines with no server. Choose a folder on a stick, or "
                      "under Syncthing or Dropbox, on each of them; or merge another copy once. "
                      "Nothing that either side did is lost.");
            gap();
            buttons({{"Choose a sync folder", "F", choose_folder, Look::main}, merge});
        } else {
            paragraph(fmt::format("Ebbing syncs through {} when it starts and when it closes.",
                                  text::valid_utf8(path_text(folder_))));
            gap();
            buttons({{"Sync now", "S", [this] { sync_through({}, false); }, Look::main},
                     merge,
                     {"Choose a sync folder", "F", choose_folder},
                     {"Stop syncing", "X", [this] { stop_syncing(); }}});
        }
    }

    void draw_backups() {
        const Panel panel({.title = "Backups"});
        if (backups_.empty()) {
            return paragraph("One is made on each day that has a change.");
        }
        const auto draw_row = [this](std::size_t row) {
            line_with_remark(backups_[row].description, style::body,
                             std::to_string(backups_[row].backup.number), style::quiet, theme::row);
        };
        const Inset outdented(-theme::gap, -theme::gap);
        list_.draw({.name_of = [this](std::size_t row) { return backups_[row].description; },
                    .draw_row = draw_row});
    }

    Shell& shell_;
    std::filesystem::path folder_;
    std::vector<ListedBackup> backups_;
    RowList list_;
};

} // namespace

std::unique_ptr<Screen> copies_screen(Shell& shell) {
    return std::make_unique<CopiesScreen>(shell);
}

} // namespace ebbing::desktop
