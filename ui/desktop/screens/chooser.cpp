#include "api/places.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/toolkit/row_list.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    fs::path path;
    std::string name;
    bool is_folder = false;
};

/// Lists what has `part` in its name: an exact match first, and then folders before files.
std::vector<FolderEntry> entries_in(const fs::path& folder, const std::string& part,
                                    bool wants_files) {
    const std::string wanted = text::folded(part);
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
        std::error_code ignored;
        const FolderEntry one{entry->path(), text::valid_utf8(path_text(entry->path().filename())),
                              entry->is_directory(ignored)};
        const bool is_hidden = one.name.starts_with('.') && !part.starts_with('.');
        if (!is_hidden && (one.is_folder || wants_files) &&
            text::contains(text::folded(one.name), wanted)) {
            entries.push_back(one);
        }
    }
    std::ranges::sort(entries, {}, [&part](const FolderEntry& one) {
        return std::tuple(one.name != part, !one.is_folder, text::folded(one.name));
    });
    return entries;
}

class ChooserScreen final : public Screen {
public:
    ChooserScreen(Shell& shell, FileRequest request)
        : shell_(shell), request_(std::move(request)), section_(shell.screen().section()) {
        const fs::path last = to_path(shell.app.preference("folder"));
        std::error_code ignored;
        enter(fs::is_directory(last, ignored) ? last : typed_path("~/"));
    }

    [[nodiscard]] Section section() const override { return section_; }
    [[nodiscard]] float widest() const override { return theme::list_page; }
    [[nodiscard]] std::string title() const override { return request_.title; }

    bool take_files(const Paths& files) override {
        choose(files);
        return true;
    }

    void draw() override {
        page_title(request_.title,
                   {{"Up", "Ctrl+↑", [this] { enter(folder_.parent_path()); }, Look::plain},
                    {"Home", "Ctrl+H", [this] { enter(typed_path("~/")); }, Look::plain}});
        gap();
        path_.focus();
        // A whole path that is pasted takes the place of the folder that is there.
        const auto follow_typing = [this] {
            for (const std::string_view start : {"//", "/~/"}) {
                if (const std::size_t at = path_.text().rfind(start); at != text::nowhere) {
                    path_.replace_all(path_.text().substr(at + 1));
                }
            }
            list();
        };
        path_.draw({.name = "Path", .changed = follow_typing});
        const Panel panel({.padding = theme::gap, .fills = true});
        const Inset beside_bar(0, theme::gap);
        if (entries_.empty()) {
            return line(typed_name().empty() ? "There is nothing here"
                                             : "Nothing here has that name",
                        style::remark, theme::row, Align::centre);
        }
        const auto draw_row = [this](std::size_t row) {
            const FolderEntry& entry = entries_[row];
            line_with_remark(entry.name, entry.is_folder ? style::strong : style::body,
                             entry.is_folder ? "folder" : "", style::small, theme::row);
        };
        const ScrollArea area("files");
        rows_.draw({.name_of = [this](std::size_t row) { return entries_[row].name; },
                    .draw_row = draw_row,
                    .opened = [this] { open(); }});
    }

    void draw_footer() override {
        const bool wants_folder = request_.wants == FileRequest::Wants::folder;
        const auto choose_typed = [this, wants_folder] {
            choose({wants_folder ? typed_path(path_.text()) : folder_});
        };
        buttons({{"Cancel", "Esc", [this] { shell_.go_back(); }},
                 {"Choose this folder", "Ctrl+Enter", choose_typed,
                  wants_folder ? Look::main : Look::plain},
                 {"Open", "Enter", [this] { open(); }, wants_folder ? Look::plain : Look::main}},
                Align::right);
    }

private:
    /// Returns what is typed after the folder.
    [[nodiscard]] std::string typed_name() const {
        return path_text(to_path(path_.text()).filename());
    }

    void enter(const fs::path& folder) {
        path_.replace_all(path_text(folder / ""));
        list();
    }

    void list() {
        folder_ =
            text::trim(path_.text()).empty() ? folder_ : typed_path(path_.text()).parent_path();
        entries_ = entries_in(folder_, typed_name(), request_.wants == FileRequest::Wants::files);
        rows_.reset(entries_.size());
    }

    void open() {
        Paths selected;
        for (std::size_t row = 0; row < entries_.size(); ++row) {
            if (rows_.is_selected(row)) {
                selected.push_back(entries_[row].path);
            }
        }
        std::error_code ignored;
        if (selected.size() == 1 && fs::is_directory(selected.front(), ignored)) {
            enter(selected.front());
        } else if (!selected.empty()) {
            choose(selected);
        }
    }

    void choose(const Paths& paths) {
        shell_.app.set_preference("folder", path_text(folder_));
        shell_.go_back();
        request_.use(paths);
    }

    Shell& shell_;
    FileRequest request_;
    Section section_;
    TextField path_;
    fs::path folder_;
    std::vector<FolderEntry> entries_;
    RowList rows_{RowList::Select::several};
};

} // namespace

std::unique_ptr<Screen> chooser_screen(Shell& shell, FileRequest request) {
    return std::make_unique<ChooserScreen>(shell, std::move(request));
}

} // namespace ebbing::desktop
