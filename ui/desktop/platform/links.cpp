#include "base/error.hpp"
#include "base/text.hpp"
#include "desktop/platform/portal.hpp"

namespace ebbing::desktop {

void open_link(const std::string& address) {
    constexpr std::size_t longest_shown = 80;
    if (!address.starts_with("https://") && !address.starts_with("http://")) {
        throw Error("Only web links can be opened: " + text::shorten(address, longest_shown));
    }
    if (!launch_browser(address)) {
        throw Error("There is no browser to open " + text::shorten(address, longest_shown));
    }
}

} // namespace ebbing::desktop
