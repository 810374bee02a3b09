#include "import/source/markup/notebook.hpp"

#include "base/error.hpp"
#include "base/escapes.hpp"
#include "base/text.hpp"
#include "import/source/trees/literals.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

/// A notebook stores a long text as a list of its lines.
std::string joined_lines(const Tree* lines) {
    if (lines == nullptr) {
        return "";
    }
    std::string whole = lines->text;
    for (const Tree& line : lines->children) {
        whole += line.text;
    }
    return whole;
}

void take_attachments(const Tree& cell, std::string& markdown, Media& pictures) {
    const Tree* attachments = cell.find("attachments");
    if (attachments == nullptr) {
        return;
    }
    for (const Tree& attachment : attachments->children) {
        const Tree* first_form =
            attachment.children.empty() ? nullptr : &attachment.children.front();
        // Each cell may call its picture by the same name.
        const std::string name = fmt::format("attachment-{}", pictures.size());
        pictures[name] = text::from_base64(joined_lines(first_form));
        markdown = text::replace_all(markdown, "attachment:" + attachment.name, name);
    }
}

} // namespace

bool looks_like_notebook(std::string_view text) {
    return looks_like_json(text) && text::contains(text, "\"nbformat\"") &&
           text::contains(text, "\"cell_type\"");
}

std::string notebook_to_markdown(std::string_view text, Media& pictures) {
    const Trees values = parse_json(text);
    const Tree* cells = values.front().find("cells");
    if (cells == nullptr) {
        throw Error("the notebook is in an older format; open it in Jupyter and save it again");
    }
    std::string out;
    for (const Tree& cell : cells->children) {
        std::string content = joined_lines(cell.find("source"));
        take_attachments(cell, content, pictures);
        if (cell["cell_type"] == "code" && !text::trim(content).empty()) {
            content = fmt::format("```\n{}\n```", text::trim_right(content));
        }
        text::append(out, "\n\n", content);
    }
    return out;
}

} // namespace ebbing::importing
