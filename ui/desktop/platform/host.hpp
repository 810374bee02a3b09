#pragma once

#include "content/colour.hpp"
#include "desktop/platform/input.hpp"
#include "render/drawing.hpp"

#include <chrono>
#include <deque>
#include <optional>

namespace ebbing::desktop {

/// What the application needs of a window. The tests have one that needs no display.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Shows the window, at a size that `size` once gave if that fits.
    virtual void show(const std::string& size) = 0;
    virtual void hide() = 0;
    [[nodiscard]] virtual std::string size() const = 0;
    virtual void set_title(const std::string& title) = 0;
    virtual void close() = 0;
    [[nodiscard]] virtual bool is_closing() const = 0;

    /// Sleeps until something happens, or for this long. Says whether the window needs drawing.
    virtual bool wait(std::chrono::duration<double> longest) = 0;

    /// Returns the time by which double clicks are told from two clicks.
    [[nodiscard]] virtual std::chrono::steady_clock::time_point now() const {
        return std::chrono::steady_clock::now();
    }

    /// Returns the pixels to a point: the display's own, times as much of `zoom` as leaves room for
    /// the smallest layout.
    [[nodiscard]] virtual float scale(float zoom) const = 0;
    [[nodiscard]] virtual bool prefers_dark() = 0;
    [[nodiscard]] virtual bool can_paint() const = 0;
    /// Hands Dear ImGui the window's size and the state of the mouse, before each frame.
    virtual void prepare_frame() = 0;
    /// Shows what Dear ImGui has rendered.
    virtual void present(Colour background) = 0;

    [[nodiscard]] virtual std::string clipboard() const = 0;
    virtual void set_clipboard(const std::string& text) = 0;
    /// Returns the bytes of a picture, or an empty string if the clipboard holds none.
    [[nodiscard]] virtual std::string clipboard_picture() const = 0;

    /// Tells the input method where the caret is, in Dear ImGui's units. While it is unset, no text
    /// is being typed, and keys go past the input method.
    virtual void set_caret(std::optional<render::Rect> place) = 0;
    Composition composition;

    /// Keys and dropped files wait here in the order given, so a slow frame loses none.
    std::deque<Input> inputs;
};

/// Ends the window's `wait`. Any thread may call it.
void wake_window();

} // namespace ebbing::desktop
