#pragma once

#include "desktop/toolkit/controls.hpp"
#include "desktop/toolkit/text_field.hpp"

namespace ebbing::desktop {

/// Asks a question at the foot of a screen. While it is open, it has the keyboard.
class PromptBar {
public:
    struct Field {
        std::string label;
        std::string initial;
        Completion completion;
        TextField::Lines lines = TextField::Lines::one;
    };
    using Values = std::vector<std::string>;
    /// If it throws Error, the bar stays open and shows that.
    using Submit = std::function<void(const Values&)>;
    /// Draws further controls under the fields. It gets the first field.
    using DrawMore = std::function<void(TextField&)>;

    /// Asks for a value or a few. The verb goes on the button.
    void ask(std::string verb, const std::vector<Field>& fields, Submit submit,
             DrawMore draw_more = {});
    /// Asks before something that cannot be undone. Only Y or the button agrees, so that neither a
    /// second Enter nor a second click does.
    void confirm(std::string question, std::string verb, Action action);
    void close();

    [[nodiscard]] bool is_open() const { return !verb_.empty(); }
    void draw();

private:
    struct Input {
        std::string label;
        TextField field;
        Completion completion;
    };

    void draw_inputs();
    void submit();

    std::string verb_;
    std::string question_;
    std::vector<Input> inputs_;
    Submit submit_;
    DrawMore draw_more_;
    std::string error_;
};

} // namespace ebbing::desktop
