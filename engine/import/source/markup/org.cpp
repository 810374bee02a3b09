#include "import/source/markup/org.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/lexicon/vocabulary.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {
namespace {

/// Rewrites `{{text}@0}` and `{{text}{hint}@0}` as Ebbing's blanks.
std::string with_blanks(std::string source) {
    for (std::size_t end = source.find("}@"); end != text::nowhere;
         end = source.find("}@", end + 1)) {
        const std::size_t begin = source.rfind("{{", end);
        std::string_view rest = std::string_view(source).substr(end + 2);
        const auto number = take_number(rest);
        if (begin != text::nowhere && number && text::consume(rest, "}")) {
            const std::string inner =
                text::replace_all(source.substr(begin + 2, end - begin - 2), "}{", "::");
            source.replace(begin, source.size() - rest.size() - begin,
                           fmt::format("{{{{c{}::{}}}}}", *number + 1, inner));
        }
    }
    return source;
}

/// Converts `[[address][words]]` to its words, and a link to a picture to that picture.
std::string without_org_links(std::string_view rest) {
    std::string out;
    while (true) {
        const std::size_t open = rest.find("[[");
        const std::size_t close = open == text::nowhere ? open : rest.find("]]", open);
        if (close == text::nowhere) {
            return out.append(rest);
        }
        std::string_view link = rest.substr(open + 2, close - open - 2);
        out += rest.substr(0, open);
        rest.remove_prefix(close + 2);
        if (const std::size_t joint = link.find("]["); joint != text::nowhere) {
            out += link.substr(joint + 2);
        } else if (ends_with_any(link, {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"})) {
            text::consume(link, "file:");
            out += fmt::format("![]({})", link);
        } else {
            out += link;
        }
    }
}

/// Replaces the marks of one kind of emphasis, such as the stars of `*bold*`.
std::string with_emphasis(std::string line, char mark, std::string_view replacement) {
    const auto is_edge = [&](std::size_t at) {
        return at >= line.size() || text::contains(" \t(),.:;?!", line.substr(at, 1));
    };
    for (std::size_t open = line.find(mark); open != text::nowhere;
         open = line.find(mark, open + 1)) {
        const std::size_t close = line.find(mark, open + 1);
        if (close == text::nowhere) {
            break;
        }
        const bool hugs_words = close > open + 1 && line[open + 1] != ' ' && line[close - 1] != ' ';
        if (hugs_words && is_edge(open - 1) && is_edge(close + 1)) {
            line.replace(close, 1, replacement).replace(open, 1, replacement);
            open = close + 2 * replacement.size() - 2;
        }
    }
    return line;
}

std::string with_markdown_emphasis(std::string_view line) {
    std::string converted = with_emphasis(without_org_links(line), '*', "**");
    return with_emphasis(with_emphasis(std::move(converted), '=', "`"), '~', "`");
}

/// Converts an Org heading to a Markdown heading, without the `:tags:` at its end.
std::string heading_of(std::string_view line, std::size_t stars) {
    constexpr std::size_t deepest_markdown_heading = 6;
    std::string_view title = text::trim(line.substr(stars));
    if (const std::size_t tags = title.rfind(" :"); tags != text::nowhere && title.ends_with(':') &&
                                                    !text::contains(title.substr(tags + 1), " ")) {
        title = text::trim(title.substr(0, tags));
    }
    return fmt::format("{} {}", std::string(std::min(stars, deepest_markdown_heading), '#'),
                       with_markdown_emphasis(title));
}

class OrgConverter {
public:
    std::string convert(std::string_view line) {
        const std::string_view core = text::trim(line);
        const std::string start = core.starts_with("#+") ? text::folded(core) : "";
        if (starts_with_any(start,
                            {"#+begin_src", "#+end_src", "#+begin_example", "#+end_example"})) {
            in_code_ = start.starts_with("#+begin");
            return "```";
        }
        if (in_code_) {
            return std::string(line);
        }
        if (starts_with_any(core, {"\\begin{align}", "\\begin{align*}", "\\begin{equation"})) {
            return std::string("$$").append(core).append(text::contains(core, "\\end{") ? "$$"
                                                                                        : "");
        }
        if (starts_with_any(core, {"\\end{align}", "\\end{align*}", "\\end{equation"})) {
            return std::string(core).append("$$");
        }

        if (const std::size_t stars = line.find_first_not_of('*');
            stars > 0 && stars != text::nowhere && line[stars] == ' ') {
            in_drawer_ = false;
            return heading_of(line, stars);
        }
        const std::size_t colon = core.starts_with(':') ? core.find(':', 1) : text::nowhere;
        const std::string_view property = colon != text::nowhere ? core.substr(1, colon - 1) : "";
        if (is_word(property, Word::answer) || is_word(property, Word::correct) ||
            is_word(property, Word::explanation)) {
            return std::string(core.substr(1));
        }
        const bool drawer_edge =
            colon + 1 == core.size() && !core.empty() && !text::contains(core, " ");
        if (drawer_edge) {
            in_drawer_ = property != "END";
            return "";
        }
        if (start.starts_with("#+title:")) {
            return fmt::format("<!-- title: {} -->", text::trim(core.substr(core.find(':') + 1)));
        }
        if (in_drawer_ || starts_with_any(core, {"#+", "# ", "SCHEDULED:"})) {
            return "";
        }
        // An item of a description list has the form "- term :: meaning".
        if (const std::size_t joint = core.find(" ::");
            core.starts_with("- ") && joint != text::nowhere && joint > 2) {
            const std::string_view term = text::trim(core.substr(2, joint - 2));
            const std::string_view meaning = text::trim(core.substr(joint + 3));
            return meaning.empty() ? fmt::format("Q: {}", term)
                                   : fmt::format("{} :: {}", term, meaning);
        }
        return with_markdown_emphasis(line);
    }

private:
    bool in_code_ = false;
    bool in_drawer_ = false;
};

} // namespace

bool looks_like_org(std::string_view text, std::string_view extension) {
    constexpr std::size_t sample_size = 8192;
    const auto is_telling = [&](std::string_view line) {
        const bool is_heading = starts_with_any(line, {"* ", "** "});
        return starts_with_any(line, {"#+TITLE", "#+title", "#+OPTIONS", "#+STARTUP"}) ||
               text::trim(line) == ":PROPERTIES:" ||
               (is_heading && (extension == "org" || text::contains(line, ":drill:")));
    };
    return std::ranges::any_of(text::split(text.substr(0, sample_size), "\n"), is_telling);
}

std::string org_to_markdown(std::string_view text) {
    OrgConverter converter;
    std::string out;
    for (const std::string_view line : text::split(text, "\n")) {
        out += converter.convert(line) + '\n';
    }
    out.pop_back();
    return with_blanks(std::move(out));
}

} // namespace ebbing::importing
