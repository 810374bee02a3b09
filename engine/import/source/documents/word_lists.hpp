#pragma once

#include "base/archive.hpp"

#include <pugixml.hpp>

#include <array>
#include <map>
#include <set>

namespace ebbing::importing {

/// Counts the items of a Word document's lists, to write the numbers that Word shows.
class WordLists {
public:
    explicit WordLists(const Archive& archive);

    /// Returns the indent and marker of the next item in the list that a `numPr` element names.
    /// The result is empty if it names none.
    std::string next_marker(pugi::xml_node numbers);

private:
    static constexpr std::size_t levels = 9;

    pugi::xml_document numbering_;
    std::map<std::string, pugi::xml_node> lists_;
    std::map<std::string, pugi::xml_node> shapes_;
    /// Holds, for each shape of list, the number of the latest item at each level, or 0.
    std::map<std::string, std::array<std::size_t, levels>> last_numbers_;
    /// Holds the lists and levels whose own start has been used.
    std::set<std::pair<std::string, std::size_t>> restarted_;
};

} // namespace ebbing::importing
