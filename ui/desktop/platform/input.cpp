#include "desktop/platform/input.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace ebbing::desktop {
namespace {

constexpr auto key_names =
    std::to_array<std::pair<std::string_view, KeyName>>({{"Enter", KeyName::enter},
                                                         {"Esc", KeyName::escape},
                                                         {"Tab", KeyName::tab},
                                                         {"Del", KeyName::remove},
                                                         {"←", KeyName::left},
                                                         {"→", KeyName::right},
                                                         {"↑", KeyName::up},
                                                         {"↓", KeyName::down},
                                                         {"PgUp", KeyName::page_up},
                                                         {"PgDn", KeyName::page_down},
                                                         {"Home", KeyName::home},
                                                         {"End", KeyName::end},
                                                         {"Backspace", KeyName::backspace},
                                                         {"F1", KeyName::f1},
                                                         {"F2", KeyName::f2},
                                                         {"F3", KeyName::f3},
                                                         {"F4", KeyName::f4},
                                                         {"F5", KeyName::f5},
                                                         {"F6", KeyName::f6},
                                                         {"F7", KeyName::f7},
                                                         {"F8", KeyName::f8},
                                                         {"F9", KeyName::f9},
                                                         {"F10", KeyName::f10},
                                                         {"F11", KeyName::f11},
                                                         {"F12", KeyName::f12}});

bool may_repeat(KeyName name) {
    return name == KeyName::up || name == KeyName::down || name == KeyName::page_up ||
           name == KeyName::page_down;
}

/// Such a sign is known by what it types, since each layout has it on another key.
bool is_sign(std::string_view written) {
    return written.size() == 1 && !text::is_alnum(written.front()) &&
           !text::contains(" +-", written);
}

bool is_one(const Key& key, std::string_view written) {
    const bool control = text::consume(written, "Ctrl+");
    const bool shift = text::consume(written, "Shift+");
    if (key.control != control || written.empty() || (key.repeat && !may_repeat(key.name))) {
        return false;
    }
    for (const auto& [words, name] : key_names) {
        if (written == words) {
            return key.name == name && key.shift == shift;
        }
    }
    if (is_sign(written)) {
        return key.text == written;
    }
    const char symbol = written == "Space" ? ' ' : text::folded(written).front();
    // Some layouts need Shift for digits and signs, and a capital letter is still that letter.
    const bool minds_shift = shift || (control && text::is_lower(symbol));
    return key.symbol == symbol && (!minds_shift || key.shift == shift);
}

} // namespace

bool Key::is(std::string_view written) const {
    return std::ranges::any_of(text::split(written, " or "),
                               [this](std::string_view one) { return is_one(*this, one); });
}

std::string Key::written() const {
    if (!control && is_sign(text)) {
        return text;
    }
    const std::string prefix = std::string(control ? "Ctrl+" : "").append(shift ? "Shift+" : "");
    for (const auto& [words, named] : key_names) {
        if (named == name) {
            return prefix + std::string(words);
        }
    }
    if (symbol == 0) {
        return "";
    }
    const char capital = text::is_lower(symbol) ? static_cast<char>(symbol - 'a' + 'A') : symbol;
    return prefix + (symbol == ' ' ? "Space" : std::string(1, capital));
}

} // namespace ebbing::desktop
