#pragma once

#include "content/html/tree.hpp"

#include <map>
#include <string>

namespace ebbing::importing {

/// Holds the answer keys that a page keeps away from its options: in a script, or in an attribute
/// of the element around a question.
struct PageKeys {
    /// Gives a style to each input that such a key names.
    std::map<const html::Node*, std::string_view> marks;
    /// Gives the key of each question whose key names no input, as the page has it.
    std::map<const html::Node*, std::string> stated;
};

[[nodiscard]] PageKeys find_page_keys(const html::Node& root, std::string_view scripts);

/// Returns whether the element is a radio button or a check box.
[[nodiscard]] bool is_choice_input(const html::Node& element);

} // namespace ebbing::importing
