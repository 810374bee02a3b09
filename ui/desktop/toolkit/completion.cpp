#include "desktop/toolkit/completion.hpp"

#include "base/text.hpp"
#include "desktop/toolkit/controls.hpp"
#include "desktop/toolkit/text.hpp"

#include <algorithm>

namespace ebbing::desktop {

std::size_t Completion::start_of_name(const TextBuffer& buffer) const {
    if (scope_ != Of::last_word) {
        return 0;
    }
    // A hyphen before a name means to remove it.
    const std::size_t start = buffer.text().rfind(' ') + 1;
    return buffer.text().substr(start).starts_with('-') ? start + 1 : start;
}

std::vector<std::string> Completion::suggestions(const TextBuffer& buffer) const {
    constexpr std::size_t most = 6;
    const std::string name = buffer.text().substr(start_of_name(buffer));
    const bool is_too_early = name.empty() && scope_ != Of::short_list;
    if (is_too_early || std::ranges::count(known_, name) > 0 || !buffer.selection().empty()) {
        return {};
    }
    const std::string typed = text::unaccented(name);
    std::vector<std::string> found;
    for (const std::string& known : known_) {
        const std::string plain = text::unaccented(known);
        if (text::contains("::" + plain, "::" + typed) || text::contains(plain, " " + typed)) {
            found.push_back(known);
        }
    }
    std::ranges::stable_partition(
        found, [&](const std::string& one) { return text::unaccented(one).starts_with(typed); });
    found.resize(std::min(found.size(), most));
    return found;
}

std::optional<std::size_t> Completion::choice(const TextBuffer& buffer) const {
    return buffer.text().empty() ? chosen_ : chosen_.value_or(0);
}

void Completion::accept(TextBuffer& buffer, const std::string& name) {
    const std::string before = buffer.text().substr(0, start_of_name(buffer));
    buffer.replace_all(before + name + (scope_ == Of::last_word ? " " : ""));
    chosen_.reset();
}

bool Completion::take(const Key& key, TextBuffer& buffer) {
    const std::vector<std::string> names = suggestions(buffer);
    const std::optional<std::size_t> chosen = choice(buffer);
    if (names.empty()) {
        return false;
    }
    if (key.is("↓ or ↑")) {
        const std::size_t step = key.name == KeyName::down ? 1 : names.size() - 1;
        chosen_ = chosen ? (*chosen + step) % names.size() : 0;
        return true;
    }
    if (chosen && (key.is("Tab") || (chosen_ && key.is("Enter")))) {
        accept(buffer, names[*chosen % names.size()]);
        return true;
    }
    chosen_.reset();
    return false;
}

void Completion::draw(Rect field, TextBuffer& buffer, const Action& changed) {
    const std::vector<std::string> names = suggestions(buffer);
    if (names.empty()) {
        return;
    }
    const Bounds window = Surface::current().bounds.front();
    Rect place{field.x, field.bottom() + theme::tight, std::max(field.width, theme::sidebar),
               static_cast<float>(names.size()) * theme::low_row + 2 * theme::tight};
    // Near the bottom it opens upwards, so that it covers no button.
    if (place.bottom() > window.bottom - theme::text_area) {
        place.y = field.y - theme::pill_height - place.height;
    }
    place.x = std::min(place.x, window.right - place.width);
    const Popup popup("suggestions", place, true);
    const Panel panel({.padding = theme::tight, .edge = Ink::dim});
    for (std::size_t i = 0; i < names.size(); ++i) {
        // Only what the arrows chose is lit, since Enter would otherwise keep the text as typed.
        const bool is_next = choice(buffer) == i;
        const auto take_name = [this, &buffer, changed, name = names[i]] {
            accept(buffer, name);
            changed();
        };
        command_row(names[i], is_next ? "Tab" : "", is_next && chosen_.has_value(), take_name);
    }
}

} // namespace ebbing::desktop
