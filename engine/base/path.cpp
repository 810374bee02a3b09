#include "base/path.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace ebbing {
namespace {

/// Windows takes such a name for a device, whatever follows its first dot.
bool names_device(std::string_view name) {
    const std::string folded = text::folded(text::trim(name.substr(0, name.find('.'))));
    std::string_view rest = folded;
    if (rest.empty() || text::contains(rest, " ")) {
        return false;
    }
    if (text::consume(rest, "com") || text::consume(rest, "lpt")) {
        return text::is_listed(rest, " 0 1 2 3 4 5 6 7 8 9 ¹ ² ³ ");
    }
    return text::is_listed(rest, " con conin$ conout$ prn aux nul ");
}

} // namespace

std::string portable_name(std::string name) {
    const auto is_forbidden = [](char c) {
        return static_cast<unsigned char>(c) < ' ' ||
               std::string_view(R"(<>:"/\|?*)").find(c) != text::nowhere;
    };
    std::ranges::replace_if(name, is_forbidden, '_');
    if (name.empty() || name.ends_with('.') || name.ends_with(' ')) {
        name += '_';
    }
    return names_device(name) ? '_' + name : name;
}

} // namespace ebbing
