#include "desktop/toolkit/text_field.hpp"

#include "desktop/platform/imgui_compat.hpp"
#include "desktop/toolkit/layout.hpp"

#include <algorithm>
#include <utility>

namespace ebbing::desktop {

using render::Stride;

int TextField::next_number() {
    static int last = 0;
    return ++last;
}

void TextField::reset(std::string_view words) {
    TextBuffer& buffer = *this;
    buffer = TextBuffer(words, has_many_lines() ? Lines::many : Lines::one);
}

std::optional<std::size_t> TextField::destination(const Key& key) const {
    const bool forwards =
        key.name == KeyName::right || key.name == KeyName::down || key.name == KeyName::end;
    if (key.name == KeyName::left || key.name == KeyName::right) {
        if (!selection().empty() && !key.shift && !key.control) {
            return forwards ? selection_end() : selection_start();
        }
        return render::next_place(text(), caret(), key.control ? Stride::word : Stride::character,
                                  forwards);
    }
    const std::size_t edge = forwards ? text().size() : 0;
    const Rect bar = layout_->caret(caret());
    const float middle = bar.y + bar.height / 2;
    if (key.name == KeyName::home || key.name == KeyName::end) {
        if (!has_many_lines() || key.control) {
            return edge;
        }
        return layout_->place_at({forwards ? theme::widest_page : -theme::widest_page, middle});
    }
    if (has_many_lines() && (key.name == KeyName::up || key.name == KeyName::down)) {
        const float y = forwards ? middle + bar.height : middle - bar.height;
        return y < 0 || y > layout_->drawing.height ? edge : layout_->place_at({bar.x, y});
    }
    return std::nullopt;
}

void TextField::copy(Host& host) const {
    host.set_clipboard(selection());
    if (html()) {
        Surface::current().copied_html = {
            selection(), html::shown_part(*html(), {selection_start(), selection_end()})};
    }
}

void TextField::paste(Host& host, const FieldOptions& options) {
    const std::string words = host.clipboard();
    const auto& [copied_text, copied_html] = Surface::current().copied_html;
    if (words.empty()) {
        if (const std::string picture = options.picture_pasted ? host.clipboard_picture() : "";
            !picture.empty()) {
            options.picture_pasted(picture);
        }
    } else if (html() && words == copied_text) {
        insert_html(copied_html);
    } else {
        insert(words);
    }
}

bool TextField::take_shortcut(const Key& key, Host& host, const FieldOptions& options) {
    if (key.is("Ctrl+A")) {
        select_all();
    } else if (key.is("Ctrl+C or Ctrl+X") && !selection().empty()) {
        copy(host);
        if (key.is("Ctrl+X")) {
            erase_to(caret());
        }
    } else if (key.is("Ctrl+V")) {
        paste(host, options);
    } else if (key.is("Ctrl+Y or Ctrl+Shift+Z")) {
        return redo();
    } else {
        return key.is("Ctrl+Z") && undo();
    }
    return true;
}

Buttons TextField::menu(const FieldOptions& options) {
    const auto entry = [&](const char* label, char letter) {
        const Key key{.symbol = letter, .control = true};
        return Button{label, key.written(),
                      [this, key, options] { take(key, Surface::current().host, options); }};
    };
    return {entry("Cut", 'x'), entry("Copy", 'c'), entry("Paste", 'v'), entry("Select all", 'a')};
}

Rect TextField::caret_bar() const {
    return layout_->caret(caret() + composition_.caret);
}

bool TextField::edit(const Key& key) {
    if (!key.text.empty()) {
        type(key.text);
    } else if (key.name == KeyName::backspace || key.name == KeyName::remove) {
        erase_to(render::next_place(text(), caret(), key.control ? Stride::word : Stride::character,
                                    key.name == KeyName::remove));
    } else if (key.name == KeyName::enter && !key.control && has_many_lines()) {
        insert("\n");
    } else if (const std::optional<std::size_t> place = destination(key)) {
        move_to(*place, key.shift);
    } else {
        return false;
    }
    return true;
}

bool TextField::take(const Key& key, Host& host, const FieldOptions& options) {
    if (options.first_handler && options.first_handler(key)) {
        return true;
    }
    const std::string before = html().value_or(text());
    const bool is_used = (options.completion != nullptr && options.completion->take(key, *this)) ||
                         edit(key) || take_shortcut(key, host, options);
    shows_caret_next_ = is_used;
    if (html().value_or(text()) != before) {
        options.changed();
    }
    return is_used;
}

void TextField::follow_focus() {
    Surface& surface = Surface::current();
    surface.fields.push_back(number_);
    if (wants_focus_ == true) {
        surface.focused_field = number_;
        surface.is_focus_from_tab = false;
        surface.wants_frame = surface.wants_frame || !had_focus_;
    } else if (wants_focus_ == false && surface.focused_field == number_) {
        surface.focused_field = 0;
    }
    wants_focus_.reset();
    const bool has_focus = surface.focused_field == number_;
    if (has_focus && !had_focus_) {
        shows_caret_next_ = true;
        if (surface.is_focus_from_tab && !has_many_lines()) {
            select_all();
        }
    }
    had_focus_ = has_focus;
}

void TextField::lay_out(float width) {
    Surface& surface = Surface::current();
    composition_ = had_focus_ ? surface.host.composition : Composition{};
    std::string shown = html().value_or(text());
    if (!composition_.text.empty() && html()) {
        shown = html::with_range_replaced(shown, {caret(), caret()},
                                          html::from_typed(composition_.text));
    } else if (!composition_.text.empty()) {
        shown.insert(caret(), composition_.text);
    }
    std::tuple wanted{shown, width, surface.theme_edition()};
    if (layout_ && laid_out_for_ == wanted) {
        return;
    }
    laid_out_for_ = std::move(wanted);
    const render::TextStyle body = text_style(style::body, palette());
    if (html()) {
        layout_.emplace(surface.setter.paragraph(html::shown_spans(shown), body, width));
    } else {
        layout_.emplace(surface.setter.editable(
            shown, body, has_many_lines() ? std::optional(width) : std::nullopt));
    }
    sprite_.emplace(layout_->drawing);
}

void TextField::follow_pointer(const Press& press, Point origin) {
    const std::size_t place = layout_->place_at({press.at.x - origin.x, press.at.y - origin.y});
    if (press.is_double) {
        select_word_at(place);
    } else if (press.is_new) {
        move_to(place, press.shift);
    } else if (press.is_dragged) {
        move_to(place, true);
    }
}

void TextField::paint_contents(Rect place, Point origin, std::string_view placeholder) {
    fill(place, palette().card, theme::corner);
    outline(place, had_focus_ ? palette().accent.ink : palette().line, theme::corner);
    const Clip clip(inset(place, theme::gap, 0));
    const Rect bar = caret_bar();
    if (text().empty() && composition_.text.empty()) {
        paint_line({origin.x, origin.y, place.width - 2 * theme::inset, bar.height}, placeholder,
                   style::remark);
    }
    if (had_focus_) {
        for (const Rect part : layout_->cover(selection_start(), selection_end())) {
            fill({origin.x + part.x, origin.y + part.y, part.width, part.height},
                 palette().accent.ink, 0, theme::selection);
        }
        for (const Rect part : layout_->cover(caret(), caret() + composition_.text.size())) {
            fill({origin.x + part.x, origin.y + part.bottom(), part.width, theme::hair},
                 palette().text);
        }
        fill({origin.x + bar.x, origin.y + bar.y, 2 * theme::hair, bar.height},
             palette().accent.ink);
    }
    paint(*sprite_, origin);
    record_for_tests(std::string(text()).insert(caret(), composition_.text),
                     {origin.x, origin.y, layout_->drawing.width, layout_->drawing.height});
}

void TextField::draw(const FieldOptions& options) {
    Surface& surface = Surface::current();
    follow_focus();
    const float width = std::max(theme::hair, room() - 2 * theme::inset);
    lay_out(width);
    const Rect bar = caret_bar();
    const float above = (theme::control - theme::line_height) / 2;
    const Rect place =
        reserve(room(), std::max(options.least_height, layout_->drawing.height + 2 * above));

    if (had_focus_ && !has_many_lines()) {
        shift_ = std::clamp(shift_, bar.x - width, bar.x);
        shift_ = std::clamp(shift_, 0.0F, std::max(0.0F, layout_->drawing.width - width));
    } else {
        shift_ = 0;
    }
    const Point origin{place.x + theme::inset - shift_, place.y + above};
    if (const std::optional<Press> press = pressable(options.name, place)) {
        follow_pointer(*press, origin);
        if (press->is_new) {
            focus();
            surface.post(options.clicked);
        }
    }
    open_menu_on(place, this, [this] { focus(); });
    fill_menu(this, [&] { return menu(options); });
    if (is_hovered(place)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    paint_contents(place, origin, options.placeholder);
    if (!had_focus_) {
        return;
    }
    surface.caret = {origin.x + bar.x, origin.y + bar.y, 0, bar.height};
    surface.field_handler = [this, &host = surface.host, options](const Key& key) {
        return take(key, host, options);
    };
    if (std::exchange(shows_caret_next_, false)) {
        scroll_into_view(origin.y + bar.y - theme::margin,
                         origin.y + bar.bottom() + theme::padding);
    }
    if (options.completion != nullptr) {
        options.completion->draw(place, *this, options.changed);
    }
}

} // namespace ebbing::desktop
