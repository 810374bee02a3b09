#include "desktop/screens/parts/source_view.hpp"

#include "base/text.hpp"
#include "desktop/toolkit/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ebbing::desktop {
namespace {

/// Returns how many bytes of a line fit in a row, breaking after a space where there is one.
std::size_t fitting(std::string_view line, std::size_t columns) {
    std::string_view rest = line;
    for (std::size_t used = 0; !rest.empty() && used < columns;) {
        const char32_t character = text::take_character(rest);
        used += text::is_wide(character) || character == '\t' ? 2 : 1;
    }
    const std::size_t size = line.size() - rest.size();
    const std::size_t space = line.substr(0, size + 1).rfind(' ');
    const bool breaks_at_space =
        !rest.empty() && space != std::string_view::npos && space >= size / 2;
    return breaks_at_space ? space + 1 : size;
}

std::string shown(std::string_view words) {
    return text::replace_all(words, "\t", "  ");
}

/// Returns how far from the row's start its byte `at` is drawn.
float distance_to(std::string_view row, std::size_t at) {
    // A closing mark keeps the spaces before it from being trimmed.
    return text_width(shown(row.substr(0, at)) + "|", style::source) -
           text_width("|", style::source);
}

/// Returns the byte of the character that is drawn at a distance from the row's start.
std::size_t byte_at(std::string_view row, float distance) {
    std::size_t at = 0;
    for (std::string_view rest = row; !rest.empty();) {
        at = row.size() - rest.size();
        text::take_character(rest);
        if (distance_to(row, row.size() - rest.size()) > distance) {
            break;
        }
    }
    return at;
}

} // namespace

void SourceView::wrap(std::string_view text, std::size_t columns) {
    if (wrapped_for_.first != nullptr) {
        shown_for_ = {};
    }
    wrapped_for_ = {text.data(), columns};
    rows_.clear();
    for (int number = 1; std::string_view line : text::split(text, "\n")) {
        do {
            rows_.push_back({line.substr(0, fitting(line, columns)), number,
                             static_cast<std::size_t>(line.data() - text.data())});
            line.remove_prefix(rows_.back().text.size());
        } while (!line.empty());
        ++number;
    }
}

std::size_t SourceView::first_row_of(int line) const {
    return std::ranges::lower_bound(rows_, line, {}, &Row::line) - rows_.begin();
}

void SourceView::draw_row(std::size_t index, Rect place, const Model& model) const {
    const Row& row = rows_[index];
    const Rect inside = inset(place, theme::gap, 0);
    const importing::TextSpan own{row.begin, row.begin + row.text.size()};
    const auto mark = [&](importing::TextSpan span, Colour colour) {
        if (span.overlaps(own)) {
            const float left = distance_to(row.text, std::max(span.begin, own.begin) - own.begin);
            const float right = distance_to(row.text, std::min(span.end, own.end) - own.begin);
            fill({inside.x + left, place.y + theme::hair, right - left,
                  place.height - 2 * theme::hair},
                 colour, theme::small_corner, theme::selection);
            fill({inside.x + left, place.bottom() - 2 * theme::hair, right - left, theme::hair},
                 colour);
        }
    };
    const bool is_in_note = row.line >= model.note.first_line && row.line <= model.note.last_line;
    if (model.note.blanks.empty() ? is_in_note : own.overlaps(model.note.sentence)) {
        fill(
            {place.x, place.y, place.width, cursor().y - place.y},
            tint_behind(model.note.note->problems.empty() ? Ink::accent : Ink::warning, palette()));
    }
    if (row.line == model.chosen_line) {
        outline(place, palette().accent.ink, theme::small_corner);
    }
    for (auto blank =
             std::ranges::upper_bound(model.blanks, own.begin, {}, &importing::TextSpan::end);
         blank != model.blanks.end() && blank->begin < own.end; ++blank) {
        mark(*blank, palette().accent.ink);
    }
    if (drag_ && model.file.has_made_cards) {
        mark(drag_->span(), palette().dim);
    }
    const bool is_skipped =
        !model.file.has_made_cards &&
        std::ranges::binary_search(model.file.skipped, row.line, {}, &importing::SkippedLine::line);
    paint_line(inside, shown(text::trim_right(row.text)),
               is_skipped ? style::source.struck() : style::source);
}

bool SourceView::follow_mouse(std::size_t index, Rect place) {
    const std::optional<Press> press = pressable(fmt::format("Line {}", rows_[index].line), place);
    if (!press) {
        return false;
    }
    const auto rows_moved =
        static_cast<std::ptrdiff_t>(std::floor((press->at.y - place.y) / place.height));
    const Row& under = rows_[std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(index) + rows_moved, 0, std::ssize(rows_) - 1)];
    const std::size_t at = under.begin + byte_at(under.text, press->at.x - place.x - theme::gap);
    if (!drag_) {
        drag_ = {rows_[index].line, at, at};
    }
    drag_->to = at;
    return true;
}

void SourceView::draw(const Model& model) {
    constexpr std::string_view sample = "0123456789";
    constexpr std::size_t rows_of_context = 2;
    const Panel panel(
        {.title = std::string(model.file.name), .padding = theme::wide_gap, .fills = true});
    const float letter_width = text_width(sample, style::source) / sample.size();
    const auto columns =
        std::max(sample.size(), static_cast<std::size_t>((room() - theme::padding) / letter_width));
    if (wrapped_for_ != std::pair(model.file.text.data(), columns)) {
        wrap(model.file.text, columns);
    }
    const ScrollArea area("source");
    const int first_line = model.chosen_line.value_or(model.note.first_line);
    if (const std::pair wanted{first_line, visible_area().height}; shown_for_ != wanted) {
        shown_for_ = wanted;
        const std::size_t first = first_row_of(first_line);
        const std::size_t end = first_row_of(model.chosen_line.value_or(model.note.last_line) + 1);
        scroll_to_rows(first - std::min(first, rows_of_context), end + 1, theme::line_height);
    }
    bool is_pressed = false;
    draw_rows(rows_.size(), theme::line_height, [&](std::size_t row) {
        const Rect place = reserve(room(), theme::line_height);
        is_pressed = follow_mouse(row, place) || is_pressed;
        draw_row(row, place, model);
    });
    if (drag_ && !is_pressed) {
        Surface::current().post(
            [picked = model.picked, drag = *drag_] { picked(drag.line, drag.span()); });
        drag_.reset();
    }
}

} // namespace ebbing::desktop
