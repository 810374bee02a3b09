#include "content/plain_text.hpp"

#include "base/text.hpp"
#include "content/verbatim.hpp"

#include <cctype>

namespace ebbing {

std::string with_literal_start(std::string_view words) {
    constexpr std::size_t longest_operator = 3;
    if (words.empty() || !text::contains(">#*+-_", words.substr(0, 1)) ||
        text::contains(words, "\n")) {
        return std::string(words);
    }
    const bool is_lone_sign =
        words.size() <= longest_operator && words.find_first_not_of(words.front()) == text::nowhere;
    const bool is_sign_and_number = words.size() > 2 && words[1] == ' ' && text::is_digit(words[2]);
    if (words.starts_with('>') || is_lone_sign || is_sign_and_number) {
        return "\\" + std::string(words);
    }
    return std::string(words);
}

std::string typed_text_to_markdown(std::string_view words) {
    if (!text::contains(words, "\\")) {
        return with_literal_start(words);
    }
    const std::vector<Verbatim> verbatim = find_verbatim(words);
    auto next = verbatim.begin();
    std::string out;
    for (std::size_t at = 0; at < words.size();) {
        if (next != verbatim.end() && at == next->begin) {
            out += words.substr(at, next->end - at);
            at = next->end;
            ++next;
            continue;
        }
        // Markdown drops a backslash only before punctuation.
        const bool would_escape = words[at] == '\\' && at + 1 < words.size() &&
                                  std::ispunct(static_cast<unsigned char>(words[at + 1])) != 0;
        if (would_escape) {
            out += '\\';
        }
        out += words[at++];
    }
    return with_literal_start(out);
}

} // namespace ebbing
