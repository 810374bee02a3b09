#include "desktop/toolkit/surface.hpp"

#include "base/error.hpp"
#include "desktop/platform/imgui_compat.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ebbing::desktop {
namespace {

constexpr std::chrono::milliseconds double_click_time{400};
constexpr float double_click_distance = 6;
/// The cache is cleared of unused texts when it has more than about three screens' worth.
constexpr std::size_t most_texts = 900;

Surface* surface_in_frame = nullptr;

} // namespace

Surface& Surface::current() {
    return *surface_in_frame;
}

const render::Palette& palette() {
    return Surface::current().setter.palette;
}

void Surface::begin_frame(const render::Palette& palette, float scale) {
    surface_in_frame = this;
    if (palette.background != setter.palette.background || scale != scale_) {
        texts_.clear();
        ++theme_edition_;
    }
    setter.palette = palette;
    scale_ = scale;
    ++frame_;
    textures_.clear();
    uses_of_id_.clear();
    bindings.clear();
    drawn.clear();
    fields.clear();
    field_handler = nullptr;
    caret.reset();
    if (menu) {
        menu->entries.clear();
    }
    wants_frame = false;

    host.prepare_frame();
    const ImGuiIO& input = ImGui::GetIO();
    pixels_per_unit_ = std::max(1.0F, input.DisplayFramebufferScale.x);
    apply_theme(palette, scale_ / pixels_per_unit_);
    ImGui::NewFrame();
    bounds = {{.right = points(input.DisplaySize.x), .bottom = points(input.DisplaySize.y)}};
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        const float distance =
            std::hypot(input.MousePos.x - last_click_.x, input.MousePos.y - last_click_.y);
        is_second_click_ = distance <= units(double_click_distance) &&
                           host.now() - last_click_ended_ < double_click_time;
    }
}

void Surface::frame(const render::Palette& palette, float scale, bool painted, const Action& draw) {
    is_painted_ = painted;
    begin_frame(palette, scale);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("Ebbing", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    // The frame must be ended even if reading the collection fails while it is drawn.
    std::exception_ptr failure;
    try {
        draw();
    } catch (const Error&) {
        failure = std::current_exception();
    }
    ImGui::End();
    ImGui::Render();
    if (is_painted_) {
        host.present(palette.background);
        host.set_caret(
            caret ? std::optional(Rect{units(caret->x), units(caret->y), 0, units(caret->height)})
                  : std::nullopt);
    }
    if (texts_.size() > most_texts) {
        std::erase_if(texts_,
                      [this](const auto& entry) { return entry.second.last_frame != frame_; });
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void Surface::post(Action action) {
    if (!click_) {
        click_ = std::move(action);
    }
}

void Surface::post_click(Action action) {
    was_key_last = false;
    clicked_at_ = Point{ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y};
    post(std::move(action));
}

Action Surface::take_click() {
    return std::exchange(click_, nullptr);
}

void Surface::end_click() {
    if (clicked_at_) {
        last_click_ = *std::exchange(clicked_at_, std::nullopt);
        last_click_ended_ = host.now();
    }
}

bool Surface::press(const Key& key) {
    was_key_last = true;
    if (field_handler && field_handler(key)) {
        return true;
    }
    const auto takes_key = [&key](const Binding& binding) {
        return binding.handler && binding.handler(key);
    };
    const auto is_users_choice = [](const Binding& binding) {
        return binding.action && binding.keys != binding.usual_keys;
    };
    std::ranges::stable_partition(bindings, is_users_choice);
    std::ranges::stable_partition(bindings, &Binding::is_answer);
    return std::ranges::any_of(bindings, takes_key) || move_focus(key);
}

bool Surface::move_focus(const Key& key) {
    if (fields.empty() || !key.is("Tab or Shift+Tab")) {
        return false;
    }
    if (key.shift) {
        std::ranges::reverse(fields);
    }
    const auto present = std::ranges::find(fields, focused_field);
    const bool starts_over = present == fields.end() || present + 1 == fields.end();
    focused_field = starts_over ? fields.front() : *(present + 1);
    is_focus_from_tab = true;
    return true;
}

float Surface::units(float points) const {
    return std::round(points * scale_) / pixels_per_unit_;
}

Sprite& Surface::shaped(std::string_view words, const Style& style, Fit fit, float width) {
    const render::TextStyle resolved = text_style(style, setter.palette);
    width = std::max(1.0F, std::floor(width));
    TextKey key{words, resolved, fit, width};
    auto found = texts_.find(key);
    if (found == texts_.end()) {
        render::Drawing drawing;
        if (fit == Fit::wrapped) {
            drawing = setter.paragraph(words, resolved, width);
        } else {
            drawing = fit == Fit::cut ? setter.line(words, resolved, width)
                                      : setter.line(words, resolved);
        }
        found = texts_.emplace(std::move(key), CachedText{Sprite(std::move(drawing))}).first;
    }
    found->second.last_frame = frame_;
    return found->second.sprite;
}

unsigned Surface::id_for(std::string_view name) {
    const unsigned id = ImGui::GetID(name.data(), name.data() + name.size());
    return id + uses_of_id_[id]++;
}

} // namespace ebbing::desktop
