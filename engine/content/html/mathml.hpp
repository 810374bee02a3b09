#pragma once

#include "content/html/tree.hpp"

namespace ebbing::html {

/// Converts a `math` element to TeX. If the page gives the formula's own TeX, that is returned.
[[nodiscard]] std::string mathml_to_tex(const Node& math);

} // namespace ebbing::html
