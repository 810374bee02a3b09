#include "import/notes/prompt.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

constexpr std::string_view request =
    R"(Write flashcards on the notes below. Use only what the notes say.
Each card asks one thing, makes sense without the notes, and has one short answer.
Reply with the cards and nothing else, in this format, with a blank line between cards:

Q: A question?
A: Its answer.

C: A sentence with the [words to recall] in square brackets.

Q: A question with options?
- [x] The right option
- [ ] A wrong option
- [ ] Another wrong option

Write formulas in TeX, between dollar signs.
)";

} // namespace

std::string prompt_for(const Reading& reading, const Draft& draft) {
    // Every assistant takes this many bytes in one message.
    constexpr std::size_t longest_passage = 8000;
    const std::string_view whole = reading.text;
    const std::vector<std::string_view> lines = text::split(whole, "\n");
    std::size_t first = static_cast<std::size_t>(draft.first_line) - 1;
    std::size_t end = first + 1;
    for (std::size_t size = lines.at(first).size();
         size < longest_passage && (first > 0 || end < lines.size());) {
        size += first > 0 ? lines[--first].size() + 1 : 0;
        size += end < lines.size() ? lines[end++].size() + 1 : 0;
    }
    const std::string_view passage(lines[first].data(),
                                   lines[end - 1].data() + lines[end - 1].size());
    return fmt::format("{}\nNotes from “{}”:\n\n{}\n", request,
                       reading.title.empty() ? reading.shown_name : reading.title,
                       text::trim(passage));
}

} // namespace ebbing::importing
