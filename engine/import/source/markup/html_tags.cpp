#include "import/source/markup/html_tags.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/verbatim.hpp"
#include "import/source/styles.hpp"
#include "model/note.hpp"

#include <fmt/core.h>

#include <set>

namespace ebbing::importing {
namespace {

constexpr std::string_view block_tags =
    " p div center table tbody tr td blockquote br hr ul ol li ";
constexpr std::string_view inline_tags = " b strong i em u ins mark font span a code ";

struct Tag {
    std::string name;
    bool closes = false;
    std::string_view whole;
};

/// Returns the tag that the text starts with, if it does.
std::optional<Tag> tag_at(std::string_view rest) {
    constexpr std::size_t longest_tag = 600;
    const std::size_t end =
        rest.starts_with('<') ? rest.substr(0, longest_tag).find('>') : text::nowhere;
    if (end == text::nowhere) {
        return std::nullopt;
    }
    std::string_view inner = rest.substr(1, end - 1);
    const bool closes = text::consume(inner, "/");
    const std::string_view name = inner.substr(0, inner.find_first_of(" /"));
    return Tag{std::string(name), closes, rest.substr(0, end + 1)};
}

/// Returns the element that an opening tag makes, with its attributes.
html::Node element_of(const Tag& tag) {
    std::string source(tag.whole);
    source.replace(1, tag.name.size(), "span");
    const std::unique_ptr<const html::Node> root = html::parse(source);
    const html::Node* node = root.get();
    while (node->name != "span" && !node->children.empty()) {
        node = &node->children.back();
    }
    return {.name = tag.name, .attributes = node->attributes};
}

std::string converted_inline(const Tag& tag, std::string_view inner) {
    const std::string_view core = text::trim(inner);
    if (tag.name == "code") {
        return fmt::format("`{}`", html::stripped(core));
    }
    if (tag.name == "i" || tag.name == "em") {
        return fmt::format("*{}*", core);
    }
    std::string out(inner);
    for (const std::string& look : looks_of(element_of(tag))) {
        out = look == "bold" ? fmt::format("**{}**", text::trim(out)) : styled(out, look);
    }
    return inner.ends_with(' ') && !out.ends_with(' ') ? out + ' ' : out;
}

class TagConverter {
public:
    explicit TagConverter(std::string_view markdown) : lines_(text::split(markdown, "\n")) {
        for (const std::string_view name : text::words(inline_tags)) {
            const std::size_t uses = text::split(markdown, fmt::format("</{}>", name)).size() - 1;
            if (uses >= fewest_habitual_uses) {
                habitual_.emplace(name);
            }
        }
    }

    std::string convert() {
        FenceTracker fence;
        std::string out;
        for (at_ = 0; at_ < lines_.size(); ++at_) {
            const std::string_view line = lines_[at_];
            const bool is_code = fence.feed(text::trim_left(line));
            out += is_code || !text::contains(line, "<") ? std::string(line) : convert_line(line);
            out += '\n';
        }
        out.pop_back();
        return out;
    }

private:
    /// A file that uses a tag this often uses it for layout.
    static constexpr std::size_t fewest_habitual_uses = 3;

    std::string convert_line(std::string_view line) {
        std::string_view rest = text::trim(line);
        std::string out(line.substr(0, line.size() - text::trim_left(line).size()));
        out += take_opening_blocks(rest);
        drop_closing_blocks(rest);
        const bool is_markup = rest.starts_with('<') || !has_tagged_neighbour();
        return out + convert_inline(rest, is_markup, 0);
    }

    /// Removes the block tags that start a line, and returns the marker that they stand for.
    std::string take_opening_blocks(std::string_view& rest) {
        std::string marker;
        for (auto tag = tag_at(rest); tag; tag = tag_at(rest)) {
            const bool is_heading = text::is_listed(tag->name, " h1 h2 h3 h4 h5 h6 ");
            const bool is_stray = tag->closes && text::is_listed(tag->name, inline_tags);
            if (!is_heading && !is_stray && !text::is_listed(tag->name, block_tags)) {
                break;
            }
            if (!tag->closes) {
                marker +=
                    is_heading ? std::string(tag->name[1] - '0', '#') + ' ' : marker_for(*tag);
            }
            rest = text::trim_left(rest.substr(tag->whole.size()));
        }
        return marker;
    }

    std::string marker_for(const Tag& tag) {
        if (tag.name == "ul" || tag.name == "ol") {
            is_ordered_ = tag.name == "ol";
            is_lettered_ = contains_any(tag.whole, {"\"a\"", "\"A\"", "'a'", "'A'", "alpha"});
            items_ = 0;
        }
        if (tag.name != "li") {
            return tag.name == "hr" ? "---" : "";
        }
        ++items_;
        if (!is_ordered_) {
            return "- ";
        }
        return (is_lettered_ ? position_label(items_ - 1) : std::to_string(items_)) + ") ";
    }

    /// Removes the block tags that end a line, unless the line opens them itself.
    static void drop_closing_blocks(std::string_view& rest) {
        constexpr std::size_t longest_marker = 6;
        for (std::size_t at = rest.rfind('<'); at != text::nowhere; at = rest.rfind('<')) {
            const std::optional<Tag> tag = tag_at(rest.substr(at));
            if (!tag || at + tag->whole.size() != rest.size()) {
                return;
            }
            const bool is_block = text::is_listed(tag->name, block_tags) ||
                                  text::is_listed(tag->name, " h1 h2 h3 h4 h5 h6 ");
            const bool is_opened_here = text::contains(rest.substr(0, at), "<" + tag->name);
            const bool ends_block = tag->closes && is_block && !is_opened_here;
            if (!ends_block && (tag->name != "br" || at <= longest_marker)) {
                return;
            }
            rest = text::trim_right(rest.substr(0, at));
        }
    }

    /// In a question about HTML, the options around this one have tags too.
    [[nodiscard]] bool has_tagged_neighbour() const {
        const auto is_tagged = [this](std::size_t at) {
            return at < lines_.size() && text::contains(lines_[at], "<") &&
                   !text::trim_left(lines_[at]).starts_with('<');
        };
        return is_tagged(at_ - 1) || is_tagged(at_ + 1);
    }

    std::string convert_inline(std::string_view rest, bool is_markup, int depth) {
        constexpr int deepest = 8;
        constexpr std::size_t longest_content = 4000;
        std::string out;
        bool in_code = false;
        while (!rest.empty()) {
            in_code = in_code != (rest.front() == '`');
            const std::optional<Tag> tag = in_code || depth > deepest ? std::nullopt : tag_at(rest);
            if (tag && tag->name == "img" && is_markup && text::contains(tag->whole, "src=")) {
                out +=
                    fmt::format("![]({})", text::replace_all(element_of(*tag)["src"], " ", "%20"));
                rest.remove_prefix(tag->whole.size());
                continue;
            }
            const bool may_convert = tag && !tag->closes &&
                                     text::is_listed(tag->name, inline_tags) &&
                                     (is_markup || habitual_.contains(tag->name));
            const std::string closing = may_convert ? fmt::format("</{}>", tag->name) : "";
            const std::size_t end =
                may_convert ? rest.substr(0, longest_content).find(closing) : text::nowhere;
            if (end == text::nowhere || end < tag->whole.size()) {
                out += rest.front();
                rest.remove_prefix(1);
                continue;
            }
            const std::string_view inner = rest.substr(tag->whole.size(), end - tag->whole.size());
            if (!text::trim(inner).empty()) {
                out += converted_inline(*tag, convert_inline(inner, true, depth + 1));
            }
            rest.remove_prefix(end + closing.size());
        }
        return out;
    }

    std::vector<std::string_view> lines_;
    std::size_t at_ = 0;
    std::set<std::string> habitual_;
    bool is_ordered_ = false;
    bool is_lettered_ = false;
    std::size_t items_ = 0;
};

} // namespace

std::vector<std::string> looks_of(const html::Node& element) {
    std::vector<std::string> looks;
    if (element.is_any(" b strong ")) {
        looks.emplace_back("bold");
    } else if (element.is_any(" u ins ")) {
        looks.emplace_back("underline");
    } else if (element.name == "mark") {
        looks.emplace_back("highlight:yellow");
    }
    looks.push_back(colour_style("colour", parse_colour(element["color"])));
    for (const std::string_view declaration : text::words(element["style"], ";")) {
        const std::size_t colon = std::min(declaration.find(':'), declaration.size() - 1);
        const std::string_view property = text::trim(declaration.substr(0, colon));
        const std::string_view value = text::trim(declaration.substr(colon + 1));
        if (property == "color") {
            looks.push_back(colour_style("colour", parse_colour(value)));
        } else if (property.starts_with("background")) {
            looks.push_back(colour_style("highlight", parse_colour(value)));
        } else if (property == "font-weight" && text::is_listed(value, " bold 600 700 800 900 ")) {
            looks.emplace_back("bold");
        } else if (property == "text-decoration" && value == "underline") {
            looks.emplace_back("underline");
        }
    }
    std::erase(looks, "");
    return looks;
}

std::string without_html_tags(std::string_view markdown) {
    if (!contains_any(markdown, {"</", "<br", "<img", "<hr"})) {
        return std::string(markdown);
    }
    return TagConverter(markdown).convert();
}

} // namespace ebbing::importing
