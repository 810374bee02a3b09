#include "content/html/selector.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ebbing::html {
namespace {

// Specificity counts ids, classes and tag names in one byte each, so that it compares as a number.
constexpr int class_weight = 1 << 8;
constexpr int id_weight = 1 << 16;
constexpr int deepest_selector = 3;
constexpr std::size_t longest_selector = 1000;

std::string take_name(std::string_view& rest) {
    const auto end = std::ranges::find_if_not(rest, [](char c) {
        const bool is_ascii = static_cast<unsigned char>(c) < 0x80;
        const bool is_joiner = c == '-' || c == '_';
        return text::is_alnum(c) || is_joiner || !is_ascii;
    });
    std::string name(rest.begin(), end);
    rest.remove_prefix(name.size());
    return name;
}

/// Removes the text up to and including `close`, and returns the part before `close`.
std::string_view take_inside(std::string_view& rest, std::string_view close) {
    const std::string_view inside = rest.substr(0, find_outside(rest, close));
    rest.remove_prefix(std::min(inside.size() + 1, rest.size()));
    return inside;
}

/// Returns the previous sibling element for a `direction` of -1 and the next for 1, or null if
/// there is none.
const Node* sibling_of(const Node& element, std::ptrdiff_t direction) {
    if (element.parent == nullptr) {
        return nullptr;
    }
    const std::vector<Node>& all = element.parent->children;
    for (std::ptrdiff_t i = &element - all.data() + direction; i >= 0 && i < std::ssize(all);
         i += direction) {
        if (!all[i].name.empty()) {
            return &all[i];
        }
    }
    return nullptr;
}

bool attribute_matches(std::string_view actual, char comparison, std::string_view wanted) {
    switch (comparison) {
    case 0:
        return true;
    case '=':
        return actual == wanted;
    case '^':
        return actual.starts_with(wanted);
    case '|':
        return actual == wanted || actual.starts_with(std::string(wanted) + '-');
    case '~':
        return std::ranges::count(text::words(actual), wanted) > 0;
    case '$':
        return actual.ends_with(wanted);
    default:
        return text::contains(actual, wanted);
    }
}

} // namespace

std::size_t find_outside(std::string_view css, std::string_view wanted, std::size_t from) {
    int depth = 0;
    for (std::size_t at = from; at < css.size(); ++at) {
        const char c = css[at];
        if (depth <= 0 && wanted.find(c) != std::string_view::npos) {
            return at;
        }
        if (c == '"' || c == '\'') {
            at = std::min(css.find_first_of(c == '"' ? "\"\n" : "'\n", at + 1), css.size());
        } else if (c == '(' || c == '[' || c == '{') {
            ++depth;
        } else if (c == ')' || c == ']' || c == '}') {
            --depth;
        }
    }
    return css.size();
}

std::vector<Selector> Selector::parse_list(std::string_view source, int depth) {
    std::vector<Selector> selectors;
    while (!source.empty() && depth <= deepest_selector) {
        const std::string_view one = text::trim(take_inside(source, ","));
        if (one.size() > longest_selector) {
            continue;
        }
        Selector selector;
        if (selector.parse_steps(one, depth)) {
            selectors.push_back(std::move(selector));
        }
    }
    return selectors;
}

bool Selector::parse_steps(std::string_view source, int depth) {
    while (!source.empty()) {
        Step& step = steps_.emplace_back();
        if (text::contains(">+~", source.substr(0, 1))) {
            step.combinator = source.front();
            source = text::trim_left(source.substr(1));
        }
        while (!source.empty() && !text::contains(" \t\r\n>+~", source.substr(0, 1))) {
            if (text::consume(source, "*")) {
                continue;
            }
            if (!parse_test(source, depth)) {
                return false;
            }
        }
        source = text::trim_left(source);
    }
    return !steps_.empty();
}

bool Selector::parse_test(std::string_view& rest, int depth) {
    Test test;
    int weight = class_weight;
    if (text::consume(rest, ".")) {
        test = {'.', take_name(rest)};
    } else if (text::consume(rest, "#")) {
        test = {'[', "id", '=', take_name(rest)};
        weight = id_weight;
    } else if (text::consume(rest, "[")) {
        std::string_view inside = text::trim(take_inside(rest, "]"));
        test = {'[', text::folded(take_name(inside))};
        inside = text::trim(inside);
        test.comparison = inside.empty() ? '\0' : inside.front();
        const auto value = text::words(inside.substr(inside.find('=') + 1), "\"'");
        test.value = value.empty() ? "" : value.front();
    } else if (text::consume(rest, ":")) {
        test = {':', text::folded(take_name(rest))};
        if (text::consume(rest, "(")) {
            test.inner = parse_list(take_inside(rest, ")"), depth + 1);
            weight = test.name == "where" || test.inner.empty()
                         ? 0
                         : std::ranges::max(test.inner, {}, &Selector::specificity).specificity();
        }
    } else {
        test.name = text::folded(take_name(rest));
        weight = 1;
    }
    specificity_ += weight;
    steps_.back().tests.push_back(std::move(test));
    return !steps_.back().tests.back().name.empty();
}

bool Selector::passes(const Test& test, const Node& element) {
    if (test.kind == 0) {
        return element.name == test.name;
    }
    if (test.kind == '.') {
        return element.has_class(test.name);
    }
    if (test.kind == '[') {
        const auto value = element.find(test.name);
        return value && attribute_matches(*value, test.comparison, test.value);
    }
    if (text::is_listed(test.name, " is where not ")) {
        const bool any_matches = std::ranges::any_of(
            test.inner, [&](const Selector& inner) { return inner.matches(element); });
        return test.name == "not" ? !any_matches : any_matches;
    }
    if (test.name == "root") {
        return element.parent == nullptr;
    }
    if (test.name == "empty") {
        return element.children.empty();
    }
    if (test.name == "first-child") {
        return sibling_of(element, -1) == nullptr;
    }
    if (test.name == "last-child") {
        return sibling_of(element, 1) == nullptr;
    }
    return false;
}

bool Selector::matches(const Node& element) const {
    // Bounds the backtracking, which can otherwise take exponential time.
    constexpr int most_tries = 500;
    int tries_left = most_tries;
    return matches(element, steps_.size() - 1, tries_left);
}

bool Selector::matches(const Node& element, std::size_t step, int& tries_left) const {
    --tries_left;
    if (tries_left < 0) {
        return false;
    }
    if (!std::ranges::all_of(steps_[step].tests,
                             [&](const Test& test) { return passes(test, element); })) {
        return false;
    }
    if (step == 0) {
        return true;
    }
    const char combinator = steps_[step].combinator;
    const Node* other = &element;
    while (tries_left > 0) {
        other = combinator == ' ' || combinator == '>' ? other->parent : sibling_of(*other, -1);
        if (other != nullptr && matches(*other, step - 1, tries_left)) {
            return true;
        }
        if (other == nullptr || combinator == '>' || combinator == '+') {
            break;
        }
    }
    return false;
}

} // namespace ebbing::html
