#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing::importing {

/// Front matter is the block between `---` lines at the top of a Markdown file, in YAML or TOML.
struct FrontMatter {
    /// Counts the block's lines, with its fences. The count is 0 if the file has no front matter.
    std::size_t lines = 0;
    /// The deck is empty, rather than unset, when the file's headings are top-level decks.
    std::optional<std::string> deck;
    std::string title;
    std::string primer;
    std::vector<std::string> tags;
};

[[nodiscard]] FrontMatter read_front_matter(const std::vector<std::string_view>& lines);

/// Tracks the headings above a place in a document, which name its subdeck.
class Outline {
public:
    void enter(int level, std::string_view title);
    /// Ends the sections of this level and those under it.
    void leave(int level);
    [[nodiscard]] std::string path() const;

private:
    struct OpenHeading {
        int level = 0;
        std::string title;
    };

    std::vector<OpenHeading> headings_;
};

/// Removes the `#` marks of a Markdown heading. Returns its level, or 0 for any other line.
int take_heading(std::string_view& line);
/// Returns whether the line is three or more of the same dash, star or bar, and nothing else.
[[nodiscard]] bool is_rule(std::string_view line);

} // namespace ebbing::importing
