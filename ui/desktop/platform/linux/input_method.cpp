#include "desktop/platform/input_method.hpp"

#include "base/owned.hpp"
#include "base/scan.hpp"
#include "base/unicode.hpp"

#include <GLFW/glfw3.h>
#include <ibus.h>
#include <utility>

namespace ebbing::desktop {

namespace {

/// Types through IBus, or through Fcitx, which serves the same protocol.
class Ibus final : public InputMethod {
public:
    Ibus(IBusBus* bus, IBusInputContext* context, Composition& composition,
         std::deque<Input>& inputs);
    ~Ibus() override;

    bool start_glfw() override;
    void attach(GLFWwindow* window) override { window_ = window; }
    bool take(const Stroke& stroke) override;
    void set_caret(std::optional<render::Rect> place) override;
    void finish() override;
    void poll() override;

private:
    IBusBus* bus_;
    IBusInputContext* context_;
    Composition& composition_;
    std::deque<Input>& inputs_;
    GLFWwindow* window_ = nullptr;
    bool is_active_ = false;
};

Ibus::Ibus(IBusBus* bus, IBusInputContext* context, Composition& composition,
           std::deque<Input>& inputs)
    : bus_(bus), context_(context), composition_(composition), inputs_(inputs) {
    ibus_input_context_set_capabilities(context_, IBUS_CAP_PREEDIT_TEXT | IBUS_CAP_FOCUS);
    const auto listen = [this](const char* signal, auto* handler) {
        g_signal_connect_data(context_, signal, reinterpret_cast<GCallback>(handler), this, nullptr,
                              GConnectFlags{});
    };
    listen(
        "commit-text", +[](IBusInputContext* /*context*/, IBusText* words, Ibus* self) {
            self->inputs_.emplace_back(Key{.text = ibus_text_get_text(words)});
        });
    listen(
        "update-preedit-text", +[](IBusInputContext* /*context*/, IBusText* words, guint caret,
                                   gboolean is_visible, Ibus* self) {
            const std::u32string letters =
                text::decode(text::printable(is_visible != 0 ? ibus_text_get_text(words) : ""));
            self->composition_ = {text::encode(letters),
                                  text::encode(letters.substr(0, caret)).size()};
        });
    listen(
        "hide-preedit-text",
        +[](IBusInputContext* /*context*/, Ibus* self) { self->composition_ = {}; });
}

Ibus::~Ibus() {
    g_signal_handlers_disconnect_by_data(context_, this);
    g_object_unref(context_);
    g_object_unref(bus_);
}

bool Ibus::start_glfw() {
    // GLFW must not offer the keys to the input method as well.
    const std::string named = std::getenv("XMODIFIERS");
    setenv("XMODIFIERS", "@im=none", 1);
    const bool has_started = glfwInit() != 0;
    setenv("XMODIFIERS", named.c_str(), 1);
    return has_started;
}

bool Ibus::take(const Stroke& stroke) {
    if (!is_active_) {
        return false;
    }
    // Linux gives Escape the number 1, and X11 adds 8 to every number.
    const auto code = static_cast<guint>(stroke.scancode - glfwGetKeyScancode(GLFW_KEY_ESCAPE) + 1);
    // The keys that type nothing are the same in every layout.
    static IBusKeymap* const keymap = ibus_keymap_get("us");
    guint symbol = stroke.character != 0 ? ibus_unicode_to_keyval(stroke.character) : 0;
    if (symbol == 0 && keymap != nullptr) {
        symbol = ibus_keymap_lookup_keysym(keymap, static_cast<guint16>(code), 0);
    }
    const guint state = (stroke.is_release ? IBUS_RELEASE_MASK : 0) |
                        (stroke.shift ? IBUS_SHIFT_MASK : 0) |
                        (stroke.control ? IBUS_CONTROL_MASK : 0);
    const bool is_used = ibus_input_context_process_key_event(context_, symbol, code, state) != 0;
    poll();
    return is_used;
}

void Ibus::set_caret(std::optional<render::Rect> place) {
    if (place) {
        if (!std::exchange(is_active_, true)) {
            ibus_input_context_focus_in(context_);
        }
        int left = 0;
        int top = 0;
        glfwGetWindowPos(window_, &left, &top);
        ibus_input_context_set_cursor_location(context_, left + static_cast<int>(place->x),
                                               top + static_cast<int>(place->y), 0,
                                               static_cast<int>(place->height));
    } else if (std::exchange(is_active_, false)) {
        finish();
        ibus_input_context_focus_out(context_);
    }
}

void Ibus::finish() {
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

void Ibus::poll() {
    while (g_main_context_iteration(nullptr, 0) != 0) {
    }
}

} // namespace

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
    return context == nullptr ? nullptr
                              : std::make_unique<Ibus>(bus.release(), context, composition, inputs);
}

} // namespace ebbing::desktop
