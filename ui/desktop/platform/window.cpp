#include "desktop/platform/window.hpp"

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "desktop/platform/imgui_compat.hpp"
#include "desktop/platform/portal.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl2.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace ebbing::desktop {
namespace {

/// These sizes are in points.
constexpr float usual_width = 1280;
constexpr float usual_height = 800;
constexpr float least_width = 800;
constexpr float least_height = 520;
/// A saved size or a monitor that reports less than this, in pixels, is not believed.
constexpr int least_side = 480;
constexpr float least_scale = 0.5F;
constexpr float most_scale = 4;

[[noreturn]] void fail(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = fmt::format("{} ({}). `ebbing review` studies in the terminal",
                                            what, cause != nullptr ? cause : "no cause given");
    glfwTerminate();
    throw Error(message);
}

KeyName name_of_key(int key) {
    static constexpr auto names =
        std::to_array<std::pair<int, KeyName>>({{GLFW_KEY_ENTER, KeyName::enter},
                                                {GLFW_KEY_KP_ENTER, KeyName::enter},
                                                {GLFW_KEY_ESCAPE, KeyName::escape},
                                                {GLFW_KEY_TAB, KeyName::tab},
                                                {GLFW_KEY_BACKSPACE, KeyName::backspace},
                                                {GLFW_KEY_DELETE, KeyName::remove},
                                                {GLFW_KEY_LEFT, KeyName::left},
                                                {GLFW_KEY_RIGHT, KeyName::right},
                                                {GLFW_KEY_UP, KeyName::up},
                                                {GLFW_KEY_DOWN, KeyName::down},
                                                {GLFW_KEY_PAGE_UP, KeyName::page_up},
                                                {GLFW_KEY_PAGE_DOWN, KeyName::page_down},
                                                {GLFW_KEY_HOME, KeyName::home},
                                                {GLFW_KEY_END, KeyName::end}});
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return static_cast<KeyName>(static_cast<int>(KeyName::f1) + key - GLFW_KEY_F1);
    }
    const auto found = std::ranges::find(names, key, &std::pair<int, KeyName>::first);
    return found == names.end() ? KeyName::other : found->second;
}

/// By the layout where it has Latin letters, and otherwise by the key's place.
char symbol_of(int key, int scancode) {
    if (key == GLFW_KEY_SPACE || (key >= GLFW_KEY_0 && key <= GLFW_KEY_9)) {
        return static_cast<char>(key);
    }
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
        return static_cast<char>('0' + key - GLFW_KEY_KP_0);
    }
    if (key == GLFW_KEY_KP_ADD || key == GLFW_KEY_KP_SUBTRACT) {
        return key == GLFW_KEY_KP_ADD ? '+' : '-';
    }
    const char* name = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
    if (name != nullptr && name[0] != '\0' && name[1] == '\0') {
        // The plus sign shares its key with the equals sign.
        const char symbol = name[0] == '=' ? '+' : name[0];
        return text::is_lower(symbol) || symbol == '+' || symbol == '-' ? symbol : '\0';
    }
    return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? static_cast<char>('a' + key - GLFW_KEY_A)
                                                  : '\0';
}

float chosen_scale(float automatic) {
    const char* named = std::getenv("EBBING_SCALE");
    const float chosen = named != nullptr ? std::strtof(named, nullptr) : 0;
    return std::clamp(chosen > 0 ? chosen : automatic, least_scale, most_scale);
}

} // namespace

Window::Window(const std::function<void()>& before_opengl)
    : input_method_(InputMethod::connect(composition, inputs)) {
    const bool has_started = input_method_ ? input_method_->start_glfw() : glfwInit() != 0;
    if (!has_started) {
        fail("no window can be opened on this display");
    }
    before_opengl();
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    float scale = 1;
    int room_x = static_cast<int>(usual_width);
    int room_y = static_cast<int>(usual_height);
    if (monitor != nullptr) {
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_x, &room_y);
    }
    const auto sized = [scale = chosen_scale(scale)](float points, int room) {
        return std::min(static_cast<int>(points * scale), std::max(room, least_side));
    };
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Ebbing");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "ebbing");
    handle_ = glfwCreateWindow(sized(usual_width, room_x), sized(usual_height, room_y), "Ebbing",
                               nullptr, nullptr);
    if (handle_ == nullptr) {
        fail("the window needs OpenGL, which this display does not offer");
    }
    glfwSetWindowSizeLimits(handle_, sized(least_width, room_x), sized(least_height, room_y),
                            GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    listen();
    if (input_method_) {
        input_method_->attach(handle_);
    }

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    // Pango draws all text, so Dear ImGui's own font needs next to no glyphs.
    static constexpr std::array<ImWchar, 3> only_space{' ', ' ', 0};
    ImFontConfig font;
    font.GlyphRanges = only_space.data();
    ImGui::GetIO().Fonts->AddFontDefault(&font);
    // The backend passes each event on to the callbacks that `listen` set.
    ImGui_ImplGlfw_InitForOpenGL(handle_, true);
    ImGui_ImplOpenGL2_Init();
    asking_theme_ =
        std::make_unique<Job<bool>>([](Progress& /*progress*/) { return desktop_prefers_dark(); });
}

Window::~Window() {
    asking_theme_.reset();
    ImGui_ImplOpenGL2_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

void Window::show(const std::string& size) {
    const auto parts = text::split(size, "x");
    const GLFWvidmode* screen =
        glfwGetPrimaryMonitor() != nullptr ? glfwGetVideoMode(glfwGetPrimaryMonitor()) : nullptr;
    if (parts.size() == 2 && screen != nullptr && text::to_int(parts[0]) >= least_side &&
        text::to_int(parts[1]) >= least_side) {
        glfwSetWindowSize(handle_, std::min(*text::to_int(parts[0]), screen->width),
                          std::min(*text::to_int(parts[1]), screen->height));
    }
    glfwShowWindow(handle_);
}

void Window::hide() {
    glfwHideWindow(handle_);
}

std::string Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(handle_, &width, &height);
    return fmt::format("{}x{}", width, height);
}

Window& Window::stir(GLFWwindow* handle) {
    Window& window = *static_cast<Window*>(glfwGetWindowUserPointer(handle));
    window.is_stirred_ = true;
    return window;
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_,
                       [](GLFWwindow* handle, int key, int scancode, int action, int modifiers) {
                           stir(handle).add_key(key, scancode, action, modifiers);
                       });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) {
        stir(handle).add_character(character);
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        Paths dropped(count);
        std::transform(paths, paths + count, dropped.begin(), to_path);
        stir(handle).inputs.emplace_back(std::move(dropped));
    });
    const auto notice = [](GLFWwindow* handle, auto... /*details*/) { stir(handle); };
    glfwSetCursorPosCallback(handle_, notice);
    glfwSetCursorEnterCallback(handle_, notice);
    const auto interrupt = [](GLFWwindow* handle, auto... /*details*/) {
        Window& window = stir(handle);
        window.keys_.reset();
        if (window.input_method_) {
            window.input_method_->finish();
        }
    };
    glfwSetMouseButtonCallback(handle_, interrupt);
    glfwSetScrollCallback(handle_, notice);
    glfwSetFramebufferSizeCallback(handle_, notice);
    glfwSetWindowRefreshCallback(handle_, notice);
    glfwSetWindowFocusCallback(handle_, interrupt);
    glfwSetWindowContentScaleCallback(handle_, notice);
}

void Window::add_character(char32_t character) {
    Key key = keys_.type(text::encode(std::u32string(1, character)));
    last_stroke_.character = character;
    if (!input_method_ || !input_method_->take(last_stroke_)) {
        inputs.emplace_back(std::move(key));
    }
}

void Window::add_key(int key, int scancode, int action, int modifiers) {
    if (input_method_) {
        last_stroke_ = {.scancode = scancode,
                        .is_release = action == GLFW_RELEASE,
                        .shift = (modifiers & GLFW_MOD_SHIFT) != 0,
                        .control = (modifiers & GLFW_MOD_CONTROL) != 0};
        const bool is_printable = (key >= GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2) ||
                                  (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_ADD);
        const bool will_type = is_printable && !last_stroke_.is_release && !last_stroke_.control;
        if (!will_type && input_method_->take(last_stroke_)) {
            return;
        }
    }
    if (action == GLFW_RELEASE || (modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) {
        return;
    }
    const Key pressed{.name = name_of_key(key),
                      .symbol = symbol_of(key, scancode),
                      .control = (modifiers & GLFW_MOD_CONTROL) != 0,
                      .repeat = action == GLFW_REPEAT,
                      .shift = (modifiers & GLFW_MOD_SHIFT) != 0};
    const bool is_on_number_pad = key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_EQUAL;
    if (std::optional<Key> complete = keys_.press(pressed, is_on_number_pad)) {
        inputs.emplace_back(std::move(*complete));
    }
}

bool Window::wait(std::chrono::duration<double> longest) {
    // GLFW cannot wait for the input method too, which types by itself when a candidate is clicked.
    const std::string composed = composition.text;
    const std::size_t waiting = inputs.size();

    if (!composed.empty()) {
        longest = std::min<std::chrono::duration<double>>(longest, std::chrono::milliseconds{40});
    }
    if (longest.count() > 0 && !is_stirred_) {
        glfwWaitEventsTimeout(longest.count());
    } else {
        glfwPollEvents();
    }
    if (input_method_) {
        input_method_->poll();
        is_stirred_ = is_stirred_ || composition.text != composed || inputs.size() != waiting;
    }
    const bool has_theme = collect(asking_theme_, prefers_dark_);
    return std::exchange(is_stirred_, false) || has_theme;
}

bool Window::prefers_dark() {
    return prefers_dark_;
}

void wake_window() {
    glfwPostEmptyEvent();
}

bool Window::is_closing() const {
    return glfwWindowShouldClose(handle_) != 0;
}

void Window::close() {
    glfwSetWindowShouldClose(handle_, 1);
}

void Window::prepare_frame() {
    ImGui_ImplOpenGL2_NewFrame();
    ImGui_ImplGlfw_NewFrame();
}

void Window::present(Colour background) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle_, &width, &height);
    glViewport(0, 0, width, height);
    const auto part = [&](unsigned index) {
        return static_cast<float>(channel(background, index)) / 255;
    };
    glClearColor(part(0), part(1), part(2), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(handle_);
    is_stirred_ = is_stirred_ || has_queued_input();
}

float Window::scale(float zoom) const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(handle_, &width, &height);
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    const float most = std::min(static_cast<float>(width) / least_width,
                                static_cast<float>(height) / least_height);
    return std::max(least_scale, std::min(chosen_scale(scale) * zoom, most));
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

std::string Window::clipboard() const {
    const char* content = glfwGetClipboardString(handle_);
    return content != nullptr ? content : "";
}

std::string Window::clipboard_picture() const {
    return picture_on_clipboard();
}

void Window::set_caret(std::optional<render::Rect> place) {
    if (input_method_) {
        const bool has_focus = glfwGetWindowAttrib(handle_, GLFW_FOCUSED) != 0;
        input_method_->set_caret(has_focus ? place : std::nullopt);
    }
}

} // namespace ebbing::desktop
