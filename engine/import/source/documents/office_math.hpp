#pragma once

#include <pugixml.hpp>

#include <string>

namespace ebbing::importing {

// The mathematics in a Word document, whose meaning is lost if only its characters are read.

/// Returns an equation as TeX: its fractions, scripts, roots, brackets and sums. Any other
/// construction gives its parts in order.
[[nodiscard]] std::string equation_to_tex(pugi::xml_node equation);

/// Returns the character of the Symbol font that a `sym` element shows. One that is not known
/// becomes U+FFFD, so that the gap can be seen. Other fonts hold only ornaments, and give nothing.
[[nodiscard]] std::string symbol_text(pugi::xml_node symbol);

} // namespace ebbing::importing
