#pragma once

#include "desktop/toolkit/layout.hpp"
#include "desktop/toolkit/menu.hpp"

namespace ebbing::desktop {

struct RowOptions {
    /// Returns the name of a row's control.
    std::function<std::string(std::size_t)> name_of;
    /// Draws a row, which must be `theme::row` tall.
    std::function<void(std::size_t)> draw_row;
    /// It follows each move of the cursor, by key or by mouse.
    Action moved = [] {};
    /// It follows a double click, or with `opens_at_once` a single one.
    Action opened = [] {};
    bool opens_at_once = false;
    bool takes_keys = true;
    /// If it is set, a right click selects a row and opens this menu.
    MenuEntries menu;
    /// If it is set, rows can be dragged. It gets the row, and the one that it is dropped on, if
    /// any.
    std::function<void(std::size_t, std::optional<std::size_t>)> dropped;
};

/// Rows with a cursor and a selection. Only those in view cost anything.
class RowList {
public:
    /// With `several`, Shift, Ctrl and a drag select more than one row.
    enum class Select { one, several };

    explicit RowList(Select select = Select::one) : selects_several_(select == Select::several) {}

    /// Sets the number of rows, and selects the cursor's row alone.
    void reset(std::size_t count, std::size_t cursor = 0);
    [[nodiscard]] std::size_t cursor_row() const { return cursor_; }
    [[nodiscard]] std::size_t selected_count() const { return selected_count_; }
    [[nodiscard]] bool is_selected(std::size_t row) const { return selected_[row]; }
    void select(std::size_t row);
    void select_all();

    /// Draw it inside a ScrollArea.
    void draw(const RowOptions& options);

private:
    void move_to(std::size_t row, bool extends);
    void press_row(std::size_t row, const Press& press);
    bool take(const Key& key);
    void draw_row(std::size_t row, const RowOptions& options);
    /// Returns whether the row is being dragged.
    bool follow_mouse(std::size_t row, Rect place, const RowOptions& options);
    void follow_drop(std::optional<std::size_t> was_dragged, const RowOptions& options);

    bool selects_several_;
    std::vector<bool> selected_;
    std::size_t selected_count_ = 0;
    std::size_t cursor_ = 0;
    /// A selection that is extended reaches from this row to the cursor.
    std::size_t anchor_ = 0;
    bool shows_cursor_next_ = false;
    /// These two are found anew in each frame.
    std::optional<std::size_t> dragged_;
    std::optional<std::size_t> hovered_;
};

/// Returns the row that an arrow, a page key, Home or End leads to from `row`, if the key is one.
[[nodiscard]] std::optional<std::size_t> row_after_key(const Key& key, std::size_t row,
                                                       std::size_t count);

/// Draws the arrow that folds a row of a tree, or for a leaf only the room for one.
void fold_arrow(std::string_view name, std::optional<bool> is_open, const Action& toggle);

} // namespace ebbing::desktop
