#include "content/scripts.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <array>
#include <optional>

namespace ebbing {
namespace {

/// Returns the text with each character of `from` replaced by the one at its place in `to`. It is
/// unset if the text has any other character.
std::optional<std::string> translated(std::u32string characters, std::u32string_view from,
                                      std::u32string_view to) {
    for (char32_t& character : characters) {
        const std::size_t place = from.find(character);
        if (place == std::u32string_view::npos) {
            return std::nullopt;
        }
        character = to[place];
    }
    return text::encode(characters);
}

} // namespace

std::string as_tex_text(std::string_view characters) {
    std::string tex;
    for (const char character : characters) {
        if (std::string_view("{}%#&_$").find(character) != std::string_view::npos) {
            tex += '\\';
        }
        tex += character;
    }
    return tex;
}

std::string tex_with_mark_above(std::string_view base, std::string_view mark) {
    static constexpr auto accents = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{" ^ ˆ \u0302 ", "hat"},
         {" ~ ˜ \u0303 ", "tilde"},
         {" ¯ ‾ ― \u0304 \u0305 ", "overline"},
         {" ˙ \u0307 ", "dot"},
         {" ¨ \u0308 ", "ddot"},
         {" ˇ \u030C ", "check"},
         {" → \u20D7 ", "vec"}});
    for (const auto& [marks, command] : accents) {
        if (text::is_listed(mark, marks)) {
            return fmt::format("\\{}{{{}}}", command, base);
        }
    }
    return fmt::format("\\overset{{{}}}{{{}}}", mark, base);
}

std::string script_text(std::string_view words, bool is_raised) {
    // "1st" and its like read the same on the line.
    if (is_raised && text::is_listed(words, " st nd rd th ")) {
        return std::string(words);
    }
    const std::u32string_view scripts = is_raised ? U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ " : U"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ";
    const std::string formula =
        fmt::format("\\({{}}{}{{{}}}\\)", is_raised ? '^' : '_', as_tex_text(words));
    return translated(text::decode(words), U"0123456789+-−=() ", scripts).value_or(formula);
}

} // namespace ebbing
