#include "desktop/app/page.hpp"

#include "desktop/app/notices.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/toolkit/menu.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace ebbing::desktop {
namespace {

using KeyList = std::vector<std::pair<std::string, std::string>>;

constexpr std::size_t section_count = names_of(Section{}).size();

/// The tenth section has the 0 key.
std::string key_for(Section section) {
    return "Ctrl+" + std::to_string(static_cast<int>(section) % 10);
}

std::string going_to(Section section) {
    return "Go to " + std::string(name_of(section));
}

/// Lists the keys that this frame has bound, from the binding with this index on.
KeyList explained_keys(std::size_t first) {
    KeyList keys;
    for (const Binding& binding : std::span(Surface::current().bindings).subspan(first)) {
        if (!binding.meaning.empty() && !binding.keys.empty() &&
            std::ranges::count(keys, binding.keys, &KeyList::value_type::first) == 0) {
            keys.emplace_back(binding.keys, binding.meaning);
        }
    }
    return keys;
}

void draw_key_list(const std::string& title, const KeyList& keys, float key_width) {
    const Panel panel({.title = title});
    for (const auto& [key, meaning] : keys) {
        gap(theme::gap);
        Columns columns({fixed(key_width), share()}, theme::gap);
        paragraph(key, style::key.in(Ink::accent));
        columns.next();
        paragraph(meaning, style::small.in(Ink::text));
    }
}

} // namespace

void Page::draw(bool shows_work) {
    const Rect window{0, 0, room(), room_below()};
    if (shell_.shows_keys) {
        return draw_keys(window);
    }
    if (shows_work) {
        return draw_work(shell_.activity(), shell_.working()->progress);
    }
    const bool has_sidebar = shell_.screen().section() != Section::none;
    const float left = has_sidebar ? draw_sidebar(window) : 0;
    const bool is_roomy = window.width >= theme::roomy_window_from && has_sidebar;
    Rect place =
        inset({left, 0, window.width - left, window.height},
              is_roomy ? theme::margin : theme::padding, is_roomy ? theme::loose : theme::wide_gap);

    // Beside the sidebar, every screen starts at the same place, however wide it is.
    const float widest = shell_.screen().widest();
    place.x +=
        std::floor(std::max(0.0F, place.width - (has_sidebar ? theme::widest_page : widest)) / 2);
    place.width = std::min(place.width, widest);

    draw_screen(place);
    screen_keys_ = explained_keys(0);
    const std::size_t screens_own = Surface::current().bindings.size();
    bind_common_keys();
    common_keys_ = explained_keys(screens_own);
    std::erase_if(common_keys_, [this](const KeyList::value_type& common) {
        return std::ranges::count(screen_keys_, common.first, &KeyList::value_type::first) > 0;
    });
    if (std::exchange(shell_.wants_palette, false)) {
        palette_.open();
    }
    palette_.draw();
    draw_menu();
}

void Page::draw_screen(Rect place) {
    Screen& screen = shell_.screen();
    Surface::current().page = screen.number();
    Rect footer{place.x, place.bottom() - footer_height_, place.width, footer_height_};
    place.height -= footer_height_ > 0 ? footer_height_ + theme::wide_gap : 0;
    {
        const Region region(place);
        screen.draw();
    }
    const Region region(footer);
    footer.y = cursor().y;
    if (shell_.prompt.is_open()) {
        shell_.prompt.draw();
    } else {
        screen.draw_footer();
    }
    if (const float height = cursor().y - footer.y;
        std::abs(height - footer_height_) > theme::hair) {
        footer_height_ = height;
        Surface::current().wants_frame = true;
    }
}

void Page::open(Section section) {
    // A second editor would start from the last saved draft, and lose what has been typed since.
    if (section != Section::add || shell_.screen().section() != Section::add) {
        shell_.open(screen_of(shell_, section));
    }
}

void Page::draw_section(Section section) {
    const std::string_view name = name_of(section);
    const bool is_current = section == shell_.screen().section();
    const Rect place{cursor().x, cursor().y, room(), theme::control};
    const bool hovered = clickable(name, place, [this, section] { open(section); }).is_hovering;
    if (is_current) {
        fill(place, palette().accent.tint, theme::corner);
    } else if (hovered) {
        fill(place, palette().line, theme::corner, theme::half);
    }
    const Inset inside(theme::inset, theme::tight);
    line(name, is_current ? style::strong.in(Ink::accent) : style::remark, theme::control);
    if (section == Section::problems && held_back > 0) {
        constexpr int most_shown = 99;
        same_line(0);
        pill(std::to_string(std::min(held_back, most_shown)), Ink::warning, theme::control);
    } else if (hovered) {
        tooltip(keys_for(going_to(section), key_for(section)));
    }
}

float Page::draw_sidebar(Rect window) {
    const float width =
        window.width < theme::roomy_window_from ? theme::narrow_sidebar : theme::sidebar;
    fill({width - theme::hair, 0, theme::hair, window.height}, palette().line);
    const Region region(inset({0, 0, width, window.height}, theme::inset, theme::wide_gap));
    {
        const Inset inside(theme::inset, 0);
        line("Ebbing", style::heading, theme::control);
    }
    gap(theme::gap);
    for (std::size_t number = 1; number < section_count; ++number) {
        draw_section(static_cast<Section>(number));
    }
    reserve(0, std::max(0.0F, room_below() - theme::low_row));
    const Rect place{cursor().x, cursor().y, room(), theme::low_row};
    if (clickable("Commands", place, [this] { palette_.open(); }).is_hovering) {
        fill(place, palette().line, theme::corner, theme::half);
        tooltip(keys_for("Find a command", "Ctrl+Shift+P"));
    }
    const Inset inside(theme::inset, theme::tight);
    line("Commands", style::remark, theme::low_row);
    return width;
}

void Page::bind_editing_keys() {
    bind_key("Esc", [this] { shell_.go_back(); }, "Go back");
    bind_key("Ctrl+Z", [this] { shell_.undo(); }, "Undo");
    bind_key("Ctrl+Y or Ctrl+Shift+Z", [this] { shell_.redo(); }, "Redo");
    bind_key("Ctrl+N", [this] { open(Section::add); }, "Write a note");
    bind_key("Ctrl+F", [this] { open(Section::browse); }, "Search");
    bind_key(
        "Ctrl+O", [this] { shell_.open(import_screen(shell_, ImportStart::choosing)); },
        "Import a file");
    bind_key("Ctrl+V", [this] { paste_into_import(shell_); }, "Import the clipboard");
}

void Page::bind_common_keys() {
    bind_key("Ctrl+Shift+P", [this] { palette_.open(); }, "Find a command");
    if (!shell_.prompt.is_open()) {
        bind_editing_keys();
    }
    for (std::size_t number = 1; number < section_count; ++number) {
        const auto section = static_cast<Section>(number);
        bind_key(key_for(section), [this, section] { open(section); }, going_to(section));
    }
    bind_key(
        "Ctrl+T", [this] { shell_.appearance.switch_theme(shell_.host.prefers_dark()); },
        "Light or dark theme");
    bind_key("Ctrl++", [this] { shell_.appearance.change_size(1); }, "Larger text");
    bind_key("Ctrl+-", [this] { shell_.appearance.change_size(-1); }, "Smaller text");
    bind_key("F1 or ?", [this] { shell_.shows_keys = true; }, "List the keys");
    bind_key("Ctrl+Q", [this] { shell_.host.close(); }, "Quit");
}

void Page::draw_keys(Rect window) {
    const Action close = [this] { shell_.shows_keys = false; };
    const Region region(inset(
        window, std::max(theme::padding, (window.width - theme::list_page) / 2), theme::padding));
    page_title("Keys", {{"Close", "Esc", close, Look::main}});
    const ScrollArea area("keys", ScrollArea::Keys::arrows);
    Columns columns({share(), share()});
    draw_key_list("On this screen", screen_keys_, theme::key_column);
    columns.next();
    draw_key_list("Everywhere", common_keys_, theme::key_column);
    bind_handler([close](const Key& /*any*/) {
        close();
        return true;
    });
}

} // namespace ebbing::desktop
