#include "anki/read_ahead.hpp"

#include "base/limits.hpp"
#include "platform/threads.hpp"

#include <algorithm>

namespace ebbing::anki {

ReadAhead::ReadAhead(const Package& package, const Calendar& calendar)
    : package_(package), calendar_(calendar) {
    start();
}

std::vector<PackageNote> ReadAhead::next() {
    std::vector<PackageNote> notes = batch_.get();
    taken_ += notes.size();
    start();
    return notes;
}

void ReadAhead::start() {
    batch_ = std::async(in_background, [this] {
        constexpr std::size_t most_notes = 512;
        const std::size_t end = std::min(package_.size(), taken_ + most_notes);
        std::vector<PackageNote> notes;
        notes.reserve(end - taken_);
        std::size_t bytes = 0;
        for (std::size_t index = taken_; index < end && bytes < limits::field; ++index) {
            notes.push_back(package_.note(index, &calendar_));
            for_each_text(notes.back().note,
                          [&](const std::string& words) { bytes += words.size(); });
        }
        return notes;
    });
}

} // namespace ebbing::anki
