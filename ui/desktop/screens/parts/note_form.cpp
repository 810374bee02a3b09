#include "desktop/screens/parts/note_form.hpp"

#include "base/text.hpp"
#include "content/cloze.hpp"
#include "desktop/toolkit/controls.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::desktop {

NoteForm::NoteForm(Completion decks, Completion tags, Action changed)
    : deck_names_(std::move(decks)), tag_names_(std::move(tags)), changed_(std::move(changed)) {}

std::string NoteForm::source_of(const EditorField& field) const {
    if (is_html()) {
        return base_.anki->fields[field.index];
    }
    return field.index == 0 ? base_.front : base_.back;
}

void NoteForm::load(Note note) {
    base_ = std::move(note);
    texts_.clear();
    fields_ = fields_to_type(base_);
    for (const EditorField& field : fields_) {
        texts_.emplace_back(source_of(field), TextField::Lines::many);
        if (is_html() && !shows_html_) {
            texts_.back().load_html(source_of(field));
        }
    }
    options_.clear();
    if (base_.kind == NoteKind::choice) {
        for (const Option& option : base_.options) {
            options_.push_back({TextField(option.text, TextField::Lines::many),
                                TextField(option.why, TextField::Lines::many), option.correct});
        }
        keep_spare_option();
    }
    deck_.reset(base_.deck);
    tags_.reset(text::join(base_.tags, " "));
    texts_.front().focus();
}

Note NoteForm::note() const {
    Note note = base_;
    if (is_html()) {
        for (std::size_t i = 0; i < texts_.size(); ++i) {
            note.anki->fields[fields_[i].index] = texts_[i].html().value_or(texts_[i].text());
        }
    } else {
        note.front = texts_.front().text();
        note.back = texts_.back().text();
    }
    note.options.resize(std::max(note.options.size(), options_.size()));
    for (std::size_t i = 0; i < options_.size(); ++i) {
        note.options[i].text = options_[i].text.text();
        note.options[i].why = options_[i].why.text();
        note.options[i].correct = options_[i].is_right;
    }
    note.deck = deck_.text();
    note.tags.clear();
    for (const std::string_view tag : text::words(tags_.text())) {
        add_tag(note.tags, tag);
    }
    return note;
}

void NoteForm::keep_spare_option() {
    while (base_.kind == NoteKind::choice &&
           (options_.size() < 2 || !options_.back().text.text().empty())) {
        options_.emplace_back();
    }
}

void NoteForm::follow_change() {
    keep_spare_option();
    changed_();
}

TextField& NoteForm::text_in_focus() {
    for (OptionFields& option : options_) {
        if (option.text.is_focused() || option.why.is_focused()) {
            return option.text.is_focused() ? option.text : option.why;
        }
    }
    const auto focused = std::ranges::find_if(texts_, &TextField::is_focused);
    TextField& field = focused != texts_.end() ? *focused : texts_.front();
    field.focus();
    return field;
}

void NoteForm::insert(std::string_view words) {
    TextField& field = text_in_focus();
    if (field.html()) {
        field.insert_html(words);
    } else {
        field.insert(words);
    }
    follow_change();
}

void NoteForm::make_blank() {
    if (base_.kind == NoteKind::basic) {
        base_.kind = NoteKind::cloze;
    }
    if (base_.kind != NoteKind::cloze && !(is_html() && base_.anki->type->is_cloze)) {
        return;
    }
    TextField& field = is_html() ? text_in_focus() : texts_.front();
    const int next = cloze::next_ordinal(note(), base_);
    field.surround(fmt::format("{{{{c{}::", next), "}}");
    field.focus();
    follow_change();
}

void NoteForm::bind_markup(std::string_view keys, std::string_view meaning,
                           const std::string& before, const std::string& after) {
    const auto mark_up = [this, before, after] {
        text_in_focus().surround(before, after);
        follow_change();
    };
    bind_key(keys, mark_up, meaning);
}

void NoteForm::bind_styles() {
    const auto bind_emphasis = [this](std::string_view keys, std::string_view meaning,
                                      html::Emphasis emphasis) {
        const auto toggle = [this, emphasis] {
            text_in_focus().toggle(emphasis);
            follow_change();
        };
        bind_key(keys, toggle, meaning);
    };
    if (!is_html()) {
        bind_markup("Ctrl+B", "Bold", "**", "**");
        bind_markup("Ctrl+I", "Italic", "*", "*");
        return bind_markup("Ctrl+M", "Formula", "$", "$");
    }
    if (!shows_html_) {
        bind_emphasis("Ctrl+B", "Bold", html::Emphasis::bold);
        bind_emphasis("Ctrl+I", "Italic", html::Emphasis::italic);
        bind_emphasis("Ctrl+U", "Underline", html::Emphasis::underline);
    }
    bind_markup("Ctrl+M", "Formula", "\\(", "\\)");
    const auto switch_view = [this] {
        Note typed = note();
        shows_html_ = !shows_html_;
        load(std::move(typed));
    };
    bind_key("Ctrl+Shift+X", switch_view, shows_html_ ? "HTML: hide it" : "HTML: show it");
}

void NoteForm::draw_text(std::size_t index) {
    FieldOptions options{.name = fields_[index].label,
                         .changed = [this] { follow_change(); },
                         .picture_pasted = picture_pasted};
    if (!is_html() && (index == 0 || base_.kind == NoteKind::basic)) {
        options.least_height = theme::text_area;
    }
    if (index == 0 && base_.kind == NoteKind::cloze) {
        options.placeholder = "Select words; Ctrl+Shift+C";
    }
    gap(theme::gap);
    label(options.name);
    texts_[index].draw(options);
    if (!fields_[index].hint.empty()) {
        gap(theme::tight);
        paragraph(fields_[index].hint, style::small);
    }
}

void NoteForm::draw_option(std::size_t index) {
    OptionFields& option = options_[index];
    const std::string name = "Option " + position_label(index);
    const Action changed = [this] { follow_change(); };
    const Action toggle = [this, &option] {
        option.is_right = !option.is_right;
        follow_change();
    };
    const auto take_own_keys = [this, index, toggle](const Key& key) {
        if (key.is("Ctrl+R")) {
            toggle();
        } else if (key.is("Enter")) {
            TextField& next =
                index + 1 < options_.size() ? options_[index + 1].text : texts_.back();
            next.focus();
        }
        return key.is("Ctrl+R or Enter");
    };
    if (index > 0) {
        gap(theme::gap);
    }
    Columns columns({fixed(theme::tick_size), share()}, theme::inset);
    clickable(name + " is right", {cursor().x, cursor().y, theme::tick_size, theme::control},
              toggle);
    tick(option.is_right, theme::control);
    columns.next();
    option.text.draw({.name = name,
                      .placeholder = "Another option",
                      .changed = changed,
                      .first_handler = take_own_keys,
                      .picture_pasted = picture_pasted});
    if (!option.text.text().empty()) {
        gap(theme::tight);
        const Inset below(theme::padding, 0);
        option.why.draw({.name = "Reason for " + name,
                         .placeholder = "Why it is right or wrong",
                         .changed = changed,
                         .first_handler = take_own_keys,
                         .picture_pasted = picture_pasted});
    }
}

void NoteForm::draw_styles() {
    const auto draw_style = [this](std::string_view name, std::string_view key, bool& value) {
        checkbox(name, key, value, [this, &value] {
            value = !value;
            follow_change();
        });
    };
    gap(theme::gap);
    draw_style("Type the answer", "Ctrl+E", base_.typed);
    if (base_.kind == NoteKind::basic) {
        if (room() > 2 * theme::sidebar) {
            same_line(theme::padding);
        }
        draw_style("Both ways", "Ctrl+R", base_.reversed);
    }
}

void NoteForm::draw_name(TextField& field, const std::string& name, const std::string& placeholder,
                         Completion& completion) {
    gap(theme::gap);
    label(name);
    field.draw(
        {.name = name, .placeholder = placeholder, .completion = &completion, .changed = changed_});
}

void NoteForm::draw() {
    if (base_.kind == NoteKind::choice) {
        explain_key("Ctrl+R", "Mark the option right or wrong");
    }
    bind_styles();
    explain_key("Tab", "Next field, or take the suggested name");

    draw_text(0);
    if (!options_.empty()) {
        gap(theme::gap);
        label("Options: tick what is right (Ctrl+R)");
    }
    for (std::size_t index = 0; index < options_.size(); ++index) {
        draw_option(index);
    }
    for (std::size_t index = 1; index < texts_.size(); ++index) {
        draw_text(index);
    }
    if (base_.kind == NoteKind::basic || base_.kind == NoteKind::cloze) {
        draw_styles();
    }
    if (shows_deck_) {
        draw_name(deck_, "Deck", "Default", deck_names_);
    }
    draw_name(tags_, "Tags", "Between spaces", tag_names_);
}

} // namespace ebbing::desktop
