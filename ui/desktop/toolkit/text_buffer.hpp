#pragma once

#include "content/html/editing.hpp"
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace ebbing::desktop {

/// Text that is being edited, with a selection and its own undo. Places in it count bytes.
class TextBuffer {
public:
    enum class Lines { one, many };

    TextBuffer() = default;
    /// One line starts selected, so that typing replaces it.
    explicit TextBuffer(std::string_view initial, Lines lines = Lines::one);
    /// Starts afresh with HTML, which is edited as it looks. The text is then what it shows.
    void load_html(std::string html);
    /// It is unset if the text is plain.
    [[nodiscard]] const std::optional<std::string>& html() const { return now_.html; }

    [[nodiscard]] const std::string& text() const { return now_.text; }
    [[nodiscard]] bool has_many_lines() const { return lines_ == Lines::many; }
    [[nodiscard]] std::size_t caret() const { return now_.caret; }
    /// These two are the same if nothing is selected.
    [[nodiscard]] std::size_t selection_start() const { return std::min(now_.caret, now_.anchor); }
    [[nodiscard]] std::size_t selection_end() const { return std::max(now_.caret, now_.anchor); }
    [[nodiscard]] std::string selection() const;

    /// If it `extends`, the selection reaches from where it began to the new place.
    void move_to(std::size_t place, bool extends);
    void select_all();
    void select_word_at(std::size_t place);

    /// Each of these replaces the selection, and is one step for undo.
    void insert(std::string_view words);
    /// The letters of one word make one step together.
    void type(std::string_view character);
    /// Puts two texts around the selection. With none, the caret ends up between them.
    void surround(std::string_view before, std::string_view after);
    void replace_all(std::string_view words);
    /// These two need a buffer that holds HTML. With no selection, the emphasis is the word's.
    void insert_html(std::string_view html);
    void toggle(html::Emphasis emphasis);
    /// Removes the selection, or if there is none, the text from the caret to this place.
    void erase_to(std::size_t place);

    /// These two say whether there was a step to take.
    bool undo();
    bool redo();

private:
    struct State {
        std::string text;
        std::size_t caret = 0;
        /// The other end of the selection.
        std::size_t anchor = 0;
        std::optional<std::string> html;
    };

    void replace_selection(std::string_view words);
    void replace_in_html(html::ShownRange range, std::string_view html);
    void begin_step();
    bool step(std::vector<State>& from, std::vector<State>& to);

    Lines lines_ = Lines::one;
    State now_;
    std::vector<State> earlier_;
    std::vector<State> undone_;
    bool is_in_word_ = false;
};

} // namespace ebbing::desktop
