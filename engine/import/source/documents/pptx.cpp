#include "base/text.hpp"
#include "content/scripts.hpp"
#include "import/source/documents/office.hpp"
#include "import/source/documents/office_math.hpp"
#include "import/source/documents/stretches.hpp"
#include "import/source/documents/xml.hpp"
#include "model/note.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

class SlideReader {
public:
    SlideReader(const Archive& archive, const std::string& part, Media& pictures)
        : links_(archive, part), pictures_(pictures) {
        pugi::xml_document slide;
        read_xml(archive, part, slide);
        add_shapes(slide.first_child().child("cSld"));
    }

    [[nodiscard]] std::string markdown() const { return title_ + body_; }
    [[nodiscard]] std::string notes_part() const { return links_.target_with("notesSlide"); }

private:
    static Stretch stretch_of(pugi::xml_node run) {
        const pugi::xml_node look = run.child("rPr");
        const auto colour_in = [&](const char* name) {
            return parse_colour(
                fmt::format("#{}", look.child(name).child("srgbClr").attribute("val").value()));
        };
        std::string words = run.child("t").text().get();
        if (const int baseline = look.attribute("baseline").as_int();
            baseline != 0 && !text::trim(words).empty()) {
            words = script_text(words, baseline > 0);
        }
        return {words,
                look.attribute("b").as_bool(),
                {colour_style("colour", colour_in("solidFill")),
                 colour_style("highlight", colour_in("highlight"))}};
    }

    static void gather(pugi::xml_node parent, std::vector<Stretch>& stretches) {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = node.name();
            if (name == "r") {
                add_stretch(stretches, stretch_of(node));
            } else if (name == "br") {
                add_stretch(stretches, {" "});
            } else if (name == "oMath") {
                add_stretch(stretches, {"\\(" + equation_to_tex(node) + "\\)"});
            } else {
                gather(node, stretches);
            }
        }
    }

    static std::string words_in(pugi::xml_node node, bool shows_bold) {
        std::vector<Stretch> stretches;
        gather(node, stretches);
        return text::one_line(marked_text(stretches, shows_bold));
    }

    void add_text(pugi::xml_node shape) {
        constexpr unsigned deepest_level = 8;
        const pugi::xml_node placeholder = shape.child("nvSpPr").child("nvPr").child("ph");
        const std::string_view type = placeholder.attribute("type").value();
        if (text::is_listed(type, " sldNum ftr hdr dt ")) {
            return;
        }
        if (type == "title" || type == "ctrTitle") {
            title_ =
                fmt::format("\n{} {}\n\n", type == "title" ? "##" : "#", words_in(shape, false));
            return;
        }
        std::size_t count = 0;
        for (const pugi::xml_node paragraph : shape.child("txBody").children("p")) {
            const std::string words = words_in(paragraph, true);
            const pugi::xml_node look = paragraph.child("pPr");
            const bool is_lettered =
                text::contains(look.child("buAutoNum").attribute("type").value(), "alpha");
            if (!words.empty()) {
                body_.append(
                    std::size_t{2} * std::min(look.attribute("lvl").as_uint(), deepest_level), ' ');
                body_ += fmt::format("{} {}\n", is_lettered ? position_label(count++) + ")" : "-",
                                     words);
            }
        }
    }

    void add_table(pugi::xml_node table) {
        std::vector<std::vector<std::string>> rows;
        for (const pugi::xml_node row : table.children("tr")) {
            std::vector<std::string>& cells = rows.emplace_back();
            for (const pugi::xml_node cell : row.children("tc")) {
                cells.push_back(words_in(cell, false));
            }
        }
        body_ += markdown_table(rows);
    }

    void add_shapes(pugi::xml_node parent) {
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view name = node.name();
            if (name == "sp") {
                add_text(node);
            } else if (name == "tbl") {
                add_table(node);
            } else if (name == "pic") {
                body_ += fmt::format("\n{}\n\n", links_.picture(node, pictures_));
            } else if (name != "Fallback") {
                add_shapes(node);
            }
        }
    }

    PartLinks links_;
    Media& pictures_;
    std::string title_;
    std::string body_;
};

} // namespace

std::string pptx_to_markdown(const Archive& archive, Media& pictures) {
    const std::string part = "ppt/presentation.xml";
    const PartLinks links(archive, part);
    pugi::xml_document presentation;
    read_xml(archive, part, presentation);
    std::string out;
    for (const pugi::xml_node entry : presentation.first_child().child("sldIdLst").children()) {
        // With their prefixes gone, the slide's own id and its link's id have one name.
        const SlideReader slide(archive, links.target(entry.last_attribute().value()), pictures);
        out += slide.markdown();
        if (const std::string notes = slide.notes_part(); !notes.empty()) {
            out += "\n" + SlideReader(archive, notes, pictures).markdown();
        }
    }
    return out;
}

} // namespace ebbing::importing
