#include "desktop/sidebar.hpp"

#include "desktop/widgets/controls.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {

float draw_sidebar(Canvas& canvas, const Sidebar& sidebar) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"Today", "Browse", "Add", "Import", "Decks", "Needs fixing", "Exam", "Statistics",
         "Settings", "Copies"});
    const render::Palette& palette = canvas.palette();
    const Rect bounds = canvas.bounds();
    const float width = bounds.width < 1040 ? 164 : 200;
    canvas.fill({width - 1, 0, 1, bounds.height}, palette.line);
    canvas.text({24, 24, 120, 28}, "Ebbing", {20, palette.text, Weight::bold});
    Rect item{12, 73, width - 21, bounds.height < 560 ? 38.0F : 40.0F};
    for (int number = 1; const std::string_view name : names) {
        const auto section = static_cast<Section>(number++);
        const bool current = section == sidebar.current;
        const bool hovered = canvas.hit(item, [open = sidebar.open, section] { open(section); });
        if (current || hovered) {
            canvas.fill(item, current ? palette.accent.tint : palette.line, 8, current ? 1 : 0.5F);
        }
        const float taken = canvas.text(inset(item, 12, 0), name,
                                        {15, current ? palette.accent.ink : palette.dim,
                                         current ? Weight::semibold : Weight::regular});
        if (section == Section::problems && sidebar.to_fix > 0) {
            draw_pill(canvas, inset(item, 4, 0), std::to_string(std::min(sidebar.to_fix, 99)),
                      palette.warning);
        } else if (hovered && taken + 72 < item.width) {
            canvas.text(inset(item, 12, 0), fmt::format("Ctrl+{}", static_cast<int>(section) % 10),
                        {12, palette.dim, Weight::regular, true}, Align::right);
        }
        item.y += item.height;
    }
    draw_buttons(canvas, {16, bounds.height - 56, 120, 32},
                 {{"Keys", "?", sidebar.show_keys, Button::Look::quiet}}, Align::left);
    return width;
}

} // namespace ebbing::desktop
