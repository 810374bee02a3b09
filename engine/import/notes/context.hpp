#pragma once

#include "import/notes/page.hpp"

namespace ebbing::importing::notes {

/// Returns the line that tells what an entry is about, such as "Optimizers › Adagrad". It holds the
/// title and the nearest headings and items above the entry, and then `own`, if that is given.
[[nodiscard]] std::string context_of(const Page& page, std::size_t index, Tokens own = {});

/// Returns the words of a heading or a label, without its number or its closing colon.
[[nodiscard]] std::string title_of(Tokens tokens);

} // namespace ebbing::importing::notes
