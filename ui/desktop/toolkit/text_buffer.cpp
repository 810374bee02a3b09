#include "desktop/toolkit/text_buffer.hpp"

#include "base/text.hpp"
#include "render/editable.hpp"

#include <utility>

namespace ebbing::desktop {
namespace {

constexpr std::size_t most_steps = 200;
constexpr std::size_t longest_line = 2000;

/// Returns the text as it will be drawn, so that places in the two agree.
std::string cleaned(std::string_view words, TextBuffer::Lines lines) {
    std::string whole = text::printable(text::replace_all(text::valid_utf8(words), "\r\n", "\n"));
    if (lines == TextBuffer::Lines::many) {
        return whole;
    }
    return text::shorten(text::replace_all(whole, "\n", " "), longest_line);
}

} // namespace

TextBuffer::TextBuffer(std::string_view initial, Lines lines)
    : lines_(lines), now_{cleaned(initial, lines)} {
    move_to(now_.text.size(), lines == Lines::one);
}

std::string TextBuffer::selection() const {
    return now_.text.substr(selection_start(), selection_end() - selection_start());
}

void TextBuffer::move_to(std::size_t place, bool extends) {
    is_in_word_ = false;
    now_.caret = place;
    if (!extends) {
        now_.anchor = place;
    }
}

void TextBuffer::select_all() {
    move_to(0, false);
    move_to(now_.text.size(), true);
}

void TextBuffer::select_word_at(std::size_t place) {
    const std::size_t end = render::next_place(now_.text, place, render::Stride::word, true);
    move_to(render::next_place(now_.text, end, render::Stride::word, false), false);
    move_to(end, true);
}

void TextBuffer::replace_selection(std::string_view words) {
    const std::string added = cleaned(words, lines_);
    const std::size_t start = selection_start();
    if (now_.html) {
        // HTML would show two spaces as one.
        const bool follows_space = added == " " && start > 0 && now_.text[start - 1] == ' ';
        return replace_in_html({start, selection_end()},
                               follows_space ? "&nbsp;" : html::from_typed(added));
    }
    now_.text.replace(start, selection_end() - start, added);
    move_to(start + added.size(), false);
    undone_.clear();
}

void TextBuffer::load_html(std::string html) {
    *this = TextBuffer(html::shown_text(html), Lines::many);
    now_.html = std::move(html);
}

void TextBuffer::replace_in_html(html::ShownRange range, std::string_view html) {
    now_.html = html::with_range_replaced(*now_.html, range, html);
    now_.text = html::shown_text(*now_.html);
    move_to(std::min(range.begin + html::shown_text(html).size(), now_.text.size()), false);
    undone_.clear();
}

void TextBuffer::begin_step() {
    if (earlier_.size() == most_steps) {
        earlier_.erase(earlier_.begin());
    }
    earlier_.push_back(now_);
}

void TextBuffer::insert(std::string_view words) {
    begin_step();
    replace_selection(words);
}

void TextBuffer::insert_html(std::string_view html) {
    begin_step();
    replace_in_html({selection_start(), selection_end()}, html);
}

void TextBuffer::toggle(html::Emphasis emphasis) {
    begin_step();
    if (now_.anchor == now_.caret) {
        select_word_at(render::next_place(now_.text, now_.caret, render::Stride::character, false));
    }
    now_.html =
        html::with_emphasis_toggled(*now_.html, {selection_start(), selection_end()}, emphasis);
    undone_.clear();
}

void TextBuffer::type(std::string_view character) {
    if (is_in_word_) {
        replace_selection(character);
    } else {
        insert(character);
    }
    is_in_word_ = character != " ";
}

void TextBuffer::surround(std::string_view before, std::string_view after) {
    const std::size_t start = selection_start();
    const std::size_t end = selection_end();
    begin_step();
    move_to(end, false);
    replace_selection(after);
    move_to(start, false);
    replace_selection(before);
    move_to(std::min(end + before.size() + (start == end ? 0 : after.size()), now_.text.size()),
            false);
}

void TextBuffer::replace_all(std::string_view words) {
    select_all();
    insert(words);
}

void TextBuffer::erase_to(std::size_t place) {
    if (now_.anchor == now_.caret) {
        now_.anchor = place;
    }
    if (now_.anchor != now_.caret) {
        insert("");
    }
}

bool TextBuffer::step(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty()) {
        return false;
    }
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    is_in_word_ = false;
    return true;
}

bool TextBuffer::undo() {
    return step(earlier_, undone_);
}

bool TextBuffer::redo() {
    return step(undone_, earlier_);
}

} // namespace ebbing::desktop
