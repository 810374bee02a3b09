#pragma once

#include <map>
#include <string>

namespace ebbing::importing {

/// Holds the `#name:value` lines that open an Anki export, and a spreadsheet's `sep=` line.
struct Directives {
    std::map<std::string, std::string, std::less<>> values;
    int lines = 0;
    std::size_t size = 0;

    [[nodiscard]] std::string get(std::string_view name) const {
        const auto found = values.find(name);
        return found == values.end() ? "" : found->second;
    }
};

/// Comments and blank lines may stand between the directives.
[[nodiscard]] Directives read_directives(std::string_view text);

} // namespace ebbing::importing
