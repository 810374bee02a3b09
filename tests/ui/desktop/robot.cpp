#include "ui/desktop/robot.hpp"

#include "base/text.hpp"

#include <imgui.h>

#include <algorithm>
#include <thread>

namespace ebbing::test {
namespace {

using desktop::Drawn;
using desktop::KeyName;
using render::Rect;

Rect common_part(Rect a, Rect b) {
    const float x = std::max(a.x, b.x);
    const float y = std::max(a.y, b.y);
    return {x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
}

/// Rounding, and the leading around a text, may make neighbours touch.
bool is_real(Rect part) {
    return part.width > 3 && part.height > 3;
}

Rect part_in_view(const Drawn& item) {
    return common_part(item.place, item.clip);
}

desktop::Key key_written(std::string_view written) {
    static const std::map<std::string_view, KeyName> names{{"Enter", KeyName::enter},
                                                           {"Esc", KeyName::escape},
                                                           {"Tab", KeyName::tab},
                                                           {"Del", KeyName::remove},
                                                           {"Backspace", KeyName::backspace},
                                                           {"←", KeyName::left},
                                                           {"→", KeyName::right},
                                                           {"↑", KeyName::up},
                                                           {"↓", KeyName::down},
                                                           {"End", KeyName::end},
                                                           {"Home", KeyName::home},
                                                           {"F1", KeyName::f1},
                                                           {"F2", KeyName::f2}};
    desktop::Key key;
    key.control = text::consume(written, "Ctrl+");
    key.shift = text::consume(written, "Shift+");
    if (names.contains(written)) {
        key.name = names.at(written);
    } else {
        key.symbol = written == "Space" ? ' ' : text::folded(written).front();
        key.text = key.control ? "" : std::string(1, key.symbol);
    }
    return key;
}

} // namespace

HiddenWindow::HiddenWindow(int width, int height, float scale)
    : area{0, 0, static_cast<float>(width) / scale, static_cast<float>(height) / scale},
      scale_(scale) {
    ImGui::CreateContext();
    ImGuiIO& input = ImGui::GetIO();
    input.IniFilename = nullptr;
    input.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
#if IMGUI_VERSION_NUM < 19200
    input.Fonts->Build();
#else
    input.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
}

HiddenWindow::~HiddenWindow() {
    ImGui::DestroyContext();
}

bool HiddenWindow::wait(std::chrono::duration<double> longest) {
    if (longest.count() > 0 && !is_stirred_) {
        std::this_thread::sleep_for(Milliseconds{1});
    }
    return std::exchange(is_stirred_, false);
}

void HiddenWindow::prepare_frame() {
    time += Milliseconds{1};
    ImGui::GetIO().DeltaTime =
        std::chrono::duration<float>(time - std::exchange(last_frame_, time)).count();
}

void HiddenWindow::set_mouse(render::Point place, bool is_down, int button) {
    ImGuiIO& input = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    input.MousePos = {place.x * scale_, place.y * scale_};
    input.MouseDown[button] = is_down;
#else
    input.AddMousePosEvent(place.x * scale_, place.y * scale_);
    input.AddMouseButtonEvent(button, is_down);
#endif
    is_stirred_ = true;
}

Robot::Robot(Learner& learner, int width, int height, float scale)
    : window(width, height, scale), equipment_(learner.app()), application_(window, equipment_) {
    settle();
}

bool Robot::run_until(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{60};
    do {
        application_.step();
        if (application_.is_settled() && holds()) {
            return true;
        }
    } while (std::chrono::steady_clock::now() < deadline);
    return false;
}

void Robot::settle() {
    REQUIRE(run_until([] { return true; }));
}

void Robot::press(std::string_view keys) {
    for (const std::string_view written : text::words(keys)) {
        window.inputs.emplace_back(key_written(written));
    }
    settle();
}

void Robot::type(std::string_view words) {
    for (const char letter : words) {
        window.inputs.emplace_back(desktop::Key{.text = std::string(1, letter)});
    }
    settle();
}

bool Robot::has_control(std::string_view name) const {
    return std::ranges::any_of(application_.drawn(), [name](const Drawn& item) {
        return item.is_control && item.name == name && is_real(part_in_view(item));
    });
}

render::Point Robot::point_in(std::string_view name, render::Point share) {
    INFO("the control “" << name << "”");
    REQUIRE(run_until([&] { return has_control(name); }));
    // The last of several is the one in the footer, or on top.
    Rect part;
    for (const Drawn& item : application_.drawn()) {
        if (item.is_control && item.name == name && is_real(part_in_view(item))) {
            part = part_in_view(item);
        }
    }
    return {part.x + part.width * share.x, part.y + part.height * share.y};
}

void Robot::click_at(render::Point place, int button) {
    for (const bool is_down : {false, true, false}) {
        window.set_mouse(place, is_down, button);
        settle();
    }
}

void Robot::click(std::string_view name) {
    window.time += std::chrono::seconds{1};
    click_at(point_in(name));
}

void Robot::double_click(std::string_view name) {
    const render::Point place = point_in(name);
    window.time += std::chrono::seconds{1};
    click_at(place);
    click_at(place);
}

void Robot::right_click(std::string_view name) {
    window.time += std::chrono::seconds{1};
    click_at(point_in(name), 1);
}

void Robot::drag_between(render::Point from, render::Point to) {
    window.time += std::chrono::seconds{1};
    for (const auto& [place, is_down] :
         {std::pair{from, false}, {from, true}, {to, true}, {to, false}}) {
        window.set_mouse(place, is_down);
        settle();
    }
}

void Robot::drag(std::string_view from, std::string_view to) {
    drag_between(point_in(from), point_in(to));
}

void Robot::drag_in(std::string_view name, render::Point from, render::Point to) {
    drag_between(point_in(name, from), point_in(name, to));
}

void Robot::command(std::string_view words) {
    press("Ctrl+Shift+P");
    type(words);
    press("Enter");
}

bool Robot::sees(std::string_view words) {
    const auto has_words = [words](const Drawn& item) {
        return text::contains(item.name, words) && is_real(part_in_view(item));
    };
    return run_until([&] { return std::ranges::any_of(application_.drawn(), has_words); });
}

void Robot::expect(const std::string& title) {
    run_until([&] { return window.title == title + " - Ebbing"; });
    REQUIRE(window.title == title + " - Ebbing");
}

std::vector<std::string> Robot::layout_faults() const {
    std::vector<std::string> faults;
    const std::vector<Drawn>& all = application_.drawn();
    for (auto item = all.begin(); item != all.end(); ++item) {
        const bool scrolls = item->clip.height < window.area.height - 1;
        if (item->place.right() > window.area.right() + 1 ||
            (!scrolls && item->place.bottom() > window.area.bottom() + 1)) {
            faults.push_back(item->name + " is outside the window");
        }
        for (auto other = all.begin(); other != item; ++other) {
            const bool are_texts =
                !item->is_control && !other->is_control && !item->floats && !other->floats;
            if (are_texts && is_real(common_part(part_in_view(*item), part_in_view(*other)))) {
                faults.push_back(item->name + " overlaps " + other->name);
            }
            if (other->is_control && item->is_cut && item->name == other->name) {
                faults.push_back("the label of " + item->name + " is cut");
            }
        }
    }
    return faults;
}

} // namespace ebbing::test
