#include "base/error.hpp"
#include "base/text.hpp"
#include "content/scripts.hpp"
#include "import/records/grid.hpp"
#include "import/source/decode.hpp"
#include "import/source/documents/number_format.hpp"
#include "import/source/documents/office.hpp"
#include "import/source/documents/xml.hpp"

#include <pugixml.hpp>

namespace ebbing::importing {
namespace {

constexpr std::size_t most_columns = 256;

std::string string_of(pugi::xml_node item) {
    std::string out = item.child("t").text().get();
    for (const pugi::xml_node run : item.children("r")) {
        const std::string_view words = run.child("t").text().get();
        const std::string_view position =
            run.child("rPr").child("vertAlign").attribute("val").value();
        const bool is_script = position.ends_with("script") && !text::trim(words).empty();
        out += is_script ? script_text(words, position == "superscript") : std::string(words);
    }
    return text::replace_all(out, "_x000D_", "");
}

/// Holds what a workbook's sheets share.
struct Workbook {
    std::vector<std::string> strings;
    /// Holds the number format of each cell style.
    std::vector<std::string> formats;
    bool counts_from_1904 = false;
};

std::vector<std::string> number_formats(const Archive& archive) {
    pugi::xml_document styles;
    read_xml(archive, "xl/styles.xml", styles);
    std::map<int, std::string> own;
    for (const pugi::xml_node format : styles.first_child().child("numFmts").children()) {
        own[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    }
    std::vector<std::string> formats;
    for (const pugi::xml_node style : styles.first_child().child("cellXfs").children("xf")) {
        const int id = style.attribute("numFmtId").as_int();
        formats.emplace_back(own.contains(id) ? own[id] : built_in_format(id));
    }
    return formats;
}

std::string cell_text(pugi::xml_node cell, const Workbook& workbook) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = cell.child("v").text();
    if (type == "inlineStr") {
        return string_of(cell.child("is"));
    }
    if (type == "s") {
        return value.as_uint() < workbook.strings.size() ? workbook.strings[value.as_uint()] : "";
    }
    if (type == "b") {
        return value.as_bool() ? "True" : "False";
    }
    if (value.empty() || (!type.empty() && type != "n")) {
        return value.get();
    }
    const std::size_t style = cell.attribute("s").as_uint();
    return formatted_number(value.as_double(),
                            style < workbook.formats.size() ? workbook.formats[style] : "General",
                            workbook.counts_from_1904);
}

/// Returns 3 for "C7", and 0 if the reference names no column.
std::size_t column_of(std::string_view reference) {
    std::size_t column = 0;
    for (const char c : reference.substr(0, 3)) {
        if (text::is_upper(c)) {
            column = column * ('Z' - 'A' + 1) + (c - 'A') + 1;
        }
    }
    return column;
}

std::string sheet_text(const pugi::xml_document& sheet, const Workbook& workbook) {
    std::string rows;
    for (const pugi::xml_node row : sheet.first_child().child("sheetData").children("row")) {
        std::vector<std::string> cells;
        for (const pugi::xml_node cell : row.children("c")) {
            const std::size_t column =
                std::max(cells.size() + 1, column_of(cell.attribute("r").value()));
            cells.resize(std::min(most_columns, column));
            cells.back() += cell_text(cell, workbook);
        }
        rows += join_row(cells, '\t');
    }
    return tidied(text::valid_utf8(rows));
}

} // namespace

std::vector<Sheet> xlsx_sheets(const Archive& archive) {
    const std::string index_part = "xl/workbook.xml";
    const PartLinks links(archive, index_part);
    pugi::xml_document index;
    pugi::xml_document strings;
    read_xml(archive, index_part, index);
    read_xml(archive, "xl/sharedStrings.xml", strings);
    Workbook workbook{.formats = number_formats(archive),
                      .counts_from_1904 =
                          index.first_child().child("workbookPr").attribute("date1904").as_bool()};
    for (const pugi::xml_node item : strings.first_child().children("si")) {
        workbook.strings.push_back(string_of(item));
    }
    std::vector<Sheet> sheets;
    for (const pugi::xml_node entry : index.first_child().child("sheets").children("sheet")) {
        if (text::is_listed(entry.attribute("state").value(), " hidden veryHidden ")) {
            continue;
        }
        pugi::xml_document part;
        read_xml(archive, links.target(entry.attribute("id").value()), part);
        Sheet sheet{text::valid_utf8(entry.attribute("name").value()), sheet_text(part, workbook)};
        if (!text::trim(sheet.text).empty()) {
            sheets.push_back(std::move(sheet));
        }
    }
    if (sheets.empty()) {
        throw Error("the workbook's sheets are all empty or hidden");
    }
    return sheets;
}

} // namespace ebbing::importing
