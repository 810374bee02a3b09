#pragma once

#include "content/document.hpp"

#include <string_view>

/// What Anki's HTML holds that is not HTML: formulas and sounds.
namespace ebbing::html {

struct Dialect {
    /// `$…$` is a formula, as it is with some templates' scripts.
    bool single_dollars = false;
    /// Pictures of LaTeX are SVG, not PNG.
    bool latex_svg = false;
};

inline constexpr std::string_view embedded_tag = "ebbing-embedded";

struct Lifted {
    /// With an `embedded_tag` element for each object, whose attribute `n` is its index.
    std::string html;
    Spans objects;
};

[[nodiscard]] Lifted lift_embedded(std::string_view source, Dialect dialect);

/// Gives each media file that a field names, in a tag or as a sound, the name that `rename`
/// returns.
[[nodiscard]] std::string
rename_media(std::string_view source, const std::function<std::string(const std::string&)>& rename);

/// Those names, in order.
[[nodiscard]] std::vector<std::string> media_names(std::string_view source);

} // namespace ebbing::html
