#include "import/source/documents/stretches.hpp"

#include "base/text.hpp"
#include "import/source/styles.hpp"

#include <fmt/core.h>

#include <utility>

namespace ebbing::importing {
namespace {

/// Wraps what a line holds, without the spaces around it.
std::string in_bold(std::string_view line) {
    const std::string_view core = text::trim(line);
    if (core.empty() || core.starts_with("![")) {
        return std::string(line);
    }
    const auto before = static_cast<std::size_t>(core.data() - line.data());
    return fmt::format("{}**{}**{}", line.substr(0, before), core,
                       line.substr(before + core.size()));
}

/// Marks do not reach across lines, so each line gets its own.
template <typename Mark>
std::string on_each_line(std::string_view lines, const Mark& mark) {
    std::string out;
    for (const std::string_view line : text::split(lines, "\n")) {
        out.append(mark(line)).push_back('\n');
    }
    out.pop_back();
    return out;
}

} // namespace

void add_stretch(std::vector<Stretch>& stretches, Stretch next) {
    std::erase(next.styles, "");
    next.text = text::replace_all(next.text, "\u00A0", " ");
    if (!stretches.empty()) {
        Stretch& last = stretches.back();
        const bool looks_same = last.is_bold == next.is_bold && last.styles == next.styles;
        if (looks_same || text::trim(next.text).empty()) {
            last.text += next.text;
            return;
        }
    }
    stretches.push_back(std::move(next));
}

std::string marked_text(const std::vector<Stretch>& stretches, bool shows_bold) {
    std::string out;
    // Bold type stays one span across changes of colour.
    std::string bold;
    for (const Stretch& stretch : stretches) {
        std::string marked = stretch.text;
        for (const std::string& style : stretch.styles) {
            marked =
                on_each_line(marked, [&](std::string_view line) { return styled(line, style); });
        }
        if (stretch.is_bold && shows_bold) {
            bold += marked;
        } else {
            out += on_each_line(std::exchange(bold, {}), in_bold) + marked;
        }
    }
    return out + on_each_line(bold, in_bold);
}

} // namespace ebbing::importing
