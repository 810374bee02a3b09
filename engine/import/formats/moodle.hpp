#pragma once

#include "import/reading.hpp"
#include "import/source/trees/tree.hpp"

namespace ebbing::importing {

[[nodiscard]] bool is_moodle_xml(const Tree& document);

/// Reads Moodle's XML export.
[[nodiscard]] Reading read_moodle_xml(const Tree& document, std::string_view text);

// Moodle's other format, GIFT, shares these two.

/// Returns the deck for a category such as "$course$/top/Losses".
[[nodiscard]] std::string moodle_deck(std::string_view category);

/// Shares of the mark make several options right together. If one option earns the whole mark, this
/// unmarks those that earn only a share.
void drop_part_credit(std::vector<Option>& options, const std::vector<std::size_t>& partly_right);

} // namespace ebbing::importing
