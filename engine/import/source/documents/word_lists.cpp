#include "import/source/documents/word_lists.hpp"

#include "base/text.hpp"
#include "import/source/documents/xml.hpp"
#include "model/note.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

std::string shown_number(std::size_t number, std::string_view format) {
    static constexpr std::array romans{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
    std::string shown = std::to_string(number);
    if (number > 0 && (format.ends_with("Letter") || format.starts_with("russian"))) {
        shown = position_label(number - 1);
    } else if (number > 0 && number <= romans.size() && format.ends_with("Roman")) {
        shown = romans.at(number - 1);
    }
    return shown;
}

} // namespace

WordLists::WordLists(const Archive& archive) {
    read_xml(archive, "word/numbering.xml", numbering_);
    for (const pugi::xml_node list : numbering_.first_child().children("num")) {
        lists_.emplace(list.attribute("numId").value(), list);
    }
    for (const pugi::xml_node shape : numbering_.first_child().children("abstractNum")) {
        shapes_.emplace(shape.attribute("abstractNumId").value(), shape);
    }
}

std::string WordLists::next_marker(pugi::xml_node numbers) {
    constexpr std::size_t indent_per_level = 3;
    const std::string id = numbers.child("numId").attribute("val").value();
    const std::size_t depth =
        std::min<std::size_t>(numbers.child("ilvl").attribute("val").as_uint(), levels - 1);
    const std::string level_name = std::to_string(depth);
    const std::string shape = lists_[id].child("abstractNumId").attribute("val").value();
    const pugi::xml_node own =
        lists_[id].find_child_by_attribute("lvlOverride", "ilvl", level_name.c_str());
    pugi::xml_node level = own.child("lvl");
    if (level.empty()) {
        level = shapes_[shape].find_child_by_attribute("lvl", "ilvl", level_name.c_str());
    }
    const std::string_view format = level.child("numFmt").attribute("val").value();
    if (level.empty() || format == "none") {
        return "";
    }

    // Lists of one shape count on from each other, unless a list says where it starts.
    std::array<std::size_t, levels>& last = last_numbers_[shape];
    const pugi::xml_node restart = own.child("startOverride");
    if (!restart.empty() && restarted_.emplace(id, depth).second) {
        last.at(depth) = restart.attribute("val").as_uint();
    } else if (last.at(depth) == 0) {
        last.at(depth) = level.child("start").attribute("val").as_uint(1);
    } else {
        ++last.at(depth);
    }
    std::fill(last.begin() + static_cast<std::ptrdiff_t>(depth) + 1, last.end(), 0);

    const std::string indent(indent_per_level * depth, ' ');
    if (format == "bullet") {
        return indent + "- ";
    }
    // The pattern may put a word before the number, as in "Question %1:".
    const std::string_view pattern = level.child("lvlText").attribute("val").value();
    const std::string_view before = pattern.substr(0, pattern.find('%'));
    const std::string number = shown_number(last.at(depth), format);
    return fmt::format("{}{}{}{} ", indent, text::letters(before).empty() ? "" : before, number,
                       text::is_digit(number.front()) ? '.' : ')');
}

} // namespace ebbing::importing
