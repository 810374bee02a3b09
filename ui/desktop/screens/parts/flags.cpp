#include "desktop/screens/parts/flags.hpp"

#include "base/names.hpp"

#include <fmt/format.h>

namespace ebbing::desktop {

Buttons flag_commands(const std::function<void(Flag)>& choose) {
    Buttons commands;
    for (std::size_t number = 1; number < names_of(Flag{}).size(); ++number) {
        const auto flag = static_cast<Flag>(number);
        commands.push_back({fmt::format("Flag {}", name_of(flag)), fmt::format("Ctrl+{}", number),
                            [choose, flag] { choose(flag); }});
    }
    return commands;
}

void draw_flag(Flag flag, float height) {
    // These are in the order of the flags, and stand out in both themes.
    static constexpr auto colours = std::to_array<std::uint32_t>(
        {0, 0xe5484d, 0xf08c1a, 0x30a46c, 0x3e7bfa, 0xe86fb8, 0x12b5b0, 0x9560e0});
    if (flag == Flag::none) {
        return;
    }
    const Colour colour{colours.at(static_cast<std::size_t>(flag))};
    const Rect place = centred(reserve(theme::inset, height), theme::wide_gap);
    fill({place.x, place.y, 2 * theme::hair, place.height}, colour);
    fill({place.x, place.y, place.width, place.height * 3 / 5}, colour, 2 * theme::hair);
    if (is_hovered(place)) {
        tooltip(fmt::format("Flagged {}", name_of(flag)));
    }
    same_line();
}

} // namespace ebbing::desktop
