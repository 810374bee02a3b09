#pragma once

#include "content/colour.hpp"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ebbing::importing {

/// A style is something about a stretch of text that Markdown cannot say, such as "colour:green",
/// "underline" or "class:correct".
struct StyleRun {
    std::string name;
    /// These two count bytes from the start of the line.
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct StyledText {
    std::string text;
    /// The keys are line numbers, from 1.
    std::map<int, std::vector<StyleRun>> styles;
};

/// Returns the words between marks that give them a style. Converters write these into their
/// Markdown. A style ends with its line at the latest.
[[nodiscard]] std::string styled(std::string_view words, std::string_view style);

/// Takes the marks that `styled` wrote out of a text, and lists the styles by line.
[[nodiscard]] StyledText lift_styles(std::string marked);

/// Returns a style such as "colour:red" or "highlight:green". The style is empty for black, white
/// and grey, which mark nothing.
[[nodiscard]] std::string colour_style(std::string_view kind, std::optional<Colour> colour);

/// Returns the styles of the part of a line from `begin` to `end`. A look, such as a colour, must
/// cover the part's marker, all after its marker, or half of it. Any other style need only touch
/// it.
[[nodiscard]] std::vector<std::string> styles_over(std::span<const StyleRun> runs,
                                                   std::size_t begin, std::size_t end);

} // namespace ebbing::importing
