#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/scripts.hpp"
#include "import/source/documents/office.hpp"
#include "import/source/documents/office_math.hpp"
#include "import/source/documents/stretches.hpp"
#include "import/source/documents/word_lists.hpp"
#include "import/source/documents/xml.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {
namespace {

std::string_view value_of(pugi::xml_node node) {
    return node.attribute("val").value();
}

bool is_on(pugi::xml_node flag) {
    return !flag.empty() && !text::is_listed(value_of(flag), " 0 false none ");
}

std::optional<Colour> word_colour(std::string_view digits) {
    return parse_colour(fmt::format("#{}", digits));
}

class WordReader {
public:
    WordReader(const Archive& archive, Media& pictures)
        : pictures_(pictures), links_(archive, "word/document.xml"), lists_(archive) {
        read_xml(archive, "word/styles.xml", styles_part_);
        for (const pugi::xml_node style : styles_part_.first_child().children("style")) {
            styles_.emplace(style.attribute("styleId").value(), style);
        }
    }

    std::string blocks(pugi::xml_node parent) {
        std::string out;
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = node.name();
            if (name == "p") {
                out += paragraph(node) + "\n";
            } else if (name == "tbl") {
                out += table(node);
            } else {
                out += blocks(node);
            }
        }
        return out;
    }

private:
    /// A table that only lays text out gives its cells one under another.
    std::string table(pugi::xml_node node) {
        std::vector<std::vector<std::string>> rows;
        std::string in_order;
        std::size_t widest = 0;
        bool holds_options = false;
        for (const pugi::xml_node row : node.children("tr")) {
            std::vector<std::string>& cells = rows.emplace_back();
            for (const pugi::xml_node cell : row.children("tc")) {
                cells.push_back(blocks(cell));
                in_order += cells.back();
                holds_options = holds_options ||
                                contains_any(cells.back(), {"\nB) ", "\nB. ", "\nb) ", " B) "}) ||
                                starts_with_any(cells.back(), {"B) "});
            }
            widest = std::max(widest, cells.size());
        }
        return widest < 2 || holds_options ? in_order : markdown_table(rows);
    }

    /// Returns the text of one run, in which a raised or lowered part becomes a formula.
    std::string text_of_run(pugi::xml_node run) {
        std::string words;
        for (const pugi::xml_node part : run.children()) {
            const std::string_view name = part.name();
            if (name == "t") {
                words += part.text().get();
            } else if (name == "tab") {
                words += "  ";
            } else if (name == "br") {
                words += '\n';
            } else if (name == "noBreakHyphen") {
                words += '-';
            } else if (name == "sym") {
                words += symbol_text(part);
            } else if (name == "drawing") {
                words += links_.picture(part, pictures_);
            } else if (name == "object" && !part.child("control").empty()) {
                // A page that is pasted into Word keeps its radio buttons as controls.
                words += "( ) ";
            }
        }
        const std::string_view position = value_of(run.child("rPr").child("vertAlign"));
        if (text::trim(words).empty() || (position != "superscript" && position != "subscript")) {
            return words;
        }
        return script_text(words, position == "superscript");
    }

    /// Returns a property of a run's look, which it may have from a style of its own.
    pugi::xml_node property(pugi::xml_node run, const char* name) {
        const pugi::xml_node look = run.child("rPr");
        if (const pugi::xml_node own = look.child(name); !own.empty()) {
            return own;
        }
        return styles_[std::string(value_of(look.child("rStyle")))].child("rPr").child(name);
    }

    Stretch stretch_of(pugi::xml_node run) {
        const std::string highlight =
            text::replace_all(text::folded(value_of(property(run, "highlight"))), "dark", "");
        return {
            text_of_run(run),
            is_on(property(run, "b")),
            {colour_style("colour", word_colour(value_of(property(run, "color")))),
             colour_style("highlight", parse_colour(highlight)),
             colour_style("highlight", word_colour(property(run, "shd").attribute("fill").value())),
             is_on(property(run, "u")) ? "underline" : "",
             is_on(property(run, "i")) ? "italic" : ""}};
    }

    /// Deleted and hidden text is left out.
    void gather(pugi::xml_node parent, std::vector<Stretch>& stretches) {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = node.name();
            if (name == "oMath") {
                add_stretch(stretches, {"\\(" + equation_to_tex(node) + "\\)"});
            } else if (name == "r" && !is_on(node.child("rPr").child("vanish"))) {
                add_stretch(stretches, stretch_of(node));
            } else if (name != "r" && name != "del" && name != "moveFrom") {
                gather(node, stretches);
            }
        }
    }

    static int heading_level(pugi::xml_node style) {
        constexpr int deepest = 5;
        std::string_view name = value_of(style.child("name"));
        if (text::consume(name, "heading ")) {
            return std::clamp(text::to_int(name).value_or(1), 1, deepest) + 1;
        }
        return name == "Title" ? 1 : 0;
    }

    std::string paragraph(pugi::xml_node node) {
        const pugi::xml_node look = node.child("pPr");
        const pugi::xml_node style = styles_[std::string(value_of(look.child("pStyle")))];
        const int level = heading_level(style);
        std::vector<Stretch> stretches;
        gather(node, stretches);
        const std::string body = marked_text(stretches, level == 0);
        const pugi::xml_node numbers = look.child("numPr");
        const std::string marker =
            lists_.next_marker(numbers.empty() ? style.child("pPr").child("numPr") : numbers);
        if (level > 0 && !text::trim(body).empty()) {
            return fmt::format("\n{} {}{}", std::string(level, '#'), text::trim_left(marker), body);
        }
        return marker.empty() ? "\n" + body : marker + body;
    }

    Media& pictures_;
    PartLinks links_;
    WordLists lists_;
    pugi::xml_document styles_part_;
    std::map<std::string, pugi::xml_node> styles_;
};

} // namespace

std::string docx_to_markdown(const Archive& archive, Media& pictures) {
    pugi::xml_document document;
    read_xml(archive, "word/document.xml", document);
    return WordReader(archive, pictures).blocks(document.first_child().child("body"));
}

} // namespace ebbing::importing
