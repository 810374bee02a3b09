#include "import/source/markup/rst.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/scripts.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

bool is_adornment(std::string_view line) {
    constexpr std::size_t shortest = 3;
    line = text::trim_right(line);
    return line.size() >= shortest && text::contains("=-~^_*+#\"'`", line.substr(0, 1)) &&
           line.find_first_not_of(line.front()) == text::nowhere;
}

std::size_t margin_of(std::string_view line) {
    return line.size() - text::trim_left(line).size();
}

/// Converts one span in backquotes, given the role before it and what follows it.
std::string converted_span(std::string_view role, std::string_view inner, bool is_link) {
    if (role == "math") {
        return fmt::format("${}$", text::trim(inner));
    }
    if (role == "sub" || role == "sup") {
        return script_text(inner, role == "sup");
    }
    if (role == "code" || (role.empty() && !is_link)) {
        return fmt::format("`{}`", inner);
    }
    return std::string(text::trim(inner.substr(0, inner.find(" <"))));
}

std::string with_markdown_spans(std::string_view source) {
    const std::string line = text::replace_all(source, "``", "`");
    std::string_view rest = line;
    std::string out;
    while (true) {
        const std::size_t open = rest.find('`');
        const std::size_t close = open == text::nowhere ? open : rest.find('`', open + 1);
        if (close == text::nowhere) {
            return out.append(rest);
        }
        std::string_view before = rest.substr(0, open);
        std::string_view role;
        if (before.size() > 2 && before.ends_with(':')) {
            const std::size_t start = before.rfind(':', before.size() - 2);
            if (start != text::nowhere && !text::contains(before.substr(start), " ")) {
                role = before.substr(start + 1, before.size() - start - 2);
                before = before.substr(0, start);
            }
        }
        const std::string_view inner = rest.substr(open + 1, close - open - 1);
        rest.remove_prefix(close + 1);
        const bool is_link = take_any(rest, {"__", "_"});
        out.append(before).append(converted_span(role, inner, is_link));
    }
}

class RstConverter {
public:
    explicit RstConverter(std::string_view text)
        : lines_(text::split(text, "\n")), out_(lines_.size()) {}

    std::string convert() {
        for (std::size_t at = 0; at < lines_.size();) {
            at = convert_from(at);
        }
        return text::join(out_, "\n");
    }

private:
    /// Converts a line, with the block that it opens. Returns the next line to convert.
    std::size_t convert_from(std::size_t at) {
        std::string_view line = text::trim(lines_[at]);
        if (text::consume(line, ".. ")) {
            return convert_directive(at, line);
        }
        if (is_adornment(lines_[at])) {
            return at + 1;
        }
        if (!line.empty() && at + 1 < lines_.size() && is_adornment(lines_[at + 1])) {
            out_[at] = fmt::format("{} {}", std::string(level_of(lines_[at + 1].front()), '#'),
                                   with_markdown_spans(line));
            return at + 2;
        }
        const bool opens_code = text::consume_back(line, "::");
        text::consume(line, "| ");
        out_[at] = std::string(margin_of(lines_[at]), ' ') + with_markdown_spans(line);
        if (out_[at].starts_with("#. ")) {
            out_[at].replace(0, 1, "1");
        }
        if (!opens_code) {
            return at + 1;
        }
        out_[at] += ':';
        return fence_block(at, "```");
    }

    /// Titles take their levels from the order in which their underlines first occur.
    std::size_t level_of(char adornment) {
        constexpr std::size_t deepest = 6;
        if (adornments_.find(adornment) == text::nowhere) {
            adornments_ += adornment;
        }
        return std::min(adornments_.find(adornment) + 1, deepest);
    }

    std::size_t convert_directive(std::size_t at, std::string_view directive) {
        const std::size_t joint = directive.find("::");
        const std::string_view name = directive.substr(0, joint);
        const std::string_view argument =
            joint == text::nowhere ? "" : text::trim(directive.substr(joint + 2));
        if (name == "math" && argument.empty()) {
            return fence_block(at, "$$");
        }
        if (text::is_listed(name, " code code-block sourcecode testcode ")) {
            return fence_block(at, "```");
        }
        if (name == "math") {
            out_[at] = fmt::format("$${}$$", argument);
        } else if (name == "image" || name == "figure") {
            out_[at] = fmt::format("![]({})", argument);
        } else if (text::is_listed(name, " rubric admonition topic dropdown ")) {
            out_[at] = fmt::format("**{}**", argument);
        } else if (joint == text::nowhere || name == "toctree" || name == "raw") {
            return block_end(at);
        }
        return past_options(at + 1);
    }

    /// Skips lines such as `:align: center`.
    [[nodiscard]] std::size_t past_options(std::size_t at) const {
        while (at < lines_.size() && margin_of(lines_[at]) > 0 &&
               text::trim_left(lines_[at]).starts_with(':')) {
            ++at;
        }
        return at;
    }

    /// Returns the line after the last that is indented under the one at `head`.
    [[nodiscard]] std::size_t block_end(std::size_t head) const {
        std::size_t end = head + 1;
        for (std::size_t at = end; at < lines_.size(); ++at) {
            if (text::trim(lines_[at]).empty()) {
                continue;
            }
            if (margin_of(lines_[at]) <= margin_of(lines_[head])) {
                break;
            }
            end = at + 1;
        }
        return end;
    }

    /// Puts fences on the blank lines around the block that is indented under `head`.
    std::size_t fence_block(std::size_t head, std::string_view fence) {
        const std::size_t end = block_end(head);
        std::size_t first = past_options(head + 1);
        while (first < end && text::trim(lines_[first]).empty()) {
            ++first;
        }
        const bool has_room = first < end && out_[first - 1].empty() && end < lines_.size() &&
                              text::trim(lines_[end]).empty();
        if (!has_room) {
            return head + 1;
        }
        const std::size_t margin = margin_of(lines_[first]);
        for (std::size_t at = first; at < end; ++at) {
            out_[at] = lines_[at].substr(std::min(margin, margin_of(lines_[at])));
        }
        out_[first - 1] = fence;
        out_[end] = fence;
        return end + 1;
    }

    std::vector<std::string_view> lines_;
    std::vector<std::string> out_;
    std::string adornments_;
};

} // namespace

bool looks_like_rst(std::string_view text, std::string_view extension) {
    return extension == "rst" || contains_any(text, {"\n.. math::", "\n.. code-block::",
                                                     "\n.. image::", "\n.. toctree::", "\n.. _"});
}

std::string rst_to_markdown(std::string_view text) {
    return RstConverter(text).convert();
}

} // namespace ebbing::importing
