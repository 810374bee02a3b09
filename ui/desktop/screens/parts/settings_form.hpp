#pragma once

#include "api/app.hpp"
#include "desktop/toolkit/text_field.hpp"

namespace ebbing::desktop {

/// Named values, each a choice among a few or a typed one. Each change takes effect by itself.
class SettingsForm {
public:
    struct Row {
        std::string title;
        std::string hint;
        std::string value;
        /// There are none if the value is typed.
        std::vector<std::string> choices;
        /// It may throw Error.
        std::function<void(const std::string&)> change;
        /// A deck has this value of its own. An empty value makes it follow its parent again.
        bool can_inherit = false;
    };

    /// The focus stays where it is.
    void show(std::vector<Row> rows);
    /// Gives the row in focus what was typed into it.
    void commit();
    /// It fills the container. `entered` follows a click in it.
    void draw(bool has_keyboard, const Action& entered);

private:
    void focus_on(std::size_t row);
    void change(std::size_t row, const std::string& value);
    void step_choice(std::size_t steps);
    void bind_keys();
    void draw_row(std::size_t index, bool is_focused, const Action& entered);

    std::vector<Row> rows_;
    std::vector<TextField> inputs_;
    std::size_t focus_ = 0;
    bool shows_focus_next_ = false;
};

/// Returns the settings of a deck, or with no deck the collection's. `changed` follows each change.
[[nodiscard]] std::vector<SettingsForm::Row> setting_rows(App& app, const std::string& deck,
                                                          const Action& changed);

} // namespace ebbing::desktop
