#include "import/source/trees/xml_tree.hpp"

#include "base/error.hpp"
#include "base/nesting.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

namespace ebbing::importing {
namespace {

/// Finds the lines of places in a text, which must be asked for in order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int line_at(std::ptrdiff_t offset) {
        if (offset > passed_) {
            const std::string_view part = text_.substr(passed_, offset - passed_);
            line_ += static_cast<int>(std::ranges::count(part, '\n'));
            passed_ += std::ssize(part);
        }
        return line_;
    }

private:
    std::string_view text_;
    std::ptrdiff_t passed_ = 0;
    int line_ = 1;
};

/// Returns whether an element's children are a text with HTML's marks of emphasis in it.
bool holds_prose(pugi::xml_node element) {
    const auto is_inline = [](pugi::xml_node child) {
        return text::is_listed(child.name(), " i u em strong code sub sup br span ");
    };
    return !element.text().empty() && std::ranges::any_of(element.children(), is_inline);
}

/// Gathers each series of elements that share a name into a list of that name.
Trees with_lists(Trees members) {
    Trees gathered;
    for (Tree& member : members) {
        if (gathered.empty() || gathered.back().name != member.name) {
            gathered.push_back(std::move(member));
            continue;
        }
        Tree& list = gathered.back();
        if (!list.is_list()) {
            Tree first = std::move(list);
            list = {.kind = Tree::Kind::list, .name = member.name, .first_line = first.first_line};
            list.children.push_back(std::move(first));
        }
        list.last_line = member.last_line;
        list.children.push_back(std::move(member));
    }
    return gathered;
}

Tree tree_of(pugi::xml_node element, LineCounter& lines, int depth) {
    const int line = lines.line_at(element.offset_debug());
    if (depth > deepest_nesting) {
        throw Error(fmt::format("line {}: it is nested more than {} deep", line, deepest_nesting));
    }
    Tree tree{
        .kind = Tree::Kind::object, .name = element.name(), .first_line = line, .last_line = line};
    for (const pugi::xml_attribute attribute : element.attributes()) {
        tree.children.push_back(
            {Tree::Kind::text, attribute.name(), attribute.value(), {}, line, line});
    }
    const bool is_prose = holds_prose(element);
    std::string own_text;
    for (const pugi::xml_node child : element.children()) {
        if (child.type() != pugi::node_element) {
            own_text += child.value();
            const auto breaks = std::ranges::count(text::trim_right(child.value()), '\n');
            tree.last_line = lines.line_at(child.offset_debug()) + static_cast<int>(breaks);
        } else if (is_prose) {
            own_text += fmt::format("<{0}>{1}</{0}>", child.name(), child.text().get());
        } else {
            tree.children.push_back(tree_of(child, lines, depth + 1));
            tree.last_line = tree.children.back().last_line;
        }
    }
    tree.children = with_lists(std::move(tree.children));
    if (tree.children.empty()) {
        tree.kind = Tree::Kind::text;
        tree.text = text::trim(own_text);
    } else if (!text::trim(own_text).empty()) {
        tree.children.push_back({Tree::Kind::text,
                                 "text",
                                 std::string(text::trim(own_text)),
                                 {},
                                 line,
                                 tree.last_line});
    }
    return tree;
}

} // namespace

Tree parse_xml(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    LineCounter lines(text);
    if (!result) {
        throw Error(fmt::format("line {}: it is not valid XML ({})", lines.line_at(result.offset),
                                text::folded(result.description())));
    }
    return tree_of(document.root(), lines, 0);
}

} // namespace ebbing::importing
