#pragma once

#include <string>
#include <string_view>

namespace ebbing::importing {

struct WebPage {
    /// This is what the page shows, without its menus. Classes, colours and attributes are styles.
    std::string markdown;
    std::string scripts;
};

/// Reads a page without running anything in it. Throws Error if it is nested too deeply.
[[nodiscard]] WebPage read_web_page(std::string_view html);

} // namespace ebbing::importing
