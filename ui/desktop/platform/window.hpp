#pragma once

#include "desktop/platform/host.hpp"
#include "desktop/platform/input_method.hpp"
#include "desktop/platform/job.hpp"
#include "desktop/platform/key_filter.hpp"

#include <functional>
#include <memory>

struct GLFWwindow;

namespace ebbing::desktop {

/// The one GLFW window, with Dear ImGui set up in it.
class Window final : public Host {
public:
    /// It is hidden until `show`. Throws Error if there is no display, or no OpenGL on it.
    /// `before_opengl` may start other threads, which then work during the slow part.
    explicit Window(const std::function<void()>& before_opengl);
    ~Window() override;

    void show(const std::string& size) override;
    void hide() override;
    [[nodiscard]] std::string size() const override;
    void set_title(const std::string& title) override;
    void close() override;
    [[nodiscard]] bool is_closing() const override;
    bool wait(std::chrono::duration<double> longest) override;
    [[nodiscard]] float scale(float zoom) const override;
    [[nodiscard]] bool prefers_dark() override;
    [[nodiscard]] bool can_paint() const override { return true; }
    void prepare_frame() override;
    void present(Colour background) override;
    [[nodiscard]] std::string clipboard() const override;
    void set_clipboard(const std::string& text) override;
    [[nodiscard]] std::string clipboard_picture() const override;
    void set_caret(std::optional<render::Rect> place) override;

private:
    /// Returns the Window that a callback is for, and notes that something has happened to it.
    static Window& stir(GLFWwindow* handle);
    void listen();
    void add_key(int key, int scancode, int action, int modifiers);
    void add_character(char32_t character);

    GLFWwindow* handle_ = nullptr;
    KeyFilter keys_;
    std::unique_ptr<InputMethod> input_method_;
    /// A key that types is offered to the input method once its character is known.
    InputMethod::Stroke last_stroke_;
    std::string title_;
    bool is_stirred_ = true;
    std::unique_ptr<Job<bool>> asking_theme_;
    bool prefers_dark_ = false;
};

} // namespace ebbing::desktop
