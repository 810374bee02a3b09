#pragma once

#include "desktop/platform/input.hpp"
#include "render/drawing.hpp"

#include <deque>
#include <memory>
#include <optional>

struct GLFWwindow;

namespace ebbing::desktop {

/// Types through the system's input method. GLFW can only take its finished text, so this is what
/// lets a field show the text that is being composed.
class InputMethod {
public:
    /// Returns null if the system has none.
    [[nodiscard]] static std::unique_ptr<InputMethod> connect(Composition& composition,
                                                              std::deque<Input>& inputs);
    InputMethod() = default;
    InputMethod(const InputMethod&) = delete;
    InputMethod& operator=(const InputMethod&) = delete;
    virtual ~InputMethod() = default;

    /// Starts GLFW so that it leaves the input method to this, and says whether that worked.
    [[nodiscard]] virtual bool start_glfw() = 0;
    virtual void attach(GLFWwindow* window) = 0;

    struct Stroke {
        int scancode = 0;
        /// What it types, if anything.
        char32_t character = 0;
        bool is_release = false;
        bool shift = false;
        bool control = false;
    };
    /// Says whether the input method has used the key.
    virtual bool take(const Stroke& stroke) = 0;
    /// The place is in the window. Without one, the input method rests.
    virtual void set_caret(std::optional<render::Rect> place) = 0;
    /// Types what has been composed so far, as a click does.
    virtual void finish() = 0;
    /// Takes in what the input method has done by itself, such as after a click on a candidate.
    virtual void poll() = 0;
};

} // namespace ebbing::desktop
