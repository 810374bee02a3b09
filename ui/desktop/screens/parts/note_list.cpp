#include "desktop/screens/parts/note_list.hpp"

#include "base/text.hpp"
#include "content/face.hpp"
#include "desktop/toolkit/menu.hpp"
#include "desktop/toolkit/row_list.hpp"

#include <algorithm>
#include <cmath>

namespace ebbing::desktop {
namespace {

/// This many characters of a text show in an open note, and in a closed one.
constexpr std::size_t open_excerpt = 700;
constexpr std::size_t closed_excerpt = 140;

void draw_problem(const Problem& problem) {
    gap(theme::gap);
    const Style style = style::cell.in(Ink::warning);
    const std::string words = "! " + problem.message;
    const float height = paragraph_height(words, style, room() - 2 * theme::inset);
    fill({cursor().x, cursor().y, room(), height + 2 * theme::gap}, palette().warning.tint,
         theme::corner);
    const Inset inside(theme::inset, theme::inset);
    reserve(0, theme::gap);
    paragraph(words, style);
    reserve(0, theme::gap);
}

void draw_right_options(const Note& note) {
    for (const Option& option : note.options) {
        if (option.correct) {
            gap(theme::tight);
            line("✓ " + excerpt_of(option.text, closed_excerpt), style::body.in(Ink::right));
        }
    }
}

} // namespace

void NoteList::reset(std::size_t count) {
    heights_.resize(count, theme::text_area);
    select(count == 0 ? 0 : std::min(selected_, count - 1));
}

void NoteList::select(std::size_t index) {
    selected_ = index;
    follows_for_ = 2;
}

void NoteList::bind_keys(const Model& model) {
    const auto move = [this](const Key& key) {
        const std::optional<std::size_t> row = row_after_key(key, selected_, heights_.size());
        if (row) {
            select(*row);
        }
        return row.has_value();
    };
    const auto mark = [this, toggle = model.toggle_option](const Key& key) {
        const bool is_letter = text::is_lower(key.symbol) && !key.control && !key.repeat;
        if (is_letter) {
            toggle(selected_, key.symbol - 'a');
        }
        return is_letter;
    };
    bind_handler(move, "↑ ↓", "Choose a note");
    bind_handler(mark, "A letter", "Mark that option right or wrong");
    // The open note may be out of view, and its buttons with it.
    bind_commands(model.buttons(selected_));
}

void NoteList::draw_options(std::size_t index, const Note& note, const Model& model) const {
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        const Option& option = note.options[i];
        const std::string words =
            (option.correct ? "✓ " : "") + excerpt_of(option.text, open_excerpt);
        const Style style = style::body.in(option.correct ? Ink::right : Ink::text);
        const float height =
            paragraph_height(words, style, room() - theme::padding) + 2 * theme::tight;
        link_row(
            option.text, height, [toggle = model.toggle_option, index, i] { toggle(index, i); },
            [&] {
                reserve(0, theme::tight);
                {
                    Columns columns({fixed(theme::padding), share()}, 0);
                    line(position_label(i), style::label, theme::line_height);
                    columns.next();
                    paragraph(words, style);
                }
                reserve(0, theme::tight);
            });
    }
}

void NoteList::draw_note(std::size_t index, const Model& model) {
    const Row row = model.row(index);
    const Note& note = *row.note;
    const bool is_open = index == selected_ && !row.is_left_out;
    const Summary summary = summary_of(note, is_open ? open_excerpt : closed_excerpt);
    PanelOptions options{.padding = theme::wide_gap, .gap_above = 0, .name = summary.front};
    if (index == selected_) {
        options.edge = Ink::accent;
    } else {
        options.edge =
            note.problems.empty() || row.is_left_out ? std::nullopt : std::optional(Ink::warning);
        options.action = [this, index, clicked = model.clicked] {
            select(index);
            clicked();
        };
    }
    const Panel panel(options);
    {
        const std::string_view status = row.status.empty() ? name_of(note.kind) : row.status;
        Columns columns({share(), fixed(pill_width(status))}, theme::gap);
        paragraph(summary.front, row.is_left_out ? style::strong.struck() : style::strong);
        columns.next();
        pill(status, row.status.empty() ? Ink::accent : Ink::dim);
    }
    if (is_open) {
        draw_options(index, note, model);
        if (!note.options.empty() && !note.back.empty()) {
            gap(theme::tight);
            paragraph(excerpt_of(note.back, open_excerpt), style::cell.in(Ink::dim));
        }
    } else if (!row.is_left_out) {
        draw_right_options(note);
    }
    if (!row.is_left_out) {
        if (note.options.empty() && !summary.back.empty()) {
            paragraph(summary.back, style::body.in(Ink::right));
        }
        std::ranges::for_each(note.problems, draw_problem);
    }
    if (index == selected_) {
        gap(theme::tight);
        if (is_open && !note.options.empty()) {
            line("Click an option, or type its letter, to mark it", style::small);
        }
        Buttons all = model.buttons(index);
        if (!model.takes_keys) {
            std::ranges::for_each(all, [](Button& button) { button.key.clear(); });
        }
        buttons(all, Align::right, theme::low_row);
    }
}

void NoteList::draw(const Model& model) {
    if (model.takes_keys && !heights_.empty()) {
        bind_keys(model);
    }
    fill_menu(this, [&] { return model.buttons(selected_); });
    const ScrollArea area("notes");
    const Rect view = visible_area();
    double y = cursor().y;
    bool has_moved = false;
    for (std::size_t index = 0; index < heights_.size(); ++index) {
        const bool follows = index == selected_ && follows_for_ > 0;
        if (follows || (y + heights_[index] > view.y && y < view.bottom())) {
            reserve(0, std::max(0.0F, static_cast<float>(y) - cursor().y) +
                           (index > 0 ? theme::gap : 0));
            draw_note(index, model);
            const float height = cursor().y - static_cast<float>(y);
            open_menu_on({cursor().x, static_cast<float>(y), room(), height}, this,
                         [this, index, clicked = model.clicked] {
                             select(index);
                             clicked();
                         });
            has_moved = has_moved || std::abs(height - heights_[index]) > theme::hair;
            heights_[index] = height;
        }
        if (follows) {
            scroll_into_view(y, y + heights_[index]);
        }
        y += heights_[index];
    }
    // Scrolling brings rows into view whose heights were only guessed, and they may push the open
    // note out again. So it is followed until nothing moves.
    if (follows_for_ > 0 && !has_moved) {
        --follows_for_;
    }
    reserve(0, std::max(0.0F, static_cast<float>(y) - cursor().y));
}

} // namespace ebbing::desktop
