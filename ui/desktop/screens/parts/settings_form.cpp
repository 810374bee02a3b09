#include "desktop/screens/parts/settings_form.hpp"

#include "base/text.hpp"
#include "desktop/toolkit/controls.hpp"

#include <algorithm>
#include <utility>

namespace ebbing::desktop {

void SettingsForm::show(std::vector<Row> rows) {
    inputs_.resize(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i >= rows_.size() || rows[i].value != rows_[i].value) {
            inputs_[i].reset(rows[i].value);
        }
    }
    rows_ = std::move(rows);
    focus_ = std::min(focus_, rows_.size() - 1);
}

void SettingsForm::change(std::size_t row, const std::string& value) {
    // The row is copied, since the change may show new rows. If the change fails, the old value
    // shows.
    const Row before = rows_[row];
    inputs_[row].reset(before.value);
    before.change(value);
}

void SettingsForm::commit() {
    if (rows_.empty() || !rows_[focus_].choices.empty()) {
        return;
    }
    if (const std::string typed = inputs_[focus_].text(); typed != rows_[focus_].value) {
        change(focus_, typed);
    }
}

void SettingsForm::focus_on(std::size_t row) {
    if (row != focus_) {
        commit();
        focus_ = row;
        inputs_[focus_].select_all();
        shows_focus_next_ = true;
    }
}

void SettingsForm::step_choice(std::size_t steps) {
    const std::vector<std::string> choices = rows_[focus_].choices;
    const auto present =
        static_cast<std::size_t>(std::ranges::find(choices, rows_[focus_].value) - choices.begin());
    change(focus_, choices[(present + steps) % choices.size()]);
}

void SettingsForm::bind_keys() {
    const std::size_t count = rows_.size();
    bind_key("↓", [this, count] { focus_on(std::min(focus_ + 1, count - 1)); });
    bind_key("↑", [this] { focus_on(focus_ == 0 ? 0 : focus_ - 1); });
    bind_key("Tab", [this, count] { focus_on((focus_ + 1) % count); });
    bind_key("Shift+Tab", [this, count] { focus_on((focus_ + count - 1) % count); });
    explain_key("↑ ↓", "Choose a setting");
    explain_key("← →", "Change it");
    bind_key("Enter", [this] { commit(); }, "Keep a typed value; an empty one is the default");
    if (rows_[focus_].can_inherit) {
        bind_key("Del", [this] { change(focus_, ""); }, "Inherit this setting");
    }
    ignore_keys("Del");
    if (const std::size_t choices = rows_[focus_].choices.size(); choices > 0) {
        bind_key("→ or Space", [this] { step_choice(1); });
        bind_key("←", [this, choices] { step_choice(choices - 1); });
    }
}

void SettingsForm::draw_row(std::size_t index, bool is_focused, const Action& entered) {
    const Row& row = rows_[index];
    const Action enter = [this, index, entered] {
        entered();
        focus_on(index);
    };
    const float width = row.choices.empty() ? theme::name_column : choices_width(row.choices);
    Columns columns({share(), fixed(width)});
    paragraph(row.title);
    paragraph(row.hint, style::small);
    if (row.can_inherit) {
        chip("Inherit", false, [this, index] { change(index, ""); });
    }
    columns.next();
    if (!row.choices.empty()) {
        return choices(row.choices, row.value, is_focused,
                       [this, index, enter](std::size_t choice) {
                           enter();
                           change(index, std::string(rows_[index].choices[choice]));
                       });
    }
    if (is_focused) {
        inputs_[index].focus();
    } else {
        inputs_[index].blur();
    }
    inputs_[index].draw({.name = row.title, .clicked = enter});
}

void SettingsForm::draw(bool has_keyboard, const Action& entered) {
    if (has_keyboard) {
        bind_keys();
    }
    const ScrollArea area("settings");
    const Panel panel({.padding = theme::wide_gap});
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        if (index > 0) {
            gap(theme::inset);
            rule();
            gap(theme::inset);
        }
        const float top = cursor().y;
        draw_row(index, has_keyboard && index == focus_, entered);
        if (index == focus_ && std::exchange(shows_focus_next_, false)) {
            scroll_into_view(top - theme::padding, cursor().y + theme::padding);
        }
    }
}

std::vector<SettingsForm::Row> setting_rows(App& app, const std::string& deck,
                                            const Action& changed) {
    std::vector<SettingsForm::Row> rows;
    for (const auto& [setting, value, is_own] : app.settings(deck)) {
        if (setting->is_global && !deck.empty()) {
            continue;
        }
        SettingsForm::Row row{.title = std::string(setting->title),
                              .hint = std::string(setting->hint),
                              .value = value};
        const bool is_typed = setting->is_typed();
        if (!is_typed) {
            const std::vector<std::string_view> words = text::words(setting->words);
            row.choices.assign(words.begin(), words.end());
        }
        if (is_own && !deck.empty()) {
            row.hint = "Set for this deck";
            row.can_inherit = true;
        }
        row.change = [&app, deck, changed, name = setting->name](const std::string& wanted) {
            app.change_setting(deck, name, wanted);
            changed();
        };
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace ebbing::desktop
