#include "desktop/widgets/settings_form.hpp"

#include "desktop/widgets/controls.hpp"

#include <algorithm>

namespace ebbing::desktop {
namespace {

constexpr float setting_height = 64;

} // namespace

void SettingsForm::show(std::vector<Row> rows) {
    inputs_.resize(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (i >= rows_.size() || rows[i].value != rows_[i].value) {
            inputs_[i] = TextField(rows[i].value);
        }
    }
    rows_ = std::move(rows);
    focus_ = std::min(focus_, rows_.size() - 1);
}

void SettingsForm::change(std::size_t row, std::string_view value) {
    // Copies, since the change may show new rows.
    const Row before = rows_[row];
    const std::string wanted(value);
    inputs_[row] = TextField(before.value);
    before.change(wanted);
}

void SettingsForm::commit() {
    if (!rows_.empty() && rows_[focus_].choices.empty() &&
        inputs_[focus_].text() != rows_[focus_].value) {
        change(focus_, inputs_[focus_].text());
    }
}

void SettingsForm::focus_on(std::size_t row) {
    if (row != focus_) {
        commit();
        focus_ = std::min(row, rows_.size() - 1);
        inputs_[focus_].select_all();
        scroll_.reveal(static_cast<double>(row) * setting_height,
                       static_cast<double>(row + 1) * setting_height + 16);
    }
}

bool SettingsForm::take(const Key& key, Window& window) {
    const std::vector<std::string>& choices = rows_[focus_].choices;
    if (key.is(KeyName::tab)) {
        focus_on(next_focus(key, focus_, rows_.size()));
    } else if (std::size_t row = focus_; (key.name == KeyName::up || key.name == KeyName::down) &&
                                         move_selection(key, row, rows_.size())) {
        focus_on(row);
    } else if (choices.empty()) {
        return key.is(KeyName::enter) ? (commit(), true) : inputs_[focus_].take(key, window);
    } else if (key.is(KeyName::left) || key.is(KeyName::right) || key.is(' ')) {
        const auto now = static_cast<std::size_t>(std::ranges::find(choices, rows_[focus_].value) -
                                                  choices.begin());
        change(
            focus_,
            choices[(now + (key.name == KeyName::left ? choices.size() - 1 : 1)) % choices.size()]);
    } else {
        return false;
    }
    return true;
}

void SettingsForm::draw(Canvas& canvas, Rect view, bool focused, const Action& focus) {
    const render::Palette& palette = canvas.palette();
    const float height = static_cast<float>(rows_.size()) * setting_height + 16;
    const float top = scroll_.begin(canvas, view, height);
    draw_panel(canvas, {view.x, top, view.width, height});
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Row& one = rows_[i];
        const Rect row{view.x + 20, top + 8 + static_cast<float>(i) * setting_height,
                       view.width - 40, setting_height};
        const Action enter = [this, i, focus] {
            focus();
            focus_on(i);
        };
        float taken = 120;
        if (one.choices.empty()) {
            inputs_[i].draw(canvas, {row.right() - taken, row.y + 13, taken, 38}, "",
                            focused && i == focus_, enter);
        } else {
            taken = draw_choices(canvas, inset(row, 0, 15), one.choices, one.value,
                                 focused && i == focus_, Align::right,
                                 [this, i, enter](const std::string& choice) {
                                     enter();
                                     change(i, choice);
                                 });
        }
        canvas.fill({row.x, row.y, i == 0 ? 0 : row.width, 1}, palette.line);
        canvas.text({row.x, row.y + 11, row.width - taken - 12, 22}, one.title,
                    {15, palette.text, Weight::medium});
        canvas.text({row.x, row.y + 33, row.width - taken - 12, 20}, one.hint, {13, palette.dim});
    }
    scroll_.end(canvas);
}

} // namespace ebbing::desktop
