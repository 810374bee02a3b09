#pragma once

#include <string>
#include <string_view>

namespace ebbing::importing {

/// Converts the links of Obsidian and Logseq, outside code and formulas. `[[Page|words]]` becomes
/// its words, and `![[cell.png]]` becomes a picture.
[[nodiscard]] std::string without_wiki_links(std::string_view markdown);

} // namespace ebbing::importing
