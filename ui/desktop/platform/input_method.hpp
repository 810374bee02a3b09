#pragma once

#include "desktop/platform/input.hpp"
#include "render/drawing.hpp"

#include <deque>
#include <memory>
#include <optional>

// NOLINTBEGIN(bugprone-reserved-identifier): these are the library's own names.
using IBusBus = struct _IBusBus;
using IBusInputContext = struct _IBusInputContext;
// NOLINTEND(bugprone-reserved-identifier)

namespace ebbing::desktop {

/// Types through IBus, or through Fcitx, which serves the same protocol. GLFW can only take their
/// finished text, so this is what lets a field show the text that is being composed.
class InputMethod {
public:
    /// Returns null unless the desktop names one of the two, and it is running.
    [[nodiscard]] static std::unique_ptr<InputMethod> connect(Composition& composition,
                                                              std::deque<Input>& inputs);
    InputMethod(IBusBus* bus, IBusInputContext* context, Composition& composition,
                std::deque<Input>& inputs);
    InputMethod(const InputMethod&) = delete;
    InputMethod& operator=(const InputMethod&) = delete;
    ~InputMethod();

    struct Stroke {
        /// The key's number as Linux counts them.
        unsigned code = 0;
        /// What it types, if anything.
        char32_t character = 0;
        bool is_release = false;
        bool shift = false;
        bool control = false;
    };
    /// Says whether the input method has used the key.
    bool take(const Stroke& stroke);
    /// The place is on the screen. Without one, the input method rests.
    void set_caret(std::optional<render::Rect> place);
    /// Types what has been composed so far, as a click does.
    void finish();
    /// Takes in what the input method has done by itself, such as after a click on a candidate.
    static void poll();

private:
    IBusBus* bus_;
    IBusInputContext* context_;
    Composition& composition_;
    std::deque<Input>& inputs_;
    bool is_active_ = false;
};

} // namespace ebbing::desktop
