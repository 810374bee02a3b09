#include "import/source/documents/office_math.hpp"

#include "base/text.hpp"
#include "content/scripts.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace ebbing::importing {
namespace {

/// Returns the character that a property of a construction names, such as its opening bracket.
std::string sign_of(pugi::xml_node properties, const char* name, const char* usual) {
    return as_tex_text(properties.child(name).attribute("val").as_string(usual));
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
        return "\\frac" + part("num") + part("den");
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
        std::string inside;
        for (const pugi::xml_node item : node.children("e")) {
            text::append(inside, sign_of(node.child("dPr"), "sepChr", "|"), equation_to_tex(item));
        }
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
