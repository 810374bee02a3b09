#pragma once

#include <string>
#include <string_view>

namespace ebbing {

/// Returns Markdown for text that is set above or below the line, as in 10³ or H₂O.
[[nodiscard]] std::string script_text(std::string_view words, bool is_raised);

/// Returns TeX for `base` with a mark above it. A mark such as ^ or → becomes an accent.
[[nodiscard]] std::string tex_with_mark_above(std::string_view base, std::string_view mark);

/// Escapes the characters that TeX would take for markup.
[[nodiscard]] std::string as_tex_text(std::string_view characters);

} // namespace ebbing
