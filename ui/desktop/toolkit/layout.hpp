#pragma once

#include "desktop/toolkit/paint.hpp"

struct ImDrawListSplitter;

namespace ebbing::desktop {

// What is drawn flows down the innermost container. Each container is open for as long as its
// object lives.

/// These return how much room is left in the container, to the right of the cursor and below it.
[[nodiscard]] float room();
[[nodiscard]] float room_below();

/// Leaves a gap, unless the cursor is at the container's top or has just left one.
void gap(float height = theme::wide_gap);
/// Puts the next item beside the last.
void same_line(float spacing = theme::gap);
/// Moves the cursor so that an item of this width ends at the container's right edge, if it fits.
void align_right(float width);

/// Draws a thin line across the container.
void rule();

/// The base of all containers. It sets the room for what is drawn in it.
class Container {
public:
    Container(const Container&) = delete;
    Container& operator=(const Container&) = delete;

protected:
    Container();
    ~Container();

    /// Makes the room start at the cursor, and end here.
    static void set_bounds(float right, float bottom);
};

/// A fixed part of the window, such as the sidebar.
class Region : Container {
public:
    explicit Region(Rect place);
    ~Region();
};

/// Narrows the room from both sides.
class Inset : Container {
public:
    Inset(float left, float right);
    ~Inset();

private:
    float indent_;
};

/// A window that lies over the others, such as a list of suggestions.
class Popup : Container {
public:
    /// The mouse passes through one that is not `interactive`.
    Popup(const char* name, Rect place, bool interactive);
    ~Popup();
};

[[nodiscard]] Rect whole_window();

/// Covers the whole window, so that the mouse reaches only what is drawn in it. A click on none of
/// that runs `dismiss`.
class Overlay {
public:
    Overlay(const char* name, Action dismiss);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

private:
    Popup popup_;
    Action dismiss_;
};

struct PanelOptions {
    std::string title;
    /// It stands at the right of the title.
    std::string remark;
    float padding = theme::padding;
    float gap_above = theme::wide_gap;
    float least_height = 0;
    /// The panel reaches to the container's bottom.
    bool fills = false;
    /// The colour of its outline, if that should stand out.
    std::optional<Ink> edge;
    /// If there is an action, a click on the panel does it, and `name` names that control.
    std::string name;
    Action action;
};

/// A card with rounded corners, which is as tall as what is drawn in it.
class Panel : Container {
public:
    explicit Panel(PanelOptions options = {});
    ~Panel();

private:
    PanelOptions options_;
    Rect place_;
    /// The background is painted last, when its height is known, and must lie underneath.
    std::unique_ptr<ImDrawListSplitter> layers_;
};

struct Width {
    float value = 1;
    bool is_fixed = false;
};

/// A column takes a share of the room that the fixed ones leave.
[[nodiscard]] constexpr Width share(float weight = 1) {
    return {weight, false};
}

[[nodiscard]] constexpr Width fixed(float points) {
    return {points, true};
}

/// One row of cells side by side. It starts in the first cell.
class Columns : Container {
public:
    /// With less room than `least_room`, the cells are stacked instead.
    explicit Columns(const std::vector<Width>& widths, float spacing = theme::wide_gap,
                     float least_room = 0);
    ~Columns();

    void next();

private:
    void enter_cell();

    bool is_table_ = false;
    float bottom_;
    Rect visible_;
};

/// Two panes that fill the container: side by side where there is room, or else one over the other.
class Panes {
public:
    /// It starts in the first pane.
    Panes(float first_share, float least_room);

    void next();

private:
    // A table will not do here, as Dear ImGui cannot clip a long list inside a cell.
    std::optional<Region> pane_;
    Rect second_;
};

/// Fills the rest of the container with a view that scrolls. Its bar lies just outside the room.
class ScrollArea : Container {
public:
    enum class Keys { none, arrows, control_arrows };

    explicit ScrollArea(const char* name, Keys keys = Keys::none,
                        float gap_above = theme::wide_gap);
    ~ScrollArea();
};

// These two act on the innermost ScrollArea.

void scroll_to_top();
/// Scrolls as little as shows this stretch of the window, or its top if it is too tall.
void scroll_into_view(double top, double bottom);

/// Calls `draw_row` for those of many rows that are in view. Each must be `height` tall.
void draw_rows(std::size_t count, float height, const std::function<void(std::size_t)>& draw_row);
/// Scrolls to some of the rows that the next `draw_rows` will draw.
void scroll_to_rows(std::size_t first, std::size_t end, float height);

} // namespace ebbing::desktop
