#include "desktop/platform/input_method.hpp"

#include "base/text.hpp"
#include "platform/windows/win32.hpp"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <commctrl.h>
#include <imm.h>

#include <utility>

namespace ebbing::desktop {
namespace {

/// Borrows a window's input context.
class ImeContext {
public:
    explicit ImeContext(HWND window) : window_(window), handle_(ImmGetContext(window)) {}
    ImeContext(const ImeContext&) = delete;
    ImeContext& operator=(const ImeContext&) = delete;
    ~ImeContext() { ImmReleaseContext(window_, handle_); }

    [[nodiscard]] HIMC handle() const { return handle_; }

    [[nodiscard]] std::wstring words(DWORD which) const {
        const LONG bytes = std::max(0L, ImmGetCompositionStringW(handle_, which, nullptr, 0));
        std::wstring result(bytes / sizeof(wchar_t), L'\0');
        ImmGetCompositionStringW(handle_, which, result.data(), bytes);
        return result;
    }

private:
    HWND window_;
    HIMC handle_;
};

/// Windows gives keys to the input method before the window sees them. So this only listens to the
/// messages that report the result.
class Ime final : public InputMethod {
public:
    Ime(Composition& composition, std::deque<Input>& inputs)
        : composition_(composition), inputs_(inputs) {}

    bool start_glfw() override { return glfwInit() != 0; }

    void attach(GLFWwindow* window) override {
        window_ = glfwGetWin32Window(window);
        SetWindowSubclass(window_, receive, 0, reinterpret_cast<DWORD_PTR>(this));
        ImmAssociateContextEx(window_, nullptr, 0);
    }

    bool take(const Stroke& /*stroke*/) override { return false; }

    void set_caret(std::optional<render::Rect> place) override {
        if (std::exchange(is_active_, place.has_value()) != place.has_value()) {
            finish();
            ImmAssociateContextEx(window_, nullptr, place ? IACE_DEFAULT : 0);
        }
        if (place) {
            const auto left = static_cast<LONG>(place->x);
            const auto top = static_cast<LONG>(place->y);
            const auto bottom = static_cast<LONG>(place->y + place->height);
            CANDIDATEFORM candidates{0, CFS_EXCLUDE, {left, top}, {left, top, left + 1, bottom}};
            ImmSetCandidateWindow(ImeContext(window_).handle(), &candidates);
        }
    }

    void finish() override {
        if (!composition_.text.empty()) {
            ImmNotifyIME(ImeContext(window_).handle(), NI_COMPOSITIONSTR, CPS_COMPLETE, 0);
        }
    }

    void poll() override {}

private:
    static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM first, LPARAM second,
                                    UINT_PTR /*id*/, DWORD_PTR self) {
        Ime& ime = *reinterpret_cast<Ime*>(self);
        switch (message) {
        case WM_IME_SETCONTEXT:
            // The field shows the composition, so the input method must not.
            second &= ~LPARAM{ISC_SHOWUICOMPOSITIONWINDOW};
            break;
        case WM_IME_STARTCOMPOSITION:
            return 0;
        case WM_IME_COMPOSITION:
            ime.read_composition((second & GCS_RESULTSTR) != 0, (second & GCS_COMPSTR) != 0);
            return 0;
        case WM_IME_ENDCOMPOSITION:
            ime.composition_ = {};
            break;
        default:
            break;
        }
        return DefSubclassProc(window, message, first, second);
    }

    void read_composition(bool has_result, bool goes_on) {
        const ImeContext context(window_);
        if (has_result) {
            inputs_.emplace_back(Key{.text = win32::narrow(context.words(GCS_RESULTSTR))});
        }
        const std::wstring words = has_result && !goes_on ? L"" : context.words(GCS_COMPSTR);
        const LONG caret = ImmGetCompositionStringW(context.handle(), GCS_CURSORPOS, nullptr, 0);
        composition_ = {text::printable(win32::narrow(words)),
                        text::printable(win32::narrow(words.substr(0, caret))).size()};
    }

    Composition& composition_;
    std::deque<Input>& inputs_;
    HWND window_ = nullptr;
    bool is_active_ = false;
};

} // namespace

std::unique_ptr<InputMethod> InputMethod::connect(Composition& composition,
                                                  std::deque<Input>& inputs) {
    return std::make_unique<Ime>(composition, inputs);
}

} // namespace ebbing::desktop
