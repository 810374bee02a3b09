#include "content/html/embedded.hpp"

#include "base/checksum.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/html/tree.hpp"
#include "content/speech.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace ebbing::html {
namespace {

/// Limits the search for a closing delimiter, which keeps the scan linear.
constexpr std::size_t longest_object = 16'384;
constexpr std::string_view sound_open = "[sound:";
constexpr std::string_view speech_open = "[anki:tts ";

/// Anki names a picture of LaTeX by the hash of its source between these two strings.
struct LatexWrapping {
    std::string_view before;
    std::string_view after;
};

struct Delimiters {
    std::string_view open;
    std::string_view close;
    bool display = false;
    /// Is set only for LaTeX that Anki turns into a picture.
    std::optional<LatexWrapping> wrapping;
};

constexpr auto delimiters = std::to_array<Delimiters>(
    {{sound_open, "]"},
     {speech_open, "[/anki:tts]"},
     {"\\(", "\\)"},
     {"\\[", "\\]", true},
     {"[$]", "[/$]", false, LatexWrapping{"$", "$"}},
     {"[$$]", "[/$$]", true, LatexWrapping{"\\begin{displaymath}", "\\end{displaymath}"}},
     {"[latex]", "[/latex]", false, LatexWrapping{"", ""}},
     {"<anki-mathjax>", "</anki-mathjax>"},
     {"<anki-mathjax block=\"true\">", "</anki-mathjax>", true},
     {"$$", "$$", true},
     {"$", "$"}});

/// Reads the inside of a speech tag, such as `lang=en_US speed=0.8]Hello`.
Speech speech_of(std::string_view inside) {
    const std::size_t end = std::min(inside.find(']'), inside.size());
    Speech speech;
    for (std::string_view option : text::words(inside.substr(0, end))) {
        if (text::consume(option, "lang=")) {
            speech.language = option;
        }
    }
    const std::string words = without_blank_marks(inside.substr(std::min(end + 1, inside.size())));
    speech.words = text::one_line(text::replace_all(words, "[…]", "blank"));
    return speech;
}

Span object_of(const Delimiters& kind, std::string_view inside, Dialect dialect) {
    const std::string source = stripped(inside, "\n");
    if (kind.open == sound_open) {
        return {Sound{without_blank_marks(source)}};
    }
    if (kind.open == speech_open) {
        return {Sound{name_for(speech_of(source))}};
    }
    Formula formula{std::string(text::trim(source)), kind.display, "", kind.open == "[latex]"};
    if (kind.wrapping) {
        const std::string as_in_anki =
            without_blank_marks(text::replace_all(source, std::string(blank_gap) + "[…]", "[...]"));
        formula.picture = fmt::format(
            "latex-{}.{}",
            sha1_of(fmt::format("{}{}{}", kind.wrapping->before, as_in_anki, kind.wrapping->after)),
            dialect.latex_svg ? "svg" : "png");
    }
    return {std::move(formula)};
}

/// Locates an attribute's value in its tag, quotation marks included.
struct ValueRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Finds the value of a media tag's `src` or `data` attribute.
std::optional<ValueRange> find_source(std::string_view tag) {
    // This many characters hold the name of any media tag.
    constexpr std::size_t head_length = 10;
    const auto words = text::words(tag.substr(0, head_length), "< \t\n/");
    if (words.empty() ||
        !text::is_listed(text::folded(words[0]), " img audio video source object ")) {
        return std::nullopt;
    }
    for (std::size_t at = tag.find('='); at != text::nowhere; at = tag.find('=', at + 1)) {
        const std::string_view before = text::trim_right(tag.substr(0, at));
        const std::size_t begin = tag.find_first_not_of(" \t\n", at + 1);
        if (begin != text::nowhere &&
            text::is_listed(text::folded(before.substr(before.find_last_of(" \t\n\"'") + 1)),
                            " src data ")) {
            const bool quoted = tag[begin] == '"' || tag[begin] == '\'';
            const std::size_t end =
                quoted ? tag.find(tag[begin], begin + 1) : tag.find_first_of(" \t\n>", begin);
            if (end == text::nowhere) {
                return std::nullopt;
            }
            return ValueRange{begin, quoted ? end + 1 : end};
        }
    }
    return std::nullopt;
}

std::string decoded_name(std::string_view written) {
    return text::contains(written, "&") ? stripped(written) : std::string(written);
}

/// Returns the delimiters that open at the start of `rest`, or null if none apply there.
const Delimiters* opening_delimiters(std::string_view rest, bool in_code, Dialect dialect) {
    const auto kind = std::ranges::find_if(
        delimiters, [&](const Delimiters& one) { return rest.starts_with(one.open); });
    if (kind == delimiters.end()) {
        return nullptr;
    }
    // Only Anki's own tags, in square brackets, apply inside code.
    if (in_code && rest.front() != '[') {
        return nullptr;
    }
    if (kind->open == "$" && !dialect.single_dollars) {
        return nullptr;
    }
    return &*kind;
}

} // namespace

Lifted lift_embedded(std::string_view source, Dialect dialect) {
    Lifted lifted;
    int code_depth = 0;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at, longest_object);
        const Delimiters* const kind = opening_delimiters(rest, code_depth > 0, dialect);
        const std::size_t close =
            kind != nullptr ? rest.find(kind->close, kind->open.size()) : text::nowhere;
        if (close != text::nowhere) {
            lifted.html += fmt::format("<{0} n={1}></{0}>", embedded_tag, lifted.objects.size());
            lifted.objects.push_back(object_of(
                *kind, rest.substr(kind->open.size(), close - kind->open.size()), dialect));
            at += close + kind->close.size();
            continue;
        }
        if (rest.starts_with("<code") || rest.starts_with("<pre")) {
            ++code_depth;
        } else if (rest.starts_with("</code") || rest.starts_with("</pre")) {
            code_depth = std::max(code_depth - 1, 0);
        }
        const std::size_t end = std::max(end_of_tag(source, at), at + 1);
        lifted.html += source.substr(at, end - at);
        at = end;
    }
    return lifted;
}

std::string rename_media(std::string_view source,
                         const std::function<std::string(const std::string&)>& rename) {
    std::string out;
    std::size_t copied = 0;
    const auto replace = [&](std::size_t begin, std::size_t end, std::string_view name,
                             std::string_view quote) {
        const std::string before = decoded_name(name);
        if (const std::string after = rename(before); after != before) {
            out += fmt::format("{}{}{}{}", source.substr(copied, begin - copied), quote,
                               escaped(after), quote);
            copied = end;
        }
    };
    std::size_t at = source.find_first_of("<[");
    while (at != text::nowhere) {
        std::size_t end = std::max(end_of_tag(source, at), at + 1);
        const std::string_view rest = source.substr(at, longest_object);
        if (rest.starts_with(sound_open) && text::contains(rest, "]")) {
            const std::size_t begin = at + sound_open.size();
            end = at + rest.find(']');
            replace(begin, end, source.substr(begin, end - begin), "");
        } else if (const auto place = find_source(source.substr(at, end - at))) {
            std::string_view name = source.substr(at + place->begin, place->end - place->begin);
            if (name.starts_with('"') || name.starts_with('\'')) {
                name = name.substr(1, name.size() - 2);
            }
            replace(at + place->begin, at + place->end, name, "\"");
        }
        at = source.find_first_of("<[", end);
    }
    return out.append(source.substr(copied));
}

std::vector<std::string> media_names(std::string_view source) {
    std::vector<std::string> names;
    std::ignore = rename_media(source, [&](const std::string& name) {
        names.push_back(name);
        return name;
    });
    return names;
}

} // namespace ebbing::html
