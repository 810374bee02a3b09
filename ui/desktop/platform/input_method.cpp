#include "desktop/platform/input_method.hpp"

#include "base/owned.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"

#include <ibus.h>
#include <utility>

namespace ebbing::desktop {

std::unique_ptr<InputMethod> InputMethod::connect(Composition& composition,
                                                  std::deque<Input>& inputs) {
    const char* named = std::getenv("XMODIFIERS");
    if (named == nullptr || !contains_any(named, {"ibus", "fcitx"})) {
        return nullptr;
    }
    ibus_init();
    Owned<IBusBus, g_object_unref> bus(ibus_bus_new());
    IBusInputContext* context = ibus_bus_is_connected(bus.get()) != 0
                                    ? ibus_bus_create_input_context(bus.get(), "Ebbing")
                                    : nullptr;
    return context == nullptr
               ? nullptr
               : std::make_unique<InputMethod>(bus.release(), context, composition, inputs);
}

InputMethod::InputMethod(IBusBus* bus, IBusInputContext* context, Composition& composition,
                         std::deque<Input>& inputs)
    : bus_(bus), context_(context), composition_(composition), inputs_(inputs) {
    ibus_input_context_set_capabilities(context_, IBUS_CAP_PREEDIT_TEXT | IBUS_CAP_FOCUS);
    const auto listen = [this](const char* signal, auto* handler) {
        g_signal_connect_data(context_, signal, reinterpret_cast<GCallback>(handler), this, nullptr,
                              GConnectFlags{});
    };
    listen(
        "commit-text", +[](IBusInputContext* /*context*/, IBusText* words, InputMethod* self) {
            self->inputs_.emplace_back(Key{.text = ibus_text_get_text(words)});
        });
    listen(
        "update-preedit-text", +[](IBusInputContext* /*context*/, IBusText* words, guint caret,
                                   gboolean is_visible, InputMethod* self) {
            const std::u32string letters =
                text::decode(text::printable(is_visible != 0 ? ibus_text_get_text(words) : ""));
            self->composition_ = {text::encode(letters),
                                  text::encode(letters.substr(0, caret)).size()};
        });
    listen(
        "hide-preedit-text",
        +[](IBusInputContext* /*context*/, InputMethod* self) { self->composition_ = {}; });
}

InputMethod::~InputMethod() {
    g_signal_handlers_disconnect_by_data(context_, this);
    g_object_unref(context_);
    g_object_unref(bus_);
}

bool InputMethod::take(const Stroke& stroke) {
    if (!is_active_) {
        return false;
    }
    // The keys that type nothing are the same in every layout.
    static IBusKeymap* const keymap = ibus_keymap_get("us");
    guint symbol = stroke.character != 0 ? ibus_unicode_to_keyval(stroke.character) : 0;
    if (symbol == 0 && keymap != nullptr) {
        symbol = ibus_keymap_lookup_keysym(keymap, static_cast<guint16>(stroke.code), 0);
    }
    const guint state = (stroke.is_release ? IBUS_RELEASE_MASK : 0) |
                        (stroke.shift ? IBUS_SHIFT_MASK : 0) |
                        (stroke.control ? IBUS_CONTROL_MASK : 0);
    const bool is_used =
        ibus_input_context_process_key_event(context_, symbol, stroke.code, state) != 0;
    poll();
    return is_used;
}

void InputMethod::set_caret(std::optional<render::Rect> place) {
    if (place) {
        if (!std::exchange(is_active_, true)) {
            ibus_input_context_focus_in(context_);
        }
        ibus_input_context_set_cursor_location(context_, static_cast<int>(place->x),
                                               static_cast<int>(place->y), 0,
                                               static_cast<int>(place->height));
    } else if (std::exchange(is_active_, false)) {
        finish();
        ibus_input_context_focus_out(context_);
    }
}

void InputMethod::finish() {
    if (composition_.text.empty()) {
        return;
    }
    const std::string composed = composition_.text;
    const std::size_t waiting = inputs_.size();
    ibus_input_context_reset(context_);
    // Some methods type their text when they are reset, and some drop it. A call that waits for a
    // reply shows which.
    std::ignore =
        ibus_input_context_process_key_event(context_, IBUS_KEY_VoidSymbol, 0, IBUS_RELEASE_MASK);
    poll();
    if (inputs_.size() == waiting) {
        inputs_.emplace_back(Key{.text = composed});
    }
    composition_ = {};
}

void InputMethod::poll() {
    while (g_main_context_iteration(nullptr, 0) != 0) {
    }
}

} // namespace ebbing::desktop
