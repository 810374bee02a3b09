#include "desktop/toolkit/keys.hpp"

namespace ebbing::desktop {

void bind_handler(KeyHandler handler, std::string_view keys, std::string_view meaning) {
    Surface::current().bindings.push_back(
        {std::string(keys), std::string(meaning), std::move(handler)});
}

std::string keys_for(std::string_view meaning, std::string_view usual) {
    return Surface::current().keymap.keys_for(meaning, usual);
}

void bind_key(std::string_view keys, Action action, std::string_view meaning) {
    const std::string written = keys_for(meaning, keys);
    const auto handler = [written, action](const Key& key) {
        if (!key.is(written)) {
            return false;
        }
        action();
        return true;
    };
    Surface::current().bindings.push_back(
        {written, std::string(meaning), handler, std::move(action), std::string(keys)});
}

void ignore_keys(std::string_view keys) {
    bind_key(keys, [] {});
}

void explain_key(std::string_view keys, std::string_view meaning) {
    bind_handler(nullptr, keys, meaning);
}

void take_keyboard() {
    Surface& surface = Surface::current();
    surface.bindings.clear();
    surface.fields.clear();
    surface.field_handler = nullptr;
    surface.caret.reset();
}

} // namespace ebbing::desktop
