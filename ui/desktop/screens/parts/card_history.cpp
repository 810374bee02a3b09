#include "desktop/screens/parts/card_history.hpp"

#include "base/text.hpp"
#include "desktop/toolkit/text.hpp"

namespace ebbing::desktop {
namespace {

void draw_entry(const LogEntry& entry) {
    static constexpr auto grades =
        std::to_array<std::string_view>({"× Again", "✓ Hard", "✓ Good", "✓ Easy"});
    static constexpr auto kinds = std::to_array<std::string_view>(
        {"", ", repeat", ", practice", ", mock exam", "Changed by hand", "Brought in"});
    std::string what(kinds.at(static_cast<std::size_t>(entry.kind)));
    Ink ink = Ink::dim;
    if (entry.grade) {
        what.insert(0, grades.at(static_cast<std::size_t>(*entry.grade)));
        ink = entry.grade == Grade::again ? Ink::wrong : Ink::right;
    }
    std::string result =
        entry.result.due ? text::counted(entry.result.memory.interval.count(), "day") : "new";
    if (entry.result.suspended) {
        result = "suspended";
    }
    Columns columns({fixed(theme::date_column), share()}, 0);
    line(to_string(entry.day), style::small, theme::pill_height);
    columns.next();
    line_with_remark(what, style::small.in(ink), result, style::small, theme::pill_height);
}

} // namespace

void draw_history(const std::vector<LogEntry>& history) {
    label(history.empty() ? "Not studied yet" : "History");
    draw_rows(history.size(), theme::pill_height,
              [&history](std::size_t row) { draw_entry(history[history.size() - 1 - row]); });
}

} // namespace ebbing::desktop
