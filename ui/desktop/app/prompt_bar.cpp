#include "desktop/app/prompt_bar.hpp"

#include "base/error.hpp"

#include <utility>

namespace ebbing::desktop {

void PromptBar::ask(std::string verb, const std::vector<Field>& fields, Submit submit,
                    DrawMore draw_more) {
    close();
    verb_ = std::move(verb);
    submit_ = std::move(submit);
    draw_more_ = std::move(draw_more);
    for (const Field& field : fields) {
        inputs_.push_back({field.label, TextField(field.initial, field.lines), field.completion});
    }
    inputs_.front().field.focus();
}

void PromptBar::confirm(std::string question, std::string verb, Action action) {
    close();
    verb_ = std::move(verb);
    question_ = std::move(question);
    submit_ = [action = std::move(action)](const Values& /*none*/) { action(); };
}

void PromptBar::close() {
    *this = {};
}

void PromptBar::submit() {
    Values values;
    for (const Input& input : inputs_) {
        values.push_back(input.field.text());
    }
    // The bar closes first, as the answer may lead to another question.
    PromptBar asked = std::exchange(*this, {});
    try {
        asked.submit_(values);
    } catch (const Error& error) {
        if (asked.inputs_.empty()) {
            throw;
        }
        *this = std::move(asked);
        error_ = sentence(error.what());
    }
}

void PromptBar::draw_inputs() {
    Columns columns(std::vector(inputs_.size(), share()), theme::gap);
    for (Input& input : inputs_) {
        if (&input != inputs_.data()) {
            columns.next();
        }
        label(input.label);
        input.field.draw({.name = input.label, .completion = &input.completion, .changed = [this] {
                              error_.clear();
                          }});
    }
}

void PromptBar::draw() {
    take_keyboard();
    const Action cancel = [this] { close(); };
    const Action agree = [this] { submit(); };
    if (inputs_.empty()) {
        paragraph(question_);
        gap(theme::gap);
        buttons({{"Cancel", "Esc", cancel, Look::main}, {verb_, "Y", agree, Look::plain}});
        return;
    }
    draw_inputs();
    gap(theme::gap);
    if (draw_more_) {
        draw_more_(inputs_.front().field);
        gap(theme::gap);
    }
    const auto draw_error = [this] {
        if (!error_.empty()) {
            paragraph("× " + error_, style::cell.in(Ink::wrong));
        }
    };
    beside_buttons(draw_error,
                   {{"Cancel", "Esc", cancel},
                    {verb_, inputs_.front().field.has_many_lines() ? "Ctrl+Enter" : "Enter", agree,
                     Look::main}});
}

} // namespace ebbing::desktop
