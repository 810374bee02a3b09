#include "api/editor.hpp"
#include "desktop/screens/parts/card_view.hpp"
#include "desktop/screens/parts/note_form.hpp"
#include "desktop/screens/parts/occlusion_canvas.hpp"
#include "desktop/screens/screens.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::desktop {
namespace {

std::string label_of_kind(EditorKind kind) {
    static constexpr auto labels = std::to_array<std::string_view>(
        {"Basic", "Cloze", "Choice", "Match", "Order", "Occlusion", "Anki"});
    return std::string(labels.at(static_cast<std::size_t>(kind)));
}

/// Returns words such as "a cloze note".
std::string note_of_kind(EditorKind kind) {
    return fmt::format("{} {} note", name_of(kind).starts_with('o') ? "an" : "a", name_of(kind));
}

class EditorScreen final : public Screen {
public:
    EditorScreen(Shell& shell, const CardId& card)
        : shell_(shell), editor_(shell.app, card), view_(editor_.view()),
          form_(Completion(shell.app.deck_names()),
                Completion(shell.app.tags(), Completion::Of::last_word),
                [this] { act(editor::Type{form_.note()}); }) {
        form_.picture_pasted = [this](const std::string& bytes) {
            show_media(editor_.add_media(bytes, "The clipboard's picture"));
        };
        follow_view();
    }

    [[nodiscard]] Section section() const override {
        return view_.is_new ? Section::add : Section::browse;
    }
    [[nodiscard]] bool has_clock() const override { return view_.needs_tick; }

    [[nodiscard]] std::string title() const override {
        return fmt::format("{} {}{}", view_.is_new ? "Add" : "Edit", note_of_kind(view_.kind),
                           twin_ ? ", duplicate" : "");
    }

    bool take_files(const Paths& files) override {
        for (const std::filesystem::path& file : files) {
            show_media(editor_.add_media_file(file));
        }
        return true;
    }

    bool poll() override {
        editor_.act(editor::Tick{});
        return collect(finding_twin_, twin_);
    }

    void leaving() override {
        if (shell_.app.file_state() == FileState::present) {
            editor_.act(editor::Leave{});
            shell_.tell(view_.notice);
        } else {
            shell_.unsaved_drafts.push_back(editor_.draft());
        }
    }

    void draw() override {

        draw_head();
        if (twin_) {
            warning("The same question is in " + deck_title(twin_->deck) + " already.");
        }
        if (room() < theme::form_beside_preview_from) {
            const ScrollArea area("note");
            form_.draw();
            draw_picture();
            return draw_preview();
        }
        constexpr float form_share = 0.5F;
        Panes panes(form_share, 0);
        {
            const ScrollArea area("form");
            form_.draw();
        }
        panes.next();
        const ScrollArea area("preview");
        draw_picture();
        draw_preview();
    }

    void draw_footer() override {
        // Past the typing, undo takes back only what was done on this screen.
        bind_key("Ctrl+Z", doing(editor::Undo{}), "Undo");
        ignore_keys("Ctrl+Y or Ctrl+Shift+Z");
        Buttons tools{{"Picture", "Ctrl+P", [this] { choose_media(); }}};
        if (view_.kind == EditorKind::basic || view_.kind == EditorKind::cloze ||
            view_.kind == EditorKind::anki) {
            tools.push_back({"Blank", "Ctrl+Shift+C", [this] { form_.make_blank(); }});
        }
        tools.push_back({"Discard", "Ctrl+D", doing(editor::Discard{})});
        button_bar(tools, {{"Back", "Esc", [this] { shell_.go_back(); }},
                           {view_.is_new ? "Add" : "Save", "Ctrl+Enter", doing(editor::Save{}),
                            Look::main}});
    }

private:
    [[nodiscard]] Action doing(EditorAction action) {
        return [this, action = std::move(action)] { act(action); };
    }

    void act(const EditorAction& action) {
        editor_.act(action);
        shell_.tell(view_.notice);
        follow_view();
        if (view_.is_closed) {
            shell_.go_back();
        }
    }

    void choose_media() {
        shell_.ask_for_files(*this, {"Choose a picture or sound",
                                     [this](const Paths& files) { take_files(files); }});
    }

    void show_media(const std::string& markup) {
        if (!markup.empty()) {
            form_.insert(markup);
        }
        follow_view();
    }

    void follow_view() {
        if (std::exchange(loads_, view_.loads) != view_.loads) {
            form_.load(view_.note);
        }
        if (std::exchange(changes_, view_.changes) != view_.changes) {
            preview_.show(view_.preview, view_.preview_ordinal);
            finding_twin_ = shell_.start<std::optional<Note>>(
                [note = view_.preview](App& app, Progress& progress) {
                    return app.find_duplicate(note, progress);
                });
        }
    }

    void draw_head() {
        std::vector<std::string> labels;
        std::ranges::transform(view_.kinds, std::back_inserter(labels), label_of_kind);
        const std::string type =
            view_.note.kind == NoteKind::templated ? view_.note.anki->type->name : "";
        if (labels.empty()) {
            return page_title("Edit", type);
        }
        bind_key("Ctrl+K", doing(editor::NextKind{}), "Another kind of note");
        for (const EditorKind kind : view_.kinds) {
            bind_key("", doing(editor::SetKind{kind}), "Write " + note_of_kind(kind));
        }
        const float width = choices_width(labels);
        Columns columns({share(), fixed(width)}, theme::inset, width + theme::name_column);
        line_with_remark(
            view_.is_new ? "Add" : "Edit", style::title,
            view_.kind == EditorKind::anki ? type : keys_for("Another kind of note", "Ctrl+K"),
            style::key, theme::control);
        columns.next();
        choices(labels, label_of_kind(view_.kind), false,
                [this](std::size_t index) { act(editor::SetKind{view_.kinds[index]}); });
    }

    void draw_picture() {
        if (view_.kind != EditorKind::occlusion) {
            return;
        }
        gap();
        label("Picture");
        if (!view_.occlusion.name.empty()) {
            return canvas_.draw(view_.occlusion,
                                [this](const EditorAction& action) { act(action); });
        }
        const Panel panel({.gap_above = 0});
        paragraph("Paste a screenshot, drop a picture here, or choose one.", style::remark);
        gap(theme::inset);
        buttons({{"Paste", "", [this] { form_.picture_pasted(shell_.host.clipboard_picture()); },
                  Look::plain},
                 {"Choose a picture", "", [this] { choose_media(); }, Look::plain}});
    }

    void draw_preview() {
        if (view_.is_blank && view_.kind == EditorKind::occlusion) {
            return;
        }
        gap();
        label(view_.cards > 1 ? fmt::format("Preview: one of {} cards", view_.cards) : "Preview");
        if (view_.is_blank) {
            const Panel panel({.gap_above = 0, .least_height = theme::text_area});
            paragraph("Markdown, $formulas$ and `code` show here.", style::remark);
        } else {
            preview_.draw();
        }
    }

    Shell& shell_;
    Editor editor_;
    const EditorView& view_;
    NoteForm form_;
    CardPreview preview_;
    int loads_ = 0;
    int changes_ = 0;
    /// It is another note that asks the same question.
    std::optional<Note> twin_;
    std::unique_ptr<Job<std::optional<Note>>> finding_twin_;
    OcclusionCanvas canvas_;
};

} // namespace

std::unique_ptr<Screen> editor_screen(Shell& shell, const CardId& card) {
    return std::make_unique<EditorScreen>(shell, card);
}

} // namespace ebbing::desktop
