#include "render/objects.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "content/speech.hpp"
#include "render/math/formula.hpp"
#include "render/picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ebbing::render {
namespace {

/// Pictures and their masks lie on white in both themes, since diagrams are drawn for paper.
constexpr Colour paper = light.card;
constexpr Tone asked_mask{light.accent.ink, Colour{0x9db8ff}};
constexpr Tone other_mask{light.warning.ink, Colour{0xffe9a8}};

/// Lays out words on a rounded tint, with `indent` left free before them.
Inline chip(Typesetter& setter, std::string_view words, Tone tone, float size, float width,
            float indent = 0) {
    const Drawing label = setter.line(words, {size, tone.ink, Weight::medium}, width - 24 - indent);
    Drawing drawing{.baseline = label.baseline + 4};
    drawing.add({{2, 0, label.width + 20 + indent, label.height + 8}, Box{8, tone.tint}});
    drawing.add(label, 12 + indent, 4);
    drawing.width += 2;
    return Inline::of(drawing);
}

/// Lays out a warning in place of a file that cannot be shown or played.
Inline missing(Typesetter& setter, std::string_view what, std::string_view name, float width) {
    constexpr std::size_t longest_name = 60;
    return chip(setter, std::string(what) + ": " + text::shorten(name, longest_name),
                setter.palette.warning, 14, width);
}

void add_mask(Typesetter& setter, const Mask& mask, Rect area, Drawing& drawing) {
    if (mask.kind == Mask::Kind::label) {
        const float size = std::clamp(mask.text_size * area.height, 10.0F, 96.0F);
        const Drawing words = setter.paragraph(mask.text, {size, light.text}, area.width);
        const Point at{mask.corner.x * area.width, area.y + mask.corner.y * area.height};
        drawing.add({{at.x, at.y, words.width, words.height}, Box{2, paper}});
        drawing.add(words, at.x, at.y);
        return;
    }
    const float angle = mask.turns * 2 * std::numbers::pi_v<float>;
    const Tone tone = mask.kind == Mask::Kind::other ? other_mask : asked_mask;
    Shape shape{.outline = tone.ink, .thickness = mask.kind == Mask::Kind::other ? 1.0F : 2.5F};
    Point middle;
    for (const Mask::Point point : mask.points) {
        const float x = (point.x - mask.corner.x) * area.width;
        const float y = (point.y - mask.corner.y) * area.height;
        shape.points.push_back(
            {mask.corner.x * area.width + x * std::cos(angle) - y * std::sin(angle),
             mask.corner.y * area.height + x * std::sin(angle) + y * std::cos(angle)});
        middle.x += shape.points.back().x / static_cast<float>(mask.points.size());
        middle.y += shape.points.back().y / static_cast<float>(mask.points.size());
    }
    if (mask.kind != Mask::Kind::revealed) {
        shape.fill = tone.tint;
    }
    drawing.add({area, std::move(shape)});
    if (mask.kind == Mask::Kind::asked) {
        const Drawing sign = setter.line("?", {14, light.text, Weight::bold});
        drawing.add(sign, middle.x - sign.width / 2, area.y + middle.y - sign.height / 2);
    }
}

Inline layout_image(Typesetter& setter, const Image& image, float width) {
    constexpr float tallest = 2000;
    constexpr float margin = 4;
    const auto picture = setter.picture(image.name);
    const auto overlay = image.overlay.empty() ? nullptr : setter.picture(image.overlay);
    // Without its overlay, the picture would give the answer away.
    const bool lacks_overlay = !overlay && !image.overlay.empty();
    if (!picture || lacks_overlay) {
        const std::string& name = picture ? image.overlay : image.name;
        return missing(setter, setter.file(name) ? "Unreadable picture" : "Missing picture", name,
                       width);
    }
    float wanted = 1;
    if (image.width > 0) {
        wanted = image.width / picture->width;
    } else if (image.height > 0) {
        wanted = image.height / picture->height;
    }
    const float fit = std::min({wanted, (width - 1) / picture->width, tallest / picture->height});
    const Rect area{0, margin, std::max(1.0F, std::floor(picture->width * fit)),
                    std::max(1.0F, std::round(picture->height * fit))};
    Drawing drawing{.baseline = area.bottom() - margin};
    drawing.add({area, Box{0, paper}});
    drawing.add({area, picture});
    if (overlay) {
        drawing.add({area, overlay});
    }
    for (const Mask& mask : image.masks) {
        add_mask(setter, mask, area, drawing);
    }
    drawing.width = area.width;
    drawing.height = area.bottom() + margin;
    return Inline::of(drawing);
}

std::vector<Inline> layout_tex(Typesetter& setter, const Formula& formula, const TextStyle& style,
                               float width) {
    const tex::Parsed parsed = tex::parse(formula.definitions + formula.tex, formula.is_prose);
    const bool prefers_picture = formula.is_prose || !parsed.failures.empty();
    const bool wants_picture = prefers_picture && !formula.picture.empty();
    const auto picture = wants_picture ? setter.picture(formula.picture) : nullptr;
    if (picture) {
        Inline image = layout_image(setter, {formula.picture}, width);
        if (const auto print = reprinted(*picture, style.colour)) {
            image.items = {{image.items.back().place, print}};
        }
        const float middle_of_line = style.size * 0.3F;
        Inline centred;
        centred.put(image, 0, middle_of_line - (image.ascent - image.descent) / 2);
        return {centred};
    }
    const bool is_all_unknown =
        parsed.row.size() == 1 && std::holds_alternative<tex::Unknown>(parsed.row[0].value);
    if (is_all_unknown) {
        return {};
    }
    return layout_formula(setter, parsed.row, formula.display, style, width);
}

Inline layout_sound(Typesetter& setter, const Sound& sound, float width) {
    const bool is_speech = speech_in(sound.name).has_value();
    if (!is_speech && !setter.file(sound.name)) {
        return missing(setter, "Missing sound", sound.name, width);
    }
    const Tone tone = setter.palette.accent;
    Inline button = chip(setter, is_speech ? "Say" : "Play", tone, 14, width, 16);
    // A triangle stands in the indent.
    button.items.push_back({{13, -11, 10, 12}, Shape{{{0, 0}, {10, 6}, {0, 12}}, tone.ink}});
    button.items.push_back({{0, -button.ascent, button.width, button.height()},
                            Hotspot{Hotspot::Kind::sound, sound.name}});
    return button;
}

Inline layout_ruby(Typesetter& setter, const Ruby& ruby, const TextStyle& style, float width) {
    const Inline base = Inline::of(setter.line(ruby.base, style, width));
    const float reading_size = std::max(style.size * 0.55F, 11.0F);
    const Inline reading =
        Inline::of(setter.line(ruby.reading, {reading_size, style.colour}, width));
    const float wider = std::max(base.width, reading.width);
    Inline both;
    both.put(base, (wider - base.width) / 2, 0);
    both.put(reading, (wider - reading.width) / 2, style.size * 1.1F);
    return both;
}

} // namespace

std::vector<Inline> layout_object(Typesetter& setter, const Span& span, const TextStyle& style,
                                  float width) {
    using Parts = std::vector<Inline>;
    return std::visit(
        Overloaded{
            [&](const std::string& /*words*/) { return Parts{}; },
            [&](const Formula& formula) { return layout_tex(setter, formula, style, width); },
            [&](const Image& image) { return Parts{layout_image(setter, image, width)}; },
            [&](const Sound& sound) { return Parts{layout_sound(setter, sound, width)}; },
            [&](const Ruby& ruby) { return Parts{layout_ruby(setter, ruby, style, width)}; }},
        span.content);
}

} // namespace ebbing::render
