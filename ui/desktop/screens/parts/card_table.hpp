#pragma once

#include "api/app.hpp"
#include "desktop/toolkit/row_list.hpp"

namespace ebbing::desktop {

/// Cards in columns that sort. A row is read from the collection when it comes into view.
class CardTable {
public:
    explicit CardTable(App& app) : app_(app) {}

    /// With `keeps_place`, the cursor and the selection stay on their cards where they can.
    void show(Cards cards, bool keeps_place);
    [[nodiscard]] const Cards& cards() const { return cards_; }
    [[nodiscard]] std::optional<CardKey> current() const;
    [[nodiscard]] Cards selection() const;
    [[nodiscard]] std::size_t selected_count() const { return rows_.selected_count(); }
    void select_all() { rows_.select_all(); }
    [[nodiscard]] Order order() const { return order_; }

    struct Handlers {
        /// It follows a change of the order.
        Action sorted;
        Action moved;
        Action opened;
        bool takes_keys = true;
        MenuEntries menu;
    };
    /// It fills the container.
    void draw(const Handlers& handlers);

private:
    struct Cells {
        /// There is one for each column.
        std::array<std::string, 6> texts;
        Flag flag{};
    };

    const Cells& cells_of(CardKey card);
    /// On the column that is sorted already, it reverses the order.
    void sort_by(SortBy column);
    void draw_heads(const std::vector<std::size_t>& columns, const Action& sorted);

    App& app_;
    Cards cards_;
    std::map<CardKey, Cells> cells_;
    RowList rows_{RowList::Select::several};
    Order order_;
};

} // namespace ebbing::desktop
