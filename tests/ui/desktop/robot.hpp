#pragma once

#include "desktop/app/application.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {

/// A window that needs no display. Dear ImGui lays everything out in it, and nothing is painted.
class HiddenWindow final : public desktop::Host {
public:
    HiddenWindow(int width, int height, float scale);
    ~HiddenWindow() override;

    void show(const std::string& /*size*/) override {}
    void hide() override {}
    [[nodiscard]] std::string size() const override { return ""; }
    void set_title(const std::string& words) override { title = words; }
    void close() override { is_closed_ = true; }
    [[nodiscard]] bool is_closing() const override { return is_closed_; }
    bool wait(std::chrono::duration<double> longest) override;
    [[nodiscard]] std::chrono::steady_clock::time_point now() const override { return time; }
    [[nodiscard]] float scale(float /*zoom*/) const override { return scale_; }
    [[nodiscard]] bool prefers_dark() override { return false; }
    [[nodiscard]] bool can_paint() const override { return false; }
    void prepare_frame() override;
    void present(Colour /*background*/) override {}
    [[nodiscard]] std::string clipboard() const override { return copied; }
    void set_clipboard(const std::string& text) override { copied = text; }
    [[nodiscard]] std::string clipboard_picture() const override { return copied_picture; }
    void set_caret(std::optional<render::Rect> place) override { caret = place; }

    /// The place is in points.
    void set_mouse(render::Point place, bool is_down, int button = 0);
    void stir() { is_stirred_ = true; }

    /// The whole window, in points.
    render::Rect area;
    std::string title;
    std::string copied;
    std::string copied_picture;
    std::optional<render::Rect> caret;
    std::chrono::steady_clock::time_point time;

private:
    float scale_;
    std::chrono::steady_clock::time_point last_frame_;
    bool is_closed_ = false;
    bool is_stirred_ = true;
};

/// Uses the application as a person would: it finds controls by name, and reads what is drawn.
class Robot {
public:
    explicit Robot(Learner& learner, int width = 1280, int height = 800, float scale = 1);

    /// Presses keys that are written as on the buttons, with spaces between them.
    void press(std::string_view keys);
    void type(std::string_view words);
    void click(std::string_view name);
    void double_click(std::string_view name);
    void right_click(std::string_view name);
    void drag(std::string_view from, std::string_view to);
    /// Drags between two points of a control, each given as fractions of its sides.
    void drag_in(std::string_view name, render::Point from, render::Point to);
    /// Runs a command from the palette.
    void command(std::string_view words);

    /// Waits until a text in view has these words in it, and says whether one did.
    [[nodiscard]] bool sees(std::string_view words);
    [[nodiscard]] bool has_control(std::string_view name) const;
    /// Waits for the window's title.
    void expect(const std::string& title);
    /// Names all that overlaps something else, or that lies outside the window.
    [[nodiscard]] std::vector<std::string> layout_faults() const;

    HiddenWindow window;

private:
    bool run_until(const std::function<bool()>& holds);
    void settle();
    [[nodiscard]] render::Point point_in(std::string_view name, render::Point share = {0.5F, 0.5F});
    void click_at(render::Point place, int button = 0);
    void drag_between(render::Point from, render::Point to);

    desktop::Equipment equipment_;
    desktop::Application application_;
};

} // namespace ebbing::test
