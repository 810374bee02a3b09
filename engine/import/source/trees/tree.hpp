#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing::importing {

/// A tree is a value of JSON, YAML, XML or JavaScript, with the lines that it stands on.
struct Tree {
    enum class Kind { nothing, text, number, truth, list, object };

    Kind kind = Kind::nothing;
    /// This is its name in the object that holds it, or the variable that it is assigned to.
    std::string name;
    /// A number is as it was written, and a truth is "True" or "False".
    std::string text;
    std::vector<Tree> children;
    int first_line = 0;
    int last_line = 0;

    [[nodiscard]] bool is_list() const { return kind == Kind::list; }
    [[nodiscard]] bool is_object() const { return kind == Kind::object; }
    [[nodiscard]] bool is_scalar() const { return !is_list() && !is_object(); }

    /// Returns the first member that has this name, or null.
    [[nodiscard]] const Tree* find(std::string_view member) const {
        const auto found = std::ranges::find(children, member, &Tree::name);
        return found == children.end() ? nullptr : &*found;
    }

    /// Returns a member's text, which is empty if there is no such member.
    [[nodiscard]] std::string_view operator[](std::string_view member) const {
        const Tree* found = find(member);
        return found == nullptr ? std::string_view() : found->text;
    }
};

using Trees = std::vector<Tree>;

} // namespace ebbing::importing
