#include "import/source/documents/office_math.hpp"

#include "base/text.hpp"
#include "content/scripts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace ebbing::importing {
namespace {

/// Returns the character that a property of a construction names, such as its opening bracket.
std::string sign_of(pugi::xml_node properties, const char* name, const char* usual) {
    return as_tex_text(properties.child(name).attribute("val").as_string(usual));
}

/// Writes each of a node's children called `name` as TeX, with a separator between them.
std::string joined_parts(pugi::xml_node node, const char* name, std::string_view separator) {
    std::vector<std::string> parts;
    std::ranges::transform(node.children(name), std::back_inserter(parts), equation_to_tex);
    return text::join(parts, separator);
}

std::string matrix_to_tex(pugi::xml_node matrix) {
    std::string rows;
    for (const pugi::xml_node row : matrix.children("mr")) {
        text::append(rows, "\\\\", joined_parts(row, "e", "&"));
    }
    return "\\begin{matrix}" + rows + "\\end{matrix}";
}

std::string construction_to_tex(pugi::xml_node node) {
    const std::string_view name = node.name();
    const auto part = [node](const char* child) {
        return "{" + equation_to_tex(node.child(child)) + "}";
    };
    if (name == "t") {
        return as_tex_text(node.text().get());
    }
    if (name == "f") {
        const bool has_bar = sign_of(node.child("fPr"), "type", "bar") != "noBar";
        return has_bar ? "\\frac" + part("num") + part("den")
                       : "{" + part("num") + "\\atop" + part("den") + "}";
    }
    if (name == "acc") {
        return tex_with_mark_above(equation_to_tex(node.child("e")),
                                   sign_of(node.child("accPr"), "chr", "^"));
    }
    if (name == "bar") {
        const bool is_above = sign_of(node.child("barPr"), "pos", "bot") == "top";
        return (is_above ? "\\overline" : "\\underline") + part("e");
    }
    if (name == "limLow" || name == "limUpp") {
        return (name == "limLow" ? "\\underset" : "\\overset") + part("lim") + part("e");
    }
    if (name == "sPre") {
        return "{}_" + part("sub") + "^" + part("sup") + part("e");
    }
    if (name == "m") {
        return matrix_to_tex(node);
    }
    if (name == "eqArr") {
        return "\\begin{matrix}" + joined_parts(node, "e", "\\\\") + "\\end{matrix}";
    }
    if (name == "sSup" || name == "sSub" || name == "sSubSup") {
        return part("e") + (name == "sSup" ? "" : "_" + part("sub")) +
               (name == "sSub" ? "" : "^" + part("sup"));
    }
    if (name == "rad") {
        const std::string degree = equation_to_tex(node.child("deg"));
        return "\\sqrt" + (degree.empty() ? "" : "[" + degree + "]") + part("e");
    }
    if (name == "nary") {
        return sign_of(node.child("naryPr"), "chr", "∫") + "_" + part("sub") + "^" + part("sup") +
               part("e");
    }
    if (name == "d") {
        const std::string inside =
            joined_parts(node, "e", sign_of(node.child("dPr"), "sepChr", "|"));
        return sign_of(node.child("dPr"), "begChr", "(") + inside +
               sign_of(node.child("dPr"), "endChr", ")");
    }
    return equation_to_tex(node);
}

} // namespace

std::string equation_to_tex(pugi::xml_node equation) {
    std::string tex;
    for (const pugi::xml_node node : equation.children()) {
        tex += construction_to_tex(node);
    }
    return tex;
}

std::string symbol_text(pugi::xml_node symbol) {
    // The Symbol font has Greek at the places of the Latin letters. Word adds F000 to each code.
    constexpr std::u32string_view codes = U"ABCDEFGHIKLMNOPQRSTUWXYZabcdefghiklmnopqrstuwxyz\xA3"
                                          U"\xA5\xAE\xB0\xB1\xB3\xB4\xB8\xB9\xBB\xD6-";
    constexpr std::u32string_view shown =
        U"ΑΒΧΔΕΦΓΗΙΚΛΜΝΟΠΘΡΣΤΥΩΞΨΖαβχδεφγηικλμνοπθρστυωξψζ≤∞→°±≥×÷≠≈√−";
    static_assert(codes.size() == shown.size());
    constexpr int hexadecimal = 16;
    constexpr char32_t low_byte = 0xFF;
    const std::string unknown = "\uFFFD";
    if (std::string_view(symbol.attribute("font").value()) != "Symbol") {
        return "";
    }
    const auto code =
        static_cast<char32_t>(std::strtoul(symbol.attribute("char").value(), nullptr, hexadecimal));
    const std::size_t place = codes.find(code & low_byte);
    return place == text::nowhere ? unknown : text::encode(shown.substr(place, 1));
}

} // namespace ebbing::importing
