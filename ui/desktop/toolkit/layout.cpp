#include "desktop/toolkit/layout.hpp"

#include "desktop/platform/imgui_compat.hpp"
#include "desktop/toolkit/keys.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ebbing::desktop {
namespace {

constexpr float unbounded = std::numeric_limits<float>::max();

Bounds& bounds() {
    return Surface::current().bounds.back();
}

float units(float points) {
    return Surface::current().units(points);
}

/// Dear ImGui takes an indent of 0 to mean its default one.
void indent_by(float width) {
    if (width != 0) {
        ImGui::Indent(width);
    }
}

void bind_scroll_keys(ScrollArea::Keys keys) {
    constexpr float step = 64;
    ImGuiWindow* const window = ImGui::GetCurrentWindow();
    const std::string prefix = keys == ScrollArea::Keys::control_arrows ? "Ctrl+" : "";
    const auto bind = [&](const char* key, float distance) {
        bind_key(prefix + key,
                 [window, distance] { ImGui::SetScrollY(window, window->Scroll.y + distance); });
    };
    const float page = std::max(units(step), window->Size.y - units(step));
    bind("↑", -units(step));
    bind("↓", units(step));
    bind("PgUp", -page);
    bind("PgDn", page);
    explain_key(prefix + "↑ ↓", "Scroll");
}

} // namespace

float room() {
    return std::max(theme::hair, bounds().right - cursor().x);
}

float room_below() {
    return std::max(theme::hair, bounds().bottom - cursor().y);
}

void gap(float height) {
    if (cursor().y > bounds().top + theme::hair / 2) {
        reserve(0, height);
        bounds().top = cursor().y;
    }
}

void same_line(float spacing) {
    ImGui::SameLine(0, units(spacing));
}

void align_right(float width) {
    const ImVec2 place = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({place.x + units(std::max(0.0F, room() - width)), place.y});
}

void rule() {
    fill(reserve(room(), theme::hair), palette().line);
}

Container::Container() {
    Surface::current().bounds.push_back(bounds());
}

Container::~Container() {
    Surface::current().bounds.pop_back();
}

void Container::set_bounds(float right, float bottom) {
    bounds() = {cursor().y, right, bottom};
}

Region::Region(Rect place) {
    ImGui::SetCursorScreenPos({units(place.x), units(place.y)});
    ImGui::BeginGroup();
    set_bounds(place.right(), place.bottom());
}

Region::~Region() {
    ImGui::EndGroup();
}

Inset::Inset(float left, float right) : indent_(units(left)) {
    indent_by(indent_);
    bounds().right -= right;
}

Inset::~Inset() {
    indent_by(-indent_);
}

Popup::Popup(const char* name, Rect place, bool interactive) {
    ImGui::SetNextWindowPos({units(place.x), units(place.y)});
    // Its rows are each rounded to whole pixels, so they may need a little more room.
    ImGui::SetNextWindowSize({units(place.width), units(place.height + theme::gap)});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing |
                     (interactive ? 0 : ImGuiWindowFlags_NoInputs));
    set_bounds(place.right(), place.bottom());
}

Popup::~Popup() {
    ImGui::End();
}

Rect whole_window() {
    const Bounds window = Surface::current().bounds.front();
    return {0, 0, window.right, window.bottom};
}

Overlay::Overlay(const char* name, Action dismiss)
    : popup_(name, whole_window(), true), dismiss_(std::move(dismiss)) {
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
}

Overlay::~Overlay() {
    const std::optional<Press> press = pressable("Outside", whole_window());
    if ((press && press->is_new) || is_right_clicked(whole_window())) {
        Surface::current().post(dismiss_);
    }
}

Panel::Panel(PanelOptions options)
    : options_(std::move(options)), layers_(std::make_unique<ImDrawListSplitter>()) {
    gap(options_.gap_above);
    place_ = {cursor().x, cursor().y, room(),
              options_.fills ? room_below() : options_.least_height};
    layers_->Split(ImGui::GetWindowDrawList(), 2);
    layers_->SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
    reserve(place_.width, options_.padding);
    indent_by(units(options_.padding));
    set_bounds(place_.right() - options_.padding, bounds().bottom - options_.padding);
    if (!options_.title.empty()) {
        Rect head = reserve(room(), theme::line_height);
        const float taken = paint_line(head, options_.title, style::label) + theme::wide_gap;
        head = {head.x + taken, head.y, head.width - taken, head.height};
        if (text_width(options_.remark, style::small) < head.width) {
            paint_line(head, options_.remark, style::small, Align::right);
        }
        gap(theme::gap);
    }
}

Panel::~Panel() {
    indent_by(-units(options_.padding));
    reserve(0, std::max(options_.padding, place_.bottom() - cursor().y));
    place_.height = cursor().y - place_.y;
    if (options_.action && clickable(options_.name, place_, options_.action).is_hovering) {
        options_.edge = Ink::accent;
    }
    layers_->SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
    fill(place_, palette().card, theme::panel_corner);
    outline(place_, options_.edge ? colour_of(*options_.edge, palette()) : palette().line,
            theme::panel_corner);
    layers_->Merge(ImGui::GetWindowDrawList());
}

Columns::Columns(const std::vector<Width>& widths, float spacing, float least_room)
    : bottom_(bounds().bottom), visible_(visible_area()) {
    if (room() < least_room) {
        return;
    }
    const std::string id =
        std::to_string(Surface::current().id_for("columns" + std::to_string(widths.size())));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ImVec2{units(spacing / 2), 0});
    is_table_ = ImGui::BeginTable(id.c_str(), static_cast<int>(widths.size()),
                                  ImGuiTableFlags_NoClip | ImGuiTableFlags_NoSavedSettings,
                                  {units(room()), 0});
    if (!is_table_) {
        ImGui::PopStyleVar();
        return;
    }
    for (const Width& width : widths) {
        if (width.is_fixed) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed,
                                    std::max(1.0F, units(width.value)));
        } else {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, width.value);
        }
    }
    enter_cell();
}

void Columns::enter_cell() {
    ImGui::TableNextColumn();
    set_bounds(cursor().x + Surface::current().points(ImGui::GetContentRegionAvail().x), bottom_);
    // A table would cut off the bar of a ScrollArea in its last cell.
    ImGui::PushClipRect({units(visible_.x), units(visible_.y)},
                        {units(visible_.right()), units(visible_.bottom())}, false);
}

void Columns::next() {
    if (is_table_) {
        ImGui::PopClipRect();
        enter_cell();
    }
}

Columns::~Columns() {
    if (is_table_) {
        ImGui::PopClipRect();
        ImGui::EndTable();
        ImGui::PopStyleVar();
    }
}

Panes::Panes(float first_share, float least_room) {
    gap();
    const Rect whole{cursor().x, cursor().y, room(), room_below()};
    Rect first = whole;
    second_ = whole;
    if (whole.width >= least_room) {
        first.width = std::floor((whole.width - theme::padding) * first_share);
        second_.x = first.right() + theme::padding;
        second_.width = whole.right() - second_.x;
    } else {
        first.height = std::floor(whole.height * first_share);
        second_.y = first.bottom() + theme::gap;
        second_.height = whole.bottom() - second_.y;
    }
    pane_.emplace(first);
}

void Panes::next() {
    pane_.emplace(second_);
}

ScrollArea::ScrollArea(const char* name, Keys keys, float gap_above) {
    gap(gap_above);
    const float right = bounds().right;
    ImGui::BeginChild(name, {units(room() + theme::scroll_gutter), units(room_below())}, {},
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    set_bounds(right, unbounded);
    int& page_shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("page"));
    if (page_shown != Surface::current().page) {
        page_shown = Surface::current().page;
        scroll_to_top();
    }
    if (keys != Keys::none) {
        bind_scroll_keys(keys);
    }
}

ScrollArea::~ScrollArea() {
    ImGui::EndChild();
}

void scroll_to_top() {
    ImGui::SetScrollY(0);
    Surface::current().wants_frame = true;
}

void scroll_into_view(double top, double bottom) {
    Surface& surface = Surface::current();
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    // Outside any ScrollArea there is nothing to scroll.
    if ((window.Flags & ImGuiWindowFlags_ChildWindow) == 0) {
        return;
    }
    const double units_per_point = surface.scale() / surface.pixels_per_unit();
    const double to_top = top * units_per_point - window.InnerRect.Min.y;
    const double to_bottom = bottom * units_per_point - window.InnerRect.Max.y;
    const double distance = std::min(to_top, std::max(0.0, to_bottom));
    ImGui::SetScrollY(static_cast<float>(std::max(0.0, window.Scroll.y + distance)));
    surface.wants_frame = true;
}

void draw_rows(std::size_t count, float height, const std::function<void(std::size_t)>& draw_row) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), units(height));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw_row(row);
        }
    }
}

void scroll_to_rows(std::size_t first, std::size_t end, float height) {
    const double step = Surface::current().points(units(height));
    scroll_into_view(cursor().y + static_cast<double>(first) * step,
                     cursor().y + static_cast<double>(end) * step);
}

} // namespace ebbing::desktop
