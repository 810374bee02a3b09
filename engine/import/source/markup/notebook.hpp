#pragma once

#include "import/source/source.hpp"

namespace ebbing::importing {

[[nodiscard]] bool looks_like_notebook(std::string_view text);

/// Converts a Jupyter notebook's cells to Markdown, with its code in fences and without the code's
/// output. Attached pictures go into `pictures`. Throws Error if the text is not JSON.
[[nodiscard]] std::string notebook_to_markdown(std::string_view text, Media& pictures);

} // namespace ebbing::importing
