#pragma once

#include "import/source/documents/pdf_page.hpp"

namespace ebbing::importing {

/// Splits a page's runs into the blocks that are read one after another. A page of one column is
/// one block. A heading across two columns is a block of its own, before them.
[[nodiscard]] std::vector<std::vector<PdfRun>> column_blocks(std::vector<PdfRun> runs,
                                                             int page_width);

/// Groups runs into rows from top to bottom, each from left to right.
[[nodiscard]] std::vector<std::vector<PdfRun>> rows_of(std::vector<PdfRun> runs);

} // namespace ebbing::importing
