#pragma once

#include "import/source/trees/tree.hpp"

namespace ebbing::importing {

/// Returns whether the text starts as JSON or JSON Lines does.
[[nodiscard]] bool looks_like_json(std::string_view text);

/// Parses JSON or JSON Lines, forgiving what people add by hand: comments, trailing commas, and
/// single or curled quotation marks. Throws Error, with the line, for anything else.
[[nodiscard]] Trees parse_json(std::string_view text);

/// Finds the arrays and objects that are written out in JavaScript or TypeScript. Nothing is run:
/// a value that would have to be computed is `nothing`. The arguments of `new Question(…)` are a
/// list. Throws Error only if the text is nested too deeply.
[[nodiscard]] Trees find_literals(std::string_view script);

/// Finds the components of an MDX page, such as `<Question choices={…} />`. Each is an object of
/// its properties, with the heading or paragraph above it as the member "title".
[[nodiscard]] Trees find_components(std::string_view page);

} // namespace ebbing::importing
