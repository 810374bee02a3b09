#pragma once

#include <string>
#include <string_view>

namespace ebbing::importing {

/// Returns whether the bytes are a PNG, JPEG, WebP or TIFF picture.
[[nodiscard]] bool is_scannable_picture(std::string_view bytes);

// These two return the text that Tesseract recognises. They throw Error if it is not installed, or
// if it finds no text.

[[nodiscard]] std::string recognise_picture(std::string_view bytes);
[[nodiscard]] std::string recognise_pdf(std::string_view bytes);

} // namespace ebbing::importing
