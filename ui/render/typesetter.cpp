#include "render/typesetter.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/blank_marks.hpp"
#include "content/media.hpp"
#include "render/fonts.hpp"
#include "render/math/font.hpp"
#include "render/objects.hpp"
#include "render/picture.hpp"
#include "render/styled.hpp"

namespace ebbing::render {
namespace {

std::optional<Colour> background_of(const Marks& marks, const Palette& palette) {
    if (marks.blank) {
        return palette.accent.tint;
    }
    if (marks.highlight) {
        return tint_of(*marks.highlight, palette);
    }
    return std::nullopt;
}

TextStyle style_of(const Marks& marks, TextStyle style, const Palette& palette) {
    constexpr float smallest = 11;
    constexpr float largest = 72;
    const float code_share = marks.code && !style.mono ? 0.92F : 1;
    const float script_share = marks.script == Script::none ? 1 : 0.72F;
    const float share = marks.size * code_share * script_share;
    style.size = std::clamp(style.size * share, std::min(smallest, style.size), largest);
    if (marks.bold || marks.blank) {
        style.weight = style.weight < Weight::semibold ? Weight::semibold : Weight::bold;
    }
    style.mono = style.mono || marks.code;
    style.struck = style.struck || marks.struck;
    if (marks.blank || !marks.link.empty()) {
        style.colour = palette.accent.ink;
    } else if (marks.colour || marks.highlight) {
        style.colour = readable(marks.colour.value_or(style.colour),
                                background_of(marks, palette).value_or(palette.card), palette);
    }
    return style;
}

std::string_view sign_for(Direction direction) {
    if (direction == Direction::automatic) {
        return "";
    }
    return direction == Direction::right_to_left ? right_to_left_mark : left_to_right_mark;
}

/// Fonts list the kinds of Chinese by country, while pages name them by script.
std::string font_language(std::string_view tag) {
    std::string language = text::replace_all(text::folded(tag), "_", "-");
    if (language.starts_with("zh-hant")) {
        return language.ends_with("-hk") ? "zh-hk" : "zh-tw";
    }
    return language == "zh" || language.starts_with("zh-hans") ? "zh-cn" : language;
}

/// Returns what the clipboard gets for a span that is not text.
std::string copied_text(const Span& span) {
    if (const auto* formula = std::get_if<Formula>(&span.content)) {
        const std::string signs = formula->display ? "$$" : "$";
        return signs + without_blank_marks(formula->tex) + signs;
    }
    const auto* ruby = std::get_if<Ruby>(&span.content);
    return ruby != nullptr ? ruby->base : "";
}

void mark_text(Styled& styled, const Marks& marks, const TextStyle& style) {
    styled.mark_font(style);
    if (!marks.language.empty()) {
        styled.mark(pango_attr_language_new(
            pango_language_from_string(font_language(marks.language).c_str())));
    }
    if (marks.italic) {
        styled.mark(pango_attr_style_new(PANGO_STYLE_ITALIC));
    }
    if (marks.underlined || !marks.link.empty()) {
        styled.mark(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    }
    if (marks.script != Script::none) {
        const float rise_in_ems = marks.script == Script::raised ? 0.45F : -0.2F;
        styled.mark(pango_attr_rise_new(units(style.size * rise_in_ems)));
    }
}

} // namespace

Typesetter::Typesetter(const std::filesystem::path& folder)
    : folder_(folder), fonts_(std::make_unique<Fonts>(folder / "fonts")) {}

Typesetter::~Typesetter() = default;

void Typesetter::prepare() {
    fonts_->prepare();
}

Drawing Typesetter::line(std::string_view text, const TextStyle& style, float width) {
    constexpr std::size_t most_characters = 600;
    Styled styled;
    styled.add(text::replace_all(text::shorten(text, most_characters), "\n", " "));
    return styled.drawing_of(styled.shape(*fonts_, style, width, false));
}

Drawing Typesetter::paragraph(std::string_view text, const TextStyle& style, float width) {
    return paragraph(std::vector<Highlight>{{std::string(text)}}, style, width);
}

Drawing Typesetter::paragraph(const std::vector<Highlight>& parts, const TextStyle& style,
                              float width) {
    Styled styled;
    for (const Highlight& part : parts) {
        styled.add(part.text);
        if (part.tone) {
            styled.mark_ink(part.tone->ink);
            styled.mark_background(part.tone->tint);
            styled.mark(pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
        }
    }
    return styled.drawing_of(styled.shape(*fonts_, style, width, true));
}

Drawing Typesetter::paragraph(const Spans& spans, const TextStyle& style, float width,
                              Alignment alignment, Direction direction) {
    Styled styled;
    styled.alignment = alignment;
    styled.is_selectable = true;
    // Pango takes each line's direction from its first letter, so an unseen one is put there.
    const std::string line_start(sign_for(direction));
    styled.add(line_start);
    for (const Span& span : spans) {
        const TextStyle own = style_of(span.marks, style, palette);
        if (const auto* words = std::get_if<std::string>(&span.content)) {
            styled.add(line_start.empty() ? *words
                                          : text::replace_all(*words, "\n", "\n" + line_start));
            if (span.marks != Marks{}) {
                mark_text(styled, span.marks, own);
            }
        } else if (auto parts = layout_object(*this, span, own, width); !parts.empty()) {
            styled.add(std::move(parts), copied_text(span));
        } else {
            // A formula that cannot be laid out is shown as its source.
            styled.add(without_blank_marks(std::get<Formula>(span.content).tex));
            styled.mark_font({own.size * 0.85F, palette.wrong.ink, Weight::regular, true});
        }
        if (const auto background = background_of(span.marks, palette)) {
            styled.mark_background(*background);
        }
        if (!span.marks.link.empty()) {
            styled.mark_link(span.marks.link);
        }
    }
    return styled.drawing_of(styled.shape(*fonts_, style, width, true));
}

Drawing Typesetter::editable(std::string_view text, const TextStyle& style,
                             std::optional<float> width) {
    constexpr float unlimited_width = 100'000;
    Styled styled;
    styled.add(text);
    return styled.drawing_of(
        styled.shape(*fonts_, style, width.value_or(unlimited_width), width.has_value()));
}

std::shared_ptr<const MathFont> Typesetter::math_font() {
    if (!math_font_) {
        math_font_ = MathFont::load(fonts_->bundled());
    }
    if (!math_font_) {
        math_font_ = MathFont::load(fonts_->complete());
    }
    return math_font_;
}

std::optional<std::string> Typesetter::file(std::string_view name) const {
    std::optional<std::string> bytes = inline_bytes(name);
    if (!bytes && media) {
        return media(name);
    }
    return bytes;
}

std::shared_ptr<const Picture> Typesetter::picture(std::string_view name) {
    constexpr std::size_t most_kept = 6;
    const std::optional<std::string> bytes = file(name);
    if (!bytes) {
        return nullptr;
    }
    const std::pair key{bytes->size(), std::hash<std::string>{}(*bytes)};
    if (!pictures_.contains(key)) {
        if (pictures_.size() >= most_kept) {
            // Drops the pictures that only the cache still holds.
            std::erase_if(pictures_, [](const auto& entry) {
                const auto& [size_and_hash, kept] = entry;
                return kept.use_count() <= 1;
            });
        }
        if (media_kind(*bytes) == "svg") {
            fonts_->share();
        }
        const std::shared_ptr<const Picture> picture = decode_picture(*bytes);
        pictures_[key] = picture ? picture : drawn_beforehand(*bytes, folder_ / "diagrams");
    }
    return pictures_[key];
}

} // namespace ebbing::render
