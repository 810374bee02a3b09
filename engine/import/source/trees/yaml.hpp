#pragma once

#include "import/source/trees/tree.hpp"

namespace ebbing::importing {

/// Parses each document of a YAML text. An alias repeats only a scalar, so a small file cannot
/// grow into a huge tree. Throws Error, with the line, if the text is not YAML.
[[nodiscard]] Trees parse_yaml(std::string_view text);

} // namespace ebbing::importing
