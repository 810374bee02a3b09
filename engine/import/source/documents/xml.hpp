#pragma once

#include "base/archive.hpp"
#include "import/source/source.hpp"

#include <pugixml.hpp>

namespace ebbing::importing {

/// Reads one entry of an office document, and takes the namespace prefixes off its names. The
/// document stays empty if there is no such entry. Throws Error if it is not XML.
void read_xml(const Archive& archive, const std::string& name, pugi::xml_document& document);

/// Holds the links from one part of an office document to others.
class PartLinks {
public:
    PartLinks(const Archive& archive, const std::string& part);

    /// Returns the name in the archive of the part that has this id, or an empty name.
    [[nodiscard]] std::string target(std::string_view id) const;
    /// Returns the first part whose name holds `word`, or an empty name.
    [[nodiscard]] std::string target_with(std::string_view word) const;

    /// Loads the picture that a drawing shows, and returns the Markdown for it.
    [[nodiscard]] std::string picture(pugi::xml_node drawing, Media& pictures) const;

private:
    const Archive& archive_;
    std::map<std::string, std::string, std::less<>> targets_;
};

/// Writes the cells of a table as Markdown.
[[nodiscard]] std::string markdown_table(const std::vector<std::vector<std::string>>& rows);

} // namespace ebbing::importing
