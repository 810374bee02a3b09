#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ebbing::test {

/// Feeds any bytes to a parser, and uses the result. It may throw Error, and nothing else.
using Parser = void (*)(std::string_view);

/// Each has its seeds, and the inputs that once broke it, in tests/fuzz/inputs/NAME.
[[nodiscard]] const std::map<std::string, Parser>& parsers();

} // namespace ebbing::test
