#include "import/source/styles.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {
namespace {

// Unicode keeps these three for a program's own use.
constexpr std::string_view style_opens = "\uFDD2";
constexpr std::string_view name_ends = "\uFDD3";
constexpr std::string_view style_closes = "\uFDD4";

/// Adds a line to `out` without its marks, and returns its styles.
std::vector<StyleRun> lift_line(std::string_view line, std::string& out) {
    const std::size_t start = out.size();
    std::vector<StyleRun> runs;
    std::vector<std::size_t> open;
    while (!line.empty()) {
        if (text::consume(line, style_opens)) {
            const std::string_view name = line.substr(0, line.find(name_ends));
            line.remove_prefix(name.size());
            text::consume(line, name_ends);
            open.push_back(runs.size());
            runs.push_back({std::string(name), out.size() - start});
        } else if (!text::consume(line, style_closes)) {
            out += line.front();
            line.remove_prefix(1);
        } else if (!open.empty()) {
            runs[open.back()].end = out.size() - start;
            open.pop_back();
        }
    }
    for (const std::size_t unclosed : open) {
        runs[unclosed].end = out.size() - start;
    }
    return runs;
}

std::string_view hue_name(Colour colour) {
    const int red = channel(colour, 0);
    const int green = channel(colour, 1);
    const int blue = channel(colour, 2);
    // Two channels mix into another hue when the weaker has this share of the stronger's lead.
    constexpr double mixing_share = 0.7;
    const int least = std::min({red, green, blue});
    const int most = std::max({red, green, blue});
    const auto is_strong = [&](int value) {
        return value - least >= mixing_share * (most - least);
    };
    if (is_strong(red) && is_strong(green)) {
        return "yellow";
    }
    if (is_strong(red)) {
        return is_strong(blue) ? "purple" : "red";
    }
    return is_strong(blue) ? "blue" : "green";
}

bool is_look(std::string_view style) {
    return starts_with_any(style, {"colour:", "highlight:", "underline", "italic"});
}

} // namespace

std::string styled(std::string_view words, std::string_view style) {
    const std::string_view core = text::trim(words);
    if (core.empty() || style.empty()) {
        return std::string(words);
    }
    const auto before = static_cast<std::size_t>(core.data() - words.data());
    return fmt::format("{}{}{}{}{}{}{}", words.substr(0, before), style_opens,
                       text::one_line(style), name_ends, core, style_closes,
                       words.substr(before + core.size()));
}

StyledText lift_styles(std::string marked) {
    if (!text::contains(marked, style_opens)) {
        return {std::move(marked)};
    }
    StyledText lifted;
    int number = 0;
    for (const std::string_view line : text::split(marked, "\n")) {
        std::vector<StyleRun> runs = lift_line(line, lifted.text);
        lifted.text += '\n';
        ++number;
        if (!runs.empty()) {
            lifted.styles.emplace(number, std::move(runs));
        }
    }
    lifted.text.pop_back();
    return lifted;
}

std::string colour_style(std::string_view kind, std::optional<Colour> colour) {
    // The pale tints that pages put behind an answer differ from white by little more than this.
    constexpr int least_tint = 18;
    // Dark text is often a little blue or brown.
    constexpr int least_ink_tint = 60;
    if (!colour) {
        return "";
    }
    const auto [least, most] =
        std::minmax({channel(*colour, 0), channel(*colour, 1), channel(*colour, 2)});
    if (most - least < (kind == "highlight" ? least_tint : least_ink_tint)) {
        return "";
    }
    return fmt::format("{}:{}", kind, hue_name(*colour));
}

std::vector<std::string> styles_over(std::span<const StyleRun> runs, std::size_t begin,
                                     std::size_t end) {
    // A list's marker or the stars of bold type may come before the first styled letter.
    constexpr std::size_t start_slack = 2;
    constexpr std::size_t longest_marker = 8;
    std::map<std::string_view, std::size_t> covered;
    for (const StyleRun& run : runs) {
        if (run.begin >= end || run.end <= begin) {
            continue;
        }
        const bool starts_here = run.begin >= begin && run.begin <= begin + start_slack &&
                                 run.end <= begin + longest_marker;
        const std::size_t shared = std::min(run.end, end) - std::max(run.begin, begin);
        const bool ends_here = run.end + start_slack >= end && run.begin <= begin + longest_marker;
        covered[run.name] += !is_look(run.name) || starts_here || ends_here ? end - begin : shared;
    }
    std::vector<std::string> styles;
    for (const auto& [name, size] : covered) {
        if (size * 2 >= end - begin) {
            styles.emplace_back(name);
        }
    }
    return styles;
}

} // namespace ebbing::importing
