#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

namespace ebbing::desktop {

enum class KeyName {
    other,
    enter,
    escape,
    tab,
    backspace,
    remove,
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    f1,
    f2,
    f3,
    f4,
    f5,
    f6,
    f7,
    f8,
    f9,
    f10,
    f11,
    f12
};

struct Key {
    KeyName name = KeyName::other;
    /// The space, plus, minus, lower-case letter or digit on the key, whatever the layout; 0 for
    /// other keys.
    char symbol = 0;
    /// What it types.
    std::string text;
    bool control = false;
    /// Sent because the key is held down.
    bool repeat = false;
    bool shift = false;

    /// Whether it is one of the keys that are written as on a button: "Enter", "Ctrl+Shift+Z" or "3
    /// or Space". Only Up, Down, PgUp and PgDn count when they are held, so that no key answers
    /// card after card.
    [[nodiscard]] bool is(std::string_view written) const;
    /// Returns the key as a button would show it. It is empty for a key that has no such form.
    [[nodiscard]] std::string written() const;
};

using Paths = std::vector<std::filesystem::path>;

/// A key, or files dropped on the window.
using Input = std::variant<Key, Paths>;

/// Text that an input method is still putting together.
struct Composition {
    std::string text;
    /// The caret's offset in it, in bytes.
    std::size_t caret = 0;
};

} // namespace ebbing::desktop
