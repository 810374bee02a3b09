#include "import/records/directives.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace ebbing::importing {

Directives read_directives(std::string_view text) {
    Directives found;
    while (found.size < text.size()) {
        const std::size_t end = std::min(text.find('\n', found.size), text.size() - 1);
        std::string_view line = text.substr(found.size, end + 1 - found.size);
        while (starts_with_any(line, {" ", "\""})) {
            line.remove_prefix(1);
        }
        while (ends_with_any(line, {"\n", " "})) {
            line.remove_suffix(1);
        }
        const std::size_t colon = line.find(':');
        const std::string name = text::folded(text::trim(line.substr(0, colon)));
        constexpr std::string_view sep_prefix = "sep=";
        if (line.size() == sep_prefix.size() + 1 && line.starts_with(sep_prefix)) {
            found.values["separator"] = line.substr(sep_prefix.size());
        } else if (colon != std::string_view::npos &&
                   starts_with_any(name, {"#separator", "#html", "#tags", "#columns", "#deck",
                                          "#notetype", "#guid"})) {
            std::string_view value = line.substr(colon + 1);
            // The last character stays, since the value may itself be a separator.
            while (value.size() > 1 && ends_with_any(value, {",", ";", "\t", "\""})) {
                value.remove_suffix(1);
            }
            while (value.size() > 1 && value.starts_with(' ')) {
                value.remove_prefix(1);
            }
            found.values[name.substr(1)] = value;
        } else if (!text::trim(line).empty() &&
                   (found.values.empty() || !line.starts_with('#') || text::contains(line, "\t"))) {
            break;
        }
        found.size = end + 1;
        ++found.lines;
    }
    return found.values.empty() ? Directives{} : found;
}

} // namespace ebbing::importing
