#include "desktop/screens/parts/line_bar.hpp"

#include "desktop/toolkit/controls.hpp"
#include "desktop/toolkit/row_list.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {

void LineBar::open(int line, int lines) {
    line_ = line;
    lines_ = lines;
}

void LineBar::draw(const Teach& teach) {
    // These are in the order of the kinds.
    static constexpr std::array kinds{"New question", "More question", "Option",  "More option",
                                      "Key",          "Explanation",   "Heading", "Junk"};
    const auto move = [this](const Key& key) {
        const std::optional<std::size_t> row = row_after_key(key, line_.value_or(1) - 1, lines_);
        if (row) {
            line_ = static_cast<int>(*row) + 1;
        }
        return row.has_value();
    };
    bind_handler(move, "↑ ↓", "Choose a line");
    beside_buttons(
        [this] {
            checkbox(fmt::format("Treat all lines like line {} the same", line_.value_or(1)), "A",
                     applies_to_like_, [this] { applies_to_like_ = !applies_to_like_; });
        },
        {{"Done", "Esc", [this] { close(); }, Look::plain}});
    Buttons offered;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        offered.push_back(
            {kinds.at(i), std::to_string(i + 1),
             [this, teach, i] { teach(static_cast<importing::LineKind>(i), applies_to_like_); },
             Look::plain});
    }
    gap(theme::gap);
    buttons(offered, Align::left, theme::low_row);
}

} // namespace ebbing::desktop
