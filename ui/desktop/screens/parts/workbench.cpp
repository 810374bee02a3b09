#include "desktop/screens/parts/workbench.hpp"

#include "desktop/screens/parts/preview_notices.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

std::string_view status_of(Fate fate) {
    static constexpr auto words =
        std::to_array<std::string_view>({"", "other key here", "changed", "edit kept",
                                         "already here", "you deleted it", "left out"});
    return words.at(static_cast<std::size_t>(fate));
}

} // namespace

Workbench::Workbench(Shell& shell, Preview preview)
    : shell_(shell), preview_(std::move(preview)), order_(view().troubled_first()) {
    list_.reset(order_.size());
    find_blanks();
}

bool Workbench::poll() {
    if (!collect(revising_, preview_)) {
        return false;
    }
    order_ = view().troubled_first();
    list_.reset(order_.size());
    open_note_at(place_);
    find_blanks();
    source_view_.forget_text();
    if (open_file().has_made_cards && !line_bar_.line()) {
        source_view_.stay_for(view().rows[open_row()].first_line);
    }
    return true;
}

void Workbench::act(const PreviewAction& action) {
    if (!is_busy()) {
        preview_.act(action);
        find_blanks();
    }
}

void Workbench::revise(const PreviewRevision& revision) {
    if (is_busy()) {
        return;
    }
    const PreviewRow& open = view().rows[open_row()];
    place_ = {open.file, line_bar_.line().value_or(open.first_line), open.sentence.begin};
    revising_ = shell_.start<Preview>([this, revision](App& app, Progress& progress) {
        return preview_.revised(app, revision, progress);
    });
}

void Workbench::open_note_at(const Place& place) {
    const auto row = std::ranges::find_if(view().rows, [&](const PreviewRow& one) {
        return one.file == place.file && one.last_line >= place.line &&
               (one.blanks.empty() || one.sentence.end > place.byte);
    });
    if (row != view().rows.end()) {
        list_.select(std::ranges::find(order_, row - view().rows.begin()) - order_.begin());
    }
}

void Workbench::find_blanks() {
    blanks_.assign(view().files.size(), {});
    for (const PreviewRow& row : view().rows) {
        if (row.fate != Fate::left_out && row.fate != Fate::deleted) {
            std::ranges::copy(row.blanks, std::back_inserter(blanks_[row.file]));
        }
    }
}

void Workbench::pick(int line, importing::TextSpan span) {
    const std::size_t file = view().rows[open_row()].file;
    if (form_ || is_busy()) {
        return;
    }
    if (open_file().has_made_cards && !line_bar_.line()) {
        revise(preview::ToggleBlank{file, span});
        place_ = {file, line, span.begin};
        return;
    }
    open_note_at({file, line});
    if (open_file().can_be_taught) {
        choose_line(line);
    }
}

void Workbench::choose_line(int line) {
    line_bar_.open(line, static_cast<int>(std::ranges::count(open_file().text, '\n')) + 1);
}

void Workbench::confirm() {
    act(preview::Confirm{open_row()});
    list_.select(std::min(list_.selected() + 1, order_.size() - 1));
}

void Workbench::start_editing() {
    form_.emplace(Completion(), Completion(shell_.app.tags(), Completion::Of::last_word), [] {});
    form_->hide_deck();
    form_->load(*view().rows[open_row()].note);
}

Buttons Workbench::buttons_for(std::size_t row) {
    const PreviewRow& shown = view().rows[row];
    const PreviewFile& file = view().files[shown.file];
    const Action toggle = [this, row] { act(preview::ToggleLeftOut{row}); };
    if (shown.fate == Fate::left_out) {
        return {{"Put back", "Del", toggle}};
    }
    Buttons offered;
    if (file.can_be_taught && shown.blanks.empty()) {
        offered.push_back(
            {"Lines", "Ctrl+L", [this, line = shown.first_line] { choose_line(line); }});
        if (shown.position > 0) {
            offered.push_back({"Join up", "Ctrl+J", [this, row] { revise(preview::Join{row}); }});
        }
    }
    if (!file.is_package) {
        offered.push_back({"Edit", "Ctrl+E", [this] { start_editing(); }});
    }
    offered.push_back({"Leave out", "Del", toggle});
    if (has_problem(*shown.note, ProblemCode::unsure)) {
        offered.push_back({"It is right", "Enter", [this] { confirm(); }, Look::plain});
    }
    return offered;
}

void Workbench::draw(bool takes_keys, const Action& clicked) {
    constexpr float source_share = 0.44F;
    const auto copy_prompt = [this] {
        shell_.host.set_clipboard(preview_.prompt_for(open_row()));
        shell_.tell("Copied. Give it to your assistant, and paste the reply here.");
    };
    // These keys must not reach for changes from before the import.
    if (!form_) {
        bind_key("Ctrl+Z", [this] { undo(); }, "Undo the last correction");
    }
    ignore_keys("Ctrl+Z or Ctrl+Y or Ctrl+Shift+Z");
    if (!form_) {
        draw_preview_notices(
            view(), open_file(), [this](const PreviewRevision& revision) { revise(revision); },
            copy_prompt);
    }
    Panes panes(open_file().has_made_cards && !form_ ? theme::half : source_share, 0);
    const PreviewRow& open = view().rows[open_row()];
    source_view_.draw({.file = open_file(),
                       .note = open,
                       .blanks = blanks_[open.file],
                       .chosen_line = line_bar_.line(),
                       .picked = [this](int line, importing::TextSpan span) { pick(line, span); }});
    panes.next();
    if (form_) {
        const ScrollArea area("form");
        return form_->draw();
    }
    const auto row = [this](std::size_t listed) {
        const PreviewRow& one = view().rows[order_[listed]];
        return NoteList::Row{one.note, status_of(one.fate), one.fate == Fate::left_out};
    };
    list_.draw({.row = row,
                .toggle_option =
                    [this](std::size_t listed, std::size_t option) {
                        act(preview::ToggleOption{order_[listed], option});
                    },
                .buttons = [this](std::size_t listed) { return buttons_for(order_[listed]); },
                .clicked = clicked,
                .takes_keys = takes_keys && !line_bar_.line()});
}

void Workbench::draw_footer() {
    if (!form_) {
        return line_bar_.draw([this](importing::LineKind kind, bool applies_to_like) {
            revise(preview::TeachLine{view().rows[open_row()].file, line_bar_.line().value_or(1),
                                      kind, applies_to_like});
        });
    }
    const auto keep = [this] {
        act(preview::Edit{open_row(), form_.value().note()});
        form_.reset();
    };
    button_bar(
        {{"Blank", "Ctrl+Shift+C", [this] { form_.value().make_blank(); }}},
        {{"Discard", "Esc", [this] { form_.reset(); }}, {"Keep", "Ctrl+Enter", keep, Look::main}});
}

} // namespace ebbing::desktop
