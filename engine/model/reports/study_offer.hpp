#pragma once

#include "base/names.hpp"
#include "model/search.hpp"

namespace ebbing {

/// An offer is something to study once the day's work is done.
struct StudyOffer {
    enum class Kind { weak, mistakes, unseen };

    Kind kind{};
    /// Says what it is, such as "This week's mistakes".
    std::string label;
    Cards cards;
};

constexpr auto names_of(StudyOffer::Kind /*tag*/) {
    return std::to_array<std::string_view>({"weak", "mistakes", "unseen"});
}

} // namespace ebbing
