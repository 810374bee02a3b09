#include "import/source/trees/yaml.hpp"

#include "base/error.hpp"
#include "base/nesting.hpp"
#include "base/owned.hpp"
#include "base/text.hpp"

#include <fmt/core.h>
#include <yaml.h>

#include <map>
#include <optional>
#include <utility>

namespace ebbing::importing {
namespace {

std::string_view yaml_text(const yaml_char_t* characters) {
    return characters == nullptr ? "" : reinterpret_cast<const char*>(characters);
}

/// Builds trees from libyaml's events.
class YamlBuilder {
public:
    void add(const yaml_event_t& event) {
        const int line = static_cast<int>(event.start_mark.line) + 1;
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            add_scalar(event, line);
            return;
        case YAML_ALIAS_EVENT:
            put({.kind = Tree::Kind::text,
                 .text = anchors_[std::string(yaml_text(event.data.alias.anchor))],
                 .first_line = line,
                 .last_line = line});
            return;
        case YAML_SEQUENCE_START_EVENT:
            open(Tree::Kind::list, line);
            return;
        case YAML_MAPPING_START_EVENT:
            open(Tree::Kind::object, line);
            return;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            close();
            return;
        default:
            return;
        }
    }

    Trees take() { return std::move(documents_); }

private:
    struct Open {
        Tree tree;
        /// In an object, this is set between a member's name and its value.
        std::optional<std::string> name;
    };

    void add_scalar(const yaml_event_t& event, int line) {
        constexpr std::size_t longest_repeated = 1000;
        const bool ends_on_next_line = event.end_mark.column == 0;
        const int last_line = static_cast<int>(event.end_mark.line) + (ends_on_next_line ? 0 : 1);
        Tree scalar{.kind = Tree::Kind::text,
                    .text = std::string(yaml_text(event.data.scalar.value)),
                    .first_line = line,
                    .last_line = std::max(line, last_line)};
        if (event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
            if (text::is_listed(scalar.text, " true True TRUE false False FALSE ")) {
                scalar.kind = Tree::Kind::truth;
                scalar.text =
                    scalar.text.size() == std::string_view("true").size() ? "True" : "False";
            } else if (text::to_int(scalar.text)) {
                scalar.kind = Tree::Kind::number;
            }
        }
        if (event.data.scalar.anchor != nullptr && scalar.text.size() <= longest_repeated) {
            anchors_[std::string(yaml_text(event.data.scalar.anchor))] = scalar.text;
        }
        put(std::move(scalar));
    }

    void open(Tree::Kind kind, int line) {
        if (std::ssize(open_) >= deepest_nesting) {
            throw Error(
                fmt::format("line {}: it is nested more than {} deep", line, deepest_nesting));
        }
        open_.push_back({{.kind = kind, .first_line = line, .last_line = line}});
    }

    void close() {
        Tree closed = std::move(open_.back().tree);
        open_.pop_back();
        put(std::move(closed));
    }

    void put(Tree tree) {
        if (open_.empty()) {
            documents_.push_back(std::move(tree));
            return;
        }
        Open& parent = open_.back();
        if (parent.tree.is_object() && !parent.name) {
            parent.name = std::move(tree.text);
            return;
        }
        tree.name = std::exchange(parent.name, std::nullopt).value_or("");
        parent.tree.last_line = std::max(parent.tree.last_line, tree.last_line);
        parent.tree.children.push_back(std::move(tree));
    }

    std::vector<Open> open_;
    std::map<std::string, std::string> anchors_;
    Trees documents_;
};

} // namespace

Trees parse_yaml(std::string_view text) {
    yaml_parser_t parser{};
    if (yaml_parser_initialize(&parser) == 0) {
        throw std::bad_alloc();
    }
    const Owned<yaml_parser_t, yaml_parser_delete> parser_owner(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
    YamlBuilder builder;
    while (true) {
        yaml_event_t event{};
        if (yaml_parser_parse(&parser, &event) == 0) {
            throw Error(fmt::format("line {}: it is not valid YAML ({})",
                                    parser.problem_mark.line + 1,
                                    parser.problem == nullptr ? "" : parser.problem));
        }
        const Owned<yaml_event_t, yaml_event_delete> event_owner(&event);
        if (event.type == YAML_STREAM_END_EVENT) {
            return builder.take();
        }
        builder.add(event);
    }
}

} // namespace ebbing::importing
