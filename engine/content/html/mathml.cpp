#include "content/html/mathml.hpp"

#include "base/text.hpp"
#include "content/scripts.hpp"

#include <fmt/core.h>

#include <array>

namespace ebbing::html {
namespace {

const Node* tex_annotation(const Node& node) {
    if (node.name == "annotation" && text::contains(node["encoding"], "tex")) {
        return &node;
    }
    for (const Node& child : node.children) {
        if (const Node* found = tex_annotation(child)) {
            return found;
        }
    }
    return nullptr;
}

std::string element_to_tex(const Node& element) {
    // The pattern of each element that arranges its parts. Others give theirs in order.
    static constexpr auto patterns = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"mfrac", "\\frac{{{0}}}{{{1}}}"},
         {"msup", "{{{0}}}^{{{1}}}"},

         {"msub", "{{{0}}}_{{{1}}}"},
         {"munder", "{{{0}}}_{{{1}}}"},
         {"msubsup", "{{{0}}}_{{{1}}}^{{{2}}}"},
         {"munderover", "{{{0}}}_{{{1}}}^{{{2}}}"},
         {"mroot", "\\sqrt[{1}]{{{0}}}"},
         {"msqrt", "\\sqrt{{{3}}}"},
         {"mfenced", "({3})"},
         {"mtable", "\\begin{{matrix}}{3}\\end{{matrix}}"},
         {"mtr", "{3}\\\\"}});
    if (element.is_any(" mi mn mo mtext ms ")) {
        const std::string words = as_tex_text(text::one_line(element.inner_text()));
        return element.name == "mtext" ? fmt::format("\\text{{{}}}", words) : words;
    }
    std::vector<std::string> parts;
    for (const Node& child : element.children) {
        if (!child.name.empty() && !child.name.starts_with("annotation")) {
            parts.push_back(element_to_tex(child));
        }
    }
    std::string all = text::join(parts, element.name == "mtr" ? "&" : "");
    constexpr std::size_t most_parts = 3;
    parts.resize(most_parts);
    if (element.name == "mover") {
        return tex_with_mark_above(parts[0], parts[1]);
    }
    if (element.name == "mfrac" && element["linethickness"].starts_with("0") &&
        !element["linethickness"].starts_with("0.")) {
        return fmt::format("{{{{{}}}\\atop{{{}}}}}", parts[0], parts[1]);
    }
    for (const auto& [name, pattern] : patterns) {
        if (element.name == name) {
            return fmt::format(fmt::runtime(pattern), parts[0], parts[1], parts[2], all);
        }
    }
    return all;
}

} // namespace

std::string mathml_to_tex(const Node& math) {
    const Node* annotation = tex_annotation(math);
    return annotation != nullptr ? text::one_line(annotation->inner_text()) : element_to_tex(math);
}

} // namespace ebbing::html
