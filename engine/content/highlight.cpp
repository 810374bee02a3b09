#include "content/highlight.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace ebbing {
namespace {

/// Describes a family of languages. `names` and `keywords` have a space on both sides of each word.
struct Language {
    std::string_view names;
    std::string_view keywords;
    std::string_view line_comment = "//";
    std::string_view comment_open = "/*";
    std::string_view comment_close = "*/";
    std::string_view quotes = "\"'";
    bool ignores_case = false;
};

constexpr auto languages = std::to_array<Language>({
    {" python py python3 pycon ipython ",
     " and as assert async await break class continue def del elif else except False finally for "
     "from global if import in is lambda match None nonlocal not or pass raise return self True "
     "try "
     "while with yield ",
     "#", "", ""},
    {" c cpp c++ cc cxx h hpp cuda cu objc glsl ",
     " __device__ __global__ __host__ __shared__ auto bool break case catch char class concept "
     "const "
     "constexpr continue default define delete do double else endif enum explicit extern false "
     "float "
     "for friend if ifdef ifndef include inline int long namespace new noexcept nullptr operator "
     "override pragma private protected public requires return short signed size_t sizeof static "
     "struct switch template this throw true try typedef typename union unsigned using virtual "
     "void "
     "volatile while "},
    {" java kotlin kt scala csharp cs c# dart swift groovy ",
     " abstract as async await bool boolean break byte case catch char class const continue def "
     "default do double else enum extends false final finally float for foreach fun func guard if "
     "implements import in instanceof int interface is let long namespace new nil null object "
     "override package private protected public record return self static string struct super "
     "switch "
     "this throw throws true try using val var void when while "},
    {" javascript js jsx typescript ts tsx node json jsonc jsonl ",
     " as async await break case catch class const continue default delete do else enum export "
     "extends false finally for from function if implements import in instanceof interface let new "
     "null of return static super switch this throw true try type typeof undefined var void while "
     "yield ",
     "//", "/*", "*/", "\"'`"},
    {" rust rs ",
     " as async await break const continue crate dyn else enum false fn for if impl in let loop "
     "match "
     "mod move mut pub ref return self Self static struct super trait true type unsafe use where "
     "while ",
     "//", "/*", "*/", "\""},
    {" go golang ",
     " break case chan const continue default defer else false for func go if import interface map "
     "nil package range return select struct switch true type var ",
     "//", "/*", "*/", "\"'`"},
    {" php ", " as class echo else elseif extends false for foreach function if namespace new null "
              "private public return static true use while "},
    {" sh bash shell zsh console powershell ps1 make makefile ",
     " case cd do done echo elif else esac exit export fi for function if in local return set "
     "source "
     "sudo then until while ",
     "#", "", ""},
    {" ruby rb perl elixir ",
     " begin case class def do else elsif end false for if module my nil require rescue return "
     "self "
     "sub then true unless until use when while yield ",
     "#", "", ""},
    {" r julia jl ",
     " break else elseif end FALSE false for function if in library NA NULL repeat return struct "
     "TRUE "
     "true using while ",
     "#", "", "", "\""},
    {" matlab octave ", " break case else elseif end for function if return switch while ", "%", "",
     "", "\""},
    {" sql mysql postgresql sqlite plsql ",
     " all alter and as asc between by case create delete desc distinct drop else end exists from "
     "group having in index inner insert into is join key left like limit not null on or order "
     "outer "
     "over partition primary right select set table then union update values when where with ",
     "--", "/*", "*/", "\"'", true},
    {" haskell hs lua elm ",
     " and case class data deriving do else elseif end false for function if import in instance "
     "let "
     "local module nil not of or return then true type where while ",
     "--", "{-", "-}", "\""},
    {" yaml yml toml ini cfg conf pbtxt textproto hcl terraform ", " false no null true yes ", "#",
     "", "", "\""},
    {" dockerfile docker ",
     " ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM LABEL RUN USER VOLUME WORKDIR ", "#", "", ""},
    {" css scss less ", " important media import ", ""},
    {" html xml svg vue ", "", "", "<!--", "-->", "\""},
});

bool is_word_part(char c) {
    const bool is_beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
    return text::is_alnum(c) || c == '_' || is_beyond_ascii;
}

/// Returns the length of `rest` through the first `close` at or after `from`, or its whole length
/// if there is none.
std::size_t length_through(std::string_view rest, std::size_t from, std::string_view close) {
    const std::size_t at = rest.find(close, from);
    return at == std::string_view::npos ? rest.size() : at + close.size();
}

/// Returns the length of the string literal at the start of `rest`, or 0 if nothing closes it. Only
/// triple quotes and backticks may span lines.
std::size_t string_length(std::string_view rest) {
    const char quote = rest.front();
    if (const std::string triple(3, quote); rest.starts_with(triple)) {
        return length_through(rest, triple.size(), triple);
    }
    std::size_t at = 1;
    while (at < rest.size()) {
        if (rest[at] == quote) {
            return at + 1;
        }
        if (rest[at] == '\n' && quote != '`') {
            return 0;
        }
        at += rest[at] == '\\' ? 2 : 1;
    }
    return 0;
}

bool is_keyword(std::string_view word, const Language& language) {
    if (language.ignores_case) {
        return text::is_listed(text::folded(word), language.keywords);
    }
    return text::is_listed(word, language.keywords);
}

/// A piece of code. It has no colour if `kind` is unset.
struct Match {
    std::size_t length = 1;
    std::optional<CodeToken::Kind> kind;
};

/// Reads the piece of code at the start of `rest`. `before` is the character that precedes it.
Match match(std::string_view rest, char before, const Language& language) {
    using Kind = CodeToken::Kind;
    const auto opens = [&](std::string_view mark) {
        return !mark.empty() && rest.starts_with(mark);
    };
    if (opens(language.comment_open)) {
        return {length_through(rest, language.comment_open.size(), language.comment_close),
                Kind::comment};
    }
    const bool is_attached_hash = rest.front() == '#' && !text::is_space(before);
    if (opens(language.line_comment) && !is_attached_hash) {
        return {std::min(rest.find('\n'), rest.size()), Kind::comment};
    }
    if (text::contains(language.quotes, rest.substr(0, 1))) {
        const std::size_t length = string_length(rest);
        return length > 0 ? Match{length, Kind::string} : Match{};
    }
    if (!is_word_part(rest.front())) {
        return {};
    }
    const bool is_number = text::is_digit(rest.front());
    const auto end = std::ranges::find_if_not(rest, [&](char c) {
        const bool is_decimal_point = is_number && c == '.';
        return is_word_part(c) || is_decimal_point;
    });
    const std::string_view word(rest.begin(), end);
    if (is_number) {
        return {word.size(), Kind::number};
    }
    // A language without keywords is markup, whose tag names take the keywords' colour.
    const bool follows_tag_start = before == '<' || before == '/';
    if (language.keywords.empty() && follows_tag_start) {
        return {word.size(), Kind::keyword};
    }
    if (before != '.' && is_keyword(word, language)) {
        return {word.size(), Kind::keyword};
    }
    if (rest.substr(word.size()).starts_with('(')) {
        return {word.size(), Kind::call};
    }
    return {word.size(), std::nullopt};
}

} // namespace

std::vector<CodeToken> highlight(std::string_view code, std::string_view language) {
    const std::string name = text::folded(language);
    const auto known = std::ranges::find_if(
        languages, [&](const Language& one) { return text::is_listed(name, one.names); });
    if (known == languages.end()) {
        return {};
    }
    std::vector<CodeToken> tokens;
    std::size_t at = 0;
    while (at < code.size()) {
        const auto [length, kind] = match(code.substr(at), at > 0 ? code[at - 1] : ' ', *known);
        if (kind) {
            tokens.push_back({*kind, at, at + length});
        }
        at += length;
    }
    return tokens;
}

} // namespace ebbing
