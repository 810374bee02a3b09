#include "import/notes/chapters.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace ebbing::importing::notes {
namespace {

/// Returns the indexes of the entries that start chapters.
std::vector<std::size_t> chapter_starts(const Page& page) {
    std::map<int, std::vector<std::size_t>> by_level;
    for (std::size_t at = 0; at < page.entries.size(); ++at) {
        if (page.entries[at].kind == Block::Kind::heading) {
            by_level[page.entries[at].level].push_back(at);
        }
    }
    for (const auto& [level, starts] : by_level) {
        if (starts.size() > 1) {
            return starts;
        }
    }
    return {};
}

std::size_t find_chapter(const std::vector<std::string>& titles, std::string_view name) {
    constexpr std::size_t most_listed = 60;
    if (titles.empty()) {
        throw Error("it has no headings that divide it into chapters");
    }
    const std::optional<int> number = text::to_int(name);
    std::vector<std::size_t> fitting;
    std::string list;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        if (number ? std::cmp_equal(*number, i + 1)
                   : text::contains(text::letters(titles[i]), text::letters(name))) {
            fitting.push_back(i);
        }
        if (i < most_listed) {
            list += fmt::format("\n{:>3}  {}", i + 1, titles[i]);
        }
    }
    if (fitting.size() != 1) {
        throw Error(fmt::format("“{}” names {} of its chapters. Give one of these numbers:{}", name,
                                fitting.empty() ? "none" : "several", list));
    }
    return fitting.front();
}

} // namespace

std::vector<std::string> chapters_of(const Page& page) {
    std::vector<std::string> titles;
    for (const std::size_t start : chapter_starts(page)) {
        titles.push_back(written(page.entries[start].tokens));
    }
    return titles;
}

void keep_chapter(Page& page, std::string_view name) {
    const std::vector<std::size_t> starts = chapter_starts(page);
    const std::size_t chapter = find_chapter(chapters_of(page), name);
    const std::size_t end = chapter + 1 < starts.size() ? starts[chapter + 1] : page.entries.size();
    for (std::size_t at = 0; at < page.entries.size(); ++at) {
        if (at < starts[chapter] || at >= end) {
            page.entries[at].is_left_out = true;
        }
    }
}

} // namespace ebbing::importing::notes
