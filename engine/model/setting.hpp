#pragma once

#include <string>
#include <string_view>

namespace ebbing {

struct Setting {
    std::string_view name;
    std::string_view title;
    std::string_view hint;
    /// The setting has this value by default.
    std::string_view usual;
    /// The setting takes the numbers in this range, or no number if the two ends are equal.
    int lowest = 0;
    int highest = 0;
    /// Lists the words that the setting takes, separated by spaces.
    std::string_view words;
    /// The setting holds for the whole collection, never for one deck.
    bool is_global = false;
    /// The setting takes several of its words.
    bool is_list = false;
    /// The setting takes learning steps, such as "1m 10m".
    bool is_steps = false;

    /// Whether its value is typed, and not chosen from among its words.
    [[nodiscard]] constexpr bool is_typed() const {
        return lowest < highest || is_list || is_steps;
    }
};

struct SettingValue {
    const Setting* setting = nullptr;
    std::string value;
    /// The value is set on this deck itself, and is not inherited.
    bool is_own = false;
};

} // namespace ebbing
