#pragma once

#include "base/archive.hpp"
#include "import/source/source.hpp"

namespace ebbing::importing {

// These two put a document's pictures into `pictures`, under the names that the text uses.

/// Converts a Word document to Markdown, with Word's automatic numbers and letters written out.
[[nodiscard]] std::string docx_to_markdown(const Archive& archive, Media& pictures);

/// Converts slides to Markdown. A slide's title is a heading, and its speaker's notes follow it.
[[nodiscard]] std::string pptx_to_markdown(const Archive& archive, Media& pictures);

/// Returns the visible sheets of a workbook, with each cell as it is shown.
[[nodiscard]] std::vector<Sheet> xlsx_sheets(const Archive& archive);

} // namespace ebbing::importing
