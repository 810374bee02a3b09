#pragma once

#include "api/app.hpp"
#include "desktop/toolkit/row_list.hpp"

#include <set>

namespace ebbing::desktop {

/// Decks as a tree that folds, with a cursor. An empty name stands for all decks.
class DeckTree {
public:
    struct Options {
        /// The columns after that of the name.
        std::vector<Width> widths;
        /// Draws those columns for the deck with this index. It starts each with `next`.
        std::function<void(std::size_t, Columns&)> draw_cells;
        /// If it is set, it draws something before a deck's name.
        std::function<void(std::size_t)> draw_mark;
        Action moved = [] {};
        Action opened = [] {};
        bool opens_at_once = false;
        bool takes_keys = true;
        MenuEntries menu;
        /// If it is set, decks can be dragged. It gets the deck and its new parent.
        std::function<void(const std::string&, const std::string&)> dropped;
    };

    DeckTree() = default;
    /// The folds are kept in the collection's preferences.
    explicit DeckTree(App& app);

    /// Each deck must come before those under it. The cursor goes to `wanted` if that is one of
    /// them, and otherwise stays where it is.
    void show(std::vector<std::string> decks, std::string_view wanted);
    [[nodiscard]] bool is_empty() const { return decks_.empty(); }
    /// These two return the deck under the cursor. An empty tree has only an empty name.
    [[nodiscard]] std::size_t current_index() const { return shown_[rows_.cursor_row()]; }
    [[nodiscard]] std::string current() const { return is_empty() ? "" : decks_[current_index()]; }

    /// Draw it inside a ScrollArea.
    void draw(const Options& options);

private:
    [[nodiscard]] bool has_children(std::size_t index) const;
    void toggle(const std::string& deck);
    void draw_row(std::size_t index, const Options& options);

    App* app_ = nullptr;
    std::vector<std::string> decks_;
    std::set<std::string> folded_;
    /// The indexes of the decks that no fold hides.
    std::vector<std::size_t> shown_;
    RowList rows_;
};

} // namespace ebbing::desktop
