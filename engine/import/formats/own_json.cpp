#include "import/formats/own_json.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/note_json.hpp"

#include <nlohmann/json.hpp>

namespace ebbing::importing {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Tree& tree) {
    switch (tree.kind) {
    case Tree::Kind::nothing:
        return nullptr;
    case Tree::Kind::text:
        return text::valid_utf8(tree.text);
    case Tree::Kind::number:
        return Json::parse(tree.text, nullptr, false);
    case Tree::Kind::truth:
        return tree.text == "True";
    case Tree::Kind::list:
    case Tree::Kind::object:
        break;
    }
    Json whole = tree.is_list() ? Json::array() : Json::object();
    for (const Tree& child : tree.children) {
        if (tree.is_list()) {
            whole.push_back(json_of(child));
        } else {
            whole[child.name] = json_of(child);
        }
    }
    return whole;
}

} // namespace

bool is_own_json(const Trees& trees) {
    return !trees.empty() && std::ranges::all_of(trees, [](const Tree& tree) {
        return tree.find(export_mark) != nullptr && tree.find("notes") != nullptr;
    });
}

Reading read_own_json(const Trees& trees, std::string_view text) {
    Reading reading{.format = Format::json, .names_decks = true};
    for (const Tree& tree : trees) {
        if (tree[export_mark] != std::to_string(export_version)) {
            throw Error("it was exported by a newer Ebbing; update Ebbing to read it");
        }
        for (const Tree& note : tree.find("notes")->children) {
            ExportNote read = read_exported(json_of(note));
            reading.drafts.push_back(
                {std::move(read.note), note.first_line, note.last_line, std::move(read.histories)});
        }
    }
    skip_uncovered(reading, text);
    std::erase_if(reading.skipped, [](const SkippedLine& skipped) {
        return skipped.line == 1 || text::letters(skipped.text).empty();
    });
    return reading;
}

} // namespace ebbing::importing
