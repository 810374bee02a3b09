#pragma once

#include "import/notes/page.hpp"

namespace ebbing::importing::notes {

/// Returns the titles of a page's chapters. They are its headings of the highest level that has
/// several.
[[nodiscard]] std::vector<std::string> chapters_of(const Page& page);

/// Leaves out all but one chapter, which is named by its number or by words of its title. Throws
/// Error, listing the chapters, unless exactly one fits.
void keep_chapter(Page& page, std::string_view name);

} // namespace ebbing::importing::notes
