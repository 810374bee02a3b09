#include "desktop/toolkit/row_list.hpp"

#include "desktop/platform/imgui_compat.hpp"
#include "desktop/toolkit/keys.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace ebbing::desktop {

std::optional<std::size_t> row_after_key(const Key& key, std::size_t row, std::size_t count) {
    constexpr std::size_t page = 10;
    if (count == 0 || key.control) {
        return std::nullopt;
    }
    switch (key.name) {
    case KeyName::up:
        return row - std::min<std::size_t>(row, 1);
    case KeyName::page_up:
        return row - std::min(row, page);
    case KeyName::home:
        return 0;
    case KeyName::down:
        return std::min(row + 1, count - 1);
    case KeyName::page_down:
        return std::min(row + page, count - 1);
    case KeyName::end:
        return count - 1;
    default:
        return std::nullopt;
    }
}

void RowList::reset(std::size_t count, std::size_t cursor) {
    selected_.assign(count, false);
    selected_count_ = 0;
    cursor_ = 0;
    if (count > 0) {
        move_to(std::min(cursor, count - 1), false);
    }
}

void RowList::select(std::size_t row) {
    if (!selected_[row]) {
        selected_[row] = true;
        ++selected_count_;
    }
}

void RowList::select_all() {
    selected_count_ = selected_.size();
    selected_.assign(selected_count_, true);
}

void RowList::move_to(std::size_t row, bool extends) {
    cursor_ = row;
    if (!extends || !selects_several_) {
        anchor_ = row;
    }
    const auto [first, last] = std::minmax(anchor_, cursor_);
    selected_count_ = last - first + 1;
    selected_.assign(selected_.size(), false);
    std::fill_n(selected_.begin() + static_cast<std::ptrdiff_t>(first), selected_count_, true);
    shows_cursor_next_ = true;
}

void RowList::press_row(std::size_t row, const Press& press) {
    if (!press.control || !selects_several_) {
        return move_to(row, press.shift);
    }
    anchor_ = row;
    cursor_ = row;
    if (selected_[row]) {
        selected_[row] = false;
        --selected_count_;
    } else {
        select(row);
    }
}

bool RowList::take(const Key& key) {
    if (const std::optional<std::size_t> row = row_after_key(key, cursor_, selected_.size())) {
        move_to(*row, key.shift);
        return true;
    }
    if (selects_several_ && key.is("Ctrl+A")) {
        select_all();
        return true;
    }
    return false;
}

void RowList::draw_row(std::size_t row, const RowOptions& options) {
    const Rect place{cursor().x, cursor().y, room(), theme::row};
    if (selected_[row] || is_hovered(place)) {
        fill(inset(place, 0, theme::hair), palette().accent.tint, theme::corner,
             selected_[row] ? 1 : theme::half);
    }
    {
        const Inset inside(theme::gap, theme::gap);
        options.draw_row(row);
    }
    // The row comes last, so that a control in it wins the click.
    if (follow_mouse(row, place, options)) {
        dragged_ = row;
    }
    if (is_hovered(place)) {
        hovered_ = row;
    }
}

bool RowList::follow_mouse(std::size_t row, Rect place, const RowOptions& options) {
    const Action choose = [this, row, moved = options.moved] {
        move_to(row, false);
        moved();
    };
    if (options.menu) {
        open_menu_on(place, this, selected_[row] && selected_count_ > 1 ? Action([] {}) : choose);
    }
    const std::string name = options.name_of(row);
    if (options.opens_at_once) {
        return clickable(name, place,
                         [choose, opened = options.opened] {
                             choose();
                             opened();
                         })
            .is_dragging;
    }
    const std::optional<Press> press = pressable(name, place);
    if (press && press->is_new) {
        Surface::current().post([this, row, press = *press, options] {
            press_row(row, press);
            options.moved();
            if (press.is_double) {
                options.opened();
            }
        });
    }
    return press && press->is_dragged;
}

void RowList::draw(const RowOptions& options) {
    if (options.takes_keys) {
        const auto handler = [this, moved = options.moved](const Key& key) {
            const bool is_used = take(key);
            if (is_used) {
                moved();
            }
            return is_used;
        };
        bind_handler(handler, "↑ ↓", "Choose a row");
    }
    if (std::exchange(shows_cursor_next_, false)) {
        if (cursor_ == 0) {
            scroll_to_top();
        } else {
            scroll_to_rows(cursor_, cursor_ + 1, theme::row);
        }
    }
    const std::optional<std::size_t> was_dragged = std::exchange(dragged_, std::nullopt);
    hovered_.reset();
    draw_rows(selected_.size(), theme::row, [&](std::size_t row) { draw_row(row, options); });
    fill_menu(this, options.menu);
    if (options.dropped) {
        follow_drop(was_dragged, options);
    } else if (selects_several_ && dragged_ && hovered_ && hovered_ != cursor_) {
        Surface::current().post([this, row = *hovered_, moved = options.moved] {
            move_to(row, true);
            moved();
        });
    }
}

void RowList::follow_drop(std::optional<std::size_t> was_dragged, const RowOptions& options) {
    if (dragged_ && dragged_ != hovered_) {
        tooltip(fmt::format("Move {} {}", options.name_of(*dragged_),
                            hovered_ ? "into " + options.name_of(*hovered_) : "to the top"));
    } else if (was_dragged && !dragged_ && was_dragged != hovered_ &&
               !ImGui::IsMouseDown(ImGuiMouseButton_Left) && is_hovered(visible_area())) {
        Surface::current().post(
            [dropped = options.dropped, from = *was_dragged, to = hovered_] { dropped(from, to); });
    }
}

void fold_arrow(std::string_view name, std::optional<bool> is_open, const Action& toggle) {
    Surface& surface = Surface::current();
    const Point corner = cursor();
    const float above = std::floor((surface.units(theme::row) - ImGui::GetFontSize()) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, above});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
    ImGui::SetNextItemOpen(is_open.value_or(true));
    const std::string id = "##" + std::string(name);
    const bool stays_open = ImGui::TreeNodeEx(
        id.c_str(), ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_FramePadding |
                        (is_open ? 0 : ImGuiTreeNodeFlags_Leaf));
    ImGui::PopStyleVar(2);
    if (!is_open) {
        return;
    }
    const Rect place{corner.x, corner.y, surface.points(ImGui::GetItemRectSize().x), theme::row};
    surface.drawn.push_back({.name = "Fold " + std::string(name),
                             .place = place,
                             .clip = visible_area(),
                             .is_control = true});
    if (stays_open != *is_open) {
        surface.post(toggle);
    }
}

} // namespace ebbing::desktop
