#pragma once

#include "import/reading.hpp"

namespace ebbing::importing {

/// Returns whether the source may be or hold JSON, YAML, XML, JavaScript or MDX components.
[[nodiscard]] bool may_be_structured(const Source& source);

/// Returns whether the file's name or first line says that it is such a text, so that a mistake in
/// it should be reported.
[[nodiscard]] bool is_named_as_structured(const Source& source);

/// Reads the questions in such a text, or in a page's scripts. Throws Error, with the line, if the
/// text is not valid in the language that it seems to be in.
[[nodiscard]] Reading read_structured(const Source& source, const ReadOptions& options);

} // namespace ebbing::importing
