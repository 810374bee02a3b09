#include "import/records/structured.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/formats/moodle.hpp"
#include "import/formats/own_json.hpp"
#include "import/records/trees.hpp"
#include "import/source/decode.hpp"
#include "import/source/trees/literals.hpp"
#include "import/source/trees/xml_tree.hpp"
#include "import/source/trees/yaml.hpp"

namespace ebbing::importing {
namespace {

enum class TreeLanguage { none, json, xml, yaml, front_matter, components, script };

/// Returns a Markdown file's front matter with its opening fence, or nothing.
std::string_view front_matter_of(std::string_view text) {
    return text.starts_with("---\n") ? text.substr(0, text.find("\n---")) : "";
}

/// A list of objects in YAML has a line such as "- question: …", and an indented name after it.
bool has_yaml_list(std::string_view text) {
    constexpr std::size_t sample_size = 16'384;
    const auto is_member = [](std::string_view line) {
        const std::size_t colon = line.find(':');
        return colon != text::nowhere && colon > 0 &&
               !contains_any(line.substr(0, colon), {" ", "*"});
    };
    bool in_item = false;
    for (const std::string_view raw : text::words(text.substr(0, sample_size), "\n")) {
        std::string_view line = text::trim(raw);
        if (in_item && raw.starts_with(' ') && is_member(line)) {
            return true;
        }
        in_item = line == "-" || (text::consume(line, "- ") && is_member(line));
    }
    return false;
}

bool has_components(std::string_view text) {
    return std::ranges::any_of(text::split(text, "\n"), [](std::string_view line) {
        line = text::trim_left(line);
        return line.size() > 2 && line[0] == '<' && text::is_upper(line[1]) &&
               text::is_lower(line[2]);
    });
}

TreeLanguage language_of(const Source& source) {
    const std::string_view text = source.text;
    if (!source.is_verbatim) {
        return source.scripts.empty() ? TreeLanguage::none : TreeLanguage::script;
    }
    if (looks_like_json(text)) {
        return TreeLanguage::json;
    }
    const std::string_view whole = text::trim(text);
    if (whole.starts_with('<') && whole.ends_with('>') && !whole.starts_with("<details")) {
        return TreeLanguage::xml;
    }
    if (has_yaml_list(front_matter_of(text))) {
        return text::is_listed(source.extension, " yaml yml ") ? TreeLanguage::yaml
                                                               : TreeLanguage::front_matter;
    }
    if (text::is_listed(source.extension, " yaml yml ") || has_yaml_list(text)) {
        return TreeLanguage::yaml;
    }
    const bool is_program = source.is_program();
    if (!is_program && has_components(text)) {
        return TreeLanguage::components;
    }
    const bool assigns_literal =
        contains_any(text, {"= [", "=[", "= {", "default [", "return ["}) ||
        starts_with_any(whole, {"[", "{"});
    return is_program || (assigns_literal && !text::contains(text, "\n```")) ? TreeLanguage::script
                                                                             : TreeLanguage::none;
}

Reading read_xml_text(std::string_view text, const ReadOptions& options) {
    const Trees trees{parse_xml(text)};
    if (is_moodle_xml(trees.front())) {
        return read_moodle_xml(trees.front(), text);
    }
    return read_trees(trees, text.starts_with("<?xml") ? TreeOrigin::data : TreeOrigin::program,
                      text, options);
}

} // namespace

bool may_be_structured(const Source& source) {
    return language_of(source) != TreeLanguage::none;
}

bool is_named_as_structured(const Source& source) {
    const TreeLanguage language = language_of(source);
    return language == TreeLanguage::json || source.text.starts_with("<?xml") ||
           (text::is_listed(source.extension, " yaml yml ") && has_yaml_list(source.text));
}

Reading read_structured(const Source& source, const ReadOptions& options) {
    const std::string_view text = source.text;
    switch (language_of(source)) {
    case TreeLanguage::xml:
        return read_xml_text(text, options);
    case TreeLanguage::yaml:
        return read_trees(parse_yaml(text),
                          text::is_listed(source.extension, " yaml yml ") ? TreeOrigin::data
                                                                          : TreeOrigin::program,
                          text, options);
    case TreeLanguage::front_matter:
        return read_trees(parse_yaml(front_matter_of(text)), TreeOrigin::program, text, options);
    case TreeLanguage::components:
        return read_trees(find_components(text), TreeOrigin::program, text, options);
    case TreeLanguage::script: {
        const std::string script = source.is_verbatim ? source.text : tidied(source.scripts);
        Reading reading = read_trees(find_literals(script), TreeOrigin::program, script, options);
        reading.text = script;
        return reading;
    }
    case TreeLanguage::json:
    case TreeLanguage::none:
        break;
    }
    const Trees trees = parse_json(text);
    return is_own_json(trees) ? read_own_json(trees, text)
                              : read_trees(trees, TreeOrigin::data, text, options);
}

} // namespace ebbing::importing
