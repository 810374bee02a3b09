#pragma once

#include <string>
#include <vector>

namespace ebbing::importing {

/// A stretch is text that has one look throughout.
struct Stretch {
    std::string text;
    bool is_bold = false;
    std::vector<std::string> styles;
};

/// Adds a stretch, as part of the last one if it looks the same or is only space.
void add_stretch(std::vector<Stretch>& stretches, Stretch next);

/// Writes stretches as Markdown with style marks.
[[nodiscard]] std::string marked_text(const std::vector<Stretch>& stretches,
                                      bool shows_bold = true);

} // namespace ebbing::importing
