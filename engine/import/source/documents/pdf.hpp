#pragma once

#include "import/source/source.hpp"

#include <optional>

namespace ebbing::importing {

/// Converts a PDF to Markdown with style marks. Large type becomes headings, and running heads and
/// page numbers become comments. The result is unset if the pages hold no text. Throws Error if
/// Poppler's programs are missing, or cannot read the file.
[[nodiscard]] std::optional<std::string> pdf_to_markdown(std::string_view bytes, Media& pictures);

} // namespace ebbing::importing
