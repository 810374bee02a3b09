#pragma once

#include "model/read_options.hpp"

#include <string_view>
#include <vector>

namespace ebbing::importing::notes {

/// A block is a heading, a table's row, a listing, a formula, or a paragraph or list item with its
/// wrapped lines.
struct Block {
    enum class Kind { heading, row, code, formula, item, paragraph };
    Kind kind = Kind::paragraph;
    /// The span leaves out the marks of a heading or a list.
    TextSpan span;
    /// This is a heading's level, or else the indent.
    int level = 0;
    int first_line = 0;
    int last_line = 0;

    [[nodiscard]] bool is_prose() const { return kind == Kind::item || kind == Kind::paragraph; }
};

/// Splits Markdown into blocks, after its first `skipped` lines.
[[nodiscard]] std::vector<Block> blocks_of(std::string_view markdown, std::size_t skipped);

} // namespace ebbing::importing::notes
