#pragma once

#include "import/source/trees/tree.hpp"

namespace ebbing::importing {

/// Parses XML. An element that holds only text is a text. Any other is an object of its attributes
/// and elements, with its own text as the member "text". Neighbours that share a name make a list.
/// Throws Error, with the line, if the text is not XML.
[[nodiscard]] Tree parse_xml(std::string_view text);

} // namespace ebbing::importing
