#include "render/styled.hpp"

#include "base/text.hpp"
#include "render/fonts.hpp"

#include <cmath>
#include <span>

namespace ebbing::render {
namespace {

/// This is added to Inter's own line height, for 1.42 ems in all.
constexpr float leading = 0.21F;

const char* family(bool mono) {
    return mono ? "JetBrains Mono,monospace" : "Inter,sans-serif";
}

PangoAttribute* coloured(decltype(pango_attr_foreground_new)* make, Colour colour) {
    // Pango's channels have 16 bits.
    constexpr int widening = 0xFFFF / 0xFF;
    const auto wide = [&](unsigned part) {
        return static_cast<guint16>(channel(colour, part) * widening);
    };
    return make(wide(0), wide(1), wide(2));
}

/// Pango swaps left and right in a right-to-left paragraph.
PangoAlignment alignment_in(PangoLayout* layout, Alignment alignment) {
    if (alignment == Alignment::centre) {
        return PANGO_ALIGN_CENTER;
    }
    if (alignment == Alignment::right &&
        pango_layout_get_direction(layout, 0) != PANGO_DIRECTION_RTL) {
        return PANGO_ALIGN_RIGHT;
    }
    return PANGO_ALIGN_LEFT;
}

} // namespace

Styled::Styled() {
    pango_attr_list_insert(attributes_.get(), pango_attr_insert_hyphens_new(0));
}

void Styled::add(std::string_view piece) {
    start_ = text_.size();
    text_ += text::printable(text::valid_utf8(piece));
}

void Styled::add(std::vector<Inline> parts, std::string text) {
    constexpr char32_t left_to_right_isolate = 0x2066;
    constexpr char32_t end_of_isolate = 0x2069;
    const std::size_t first = text_.size();
    // Several parts are isolated, so that they keep their order in right-to-left text.
    const bool is_isolated = parts.size() > 1;
    if (is_isolated) {
        text_ += text::encode(std::u32string{left_to_right_isolate});
    }
    object_texts_.emplace(text_.size(), std::move(text));
    for (Inline& part : parts) {
        // The object replacement character holds the part's place in the text.
        add("\uFFFC");
        const PangoRectangle room{0, -units(part.ascent), units(std::max(part.width, 0.0F)),
                                  units(part.height())};
        mark(pango_attr_shape_new(&room, &room));
        objects_.emplace(start_, std::move(part));
    }
    if (is_isolated) {
        text_ += text::encode(std::u32string{end_of_isolate});
    }
    start_ = first;
}

void Styled::mark(PangoAttribute* attribute) {
    attribute->start_index = static_cast<guint>(start_);
    attribute->end_index = static_cast<guint>(text_.size());
    pango_attr_list_insert(attributes_.get(), attribute);
}

void Styled::mark_ink(Colour colour) {
    mark(coloured(pango_attr_foreground_new, colour));
}

void Styled::mark_background(Colour colour) {
    mark(coloured(pango_attr_background_new, colour));
}

void Styled::mark_font(const TextStyle& style) {
    mark(pango_attr_family_new(family(style.mono)));
    mark(pango_attr_size_new_absolute(units(style.size)));
    mark(pango_attr_weight_new(static_cast<PangoWeight>(style.weight)));
    mark(pango_attr_strikethrough_new(style.struck ? 1 : 0));
    mark_ink(style.colour);
}

void Styled::mark_link(std::string target) {
    links_.push_back({static_cast<int>(start_), static_cast<int>(text_.size()), std::move(target)});
}

Glyphs Styled::shape(Fonts& fonts, const TextStyle& style, float width, bool wraps) const {
    Glyphs glyphs = shape(fonts.bundled(), style, width, wraps);
    if (pango_layout_get_unknown_glyphs_count(glyphs.layout.get()) == 0) {
        return glyphs;
    }
    return shape(fonts.complete(), style, width, wraps);
}

Glyphs Styled::shape(PangoContext* context, const TextStyle& style, float width, bool wraps) const {
    Glyphs glyphs{Owned<PangoLayout, g_object_unref>(pango_layout_new(context)), style.colour,
                  is_selectable, object_texts_};
    PangoLayout* layout = glyphs.layout.get();
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_new());
    pango_font_description_set_family_static(font.get(), family(style.mono));
    pango_font_description_set_absolute_size(font.get(), units(style.size));
    pango_font_description_set_weight(font.get(), static_cast<PangoWeight>(style.weight));
    pango_layout_set_font_description(layout, font.get());
    pango_layout_set_text(layout, text_.data(), static_cast<int>(text_.size()));
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(
        pango_attr_list_copy(attributes_.get()));
    // Ligatures and alternates would turn `->` and `1x2` into signs that were not written.
    pango_attr_list_insert_before(attributes.get(), pango_attr_font_features_new("calt 0"));
    pango_attr_list_insert_before(attributes.get(),
                                  pango_attr_strikethrough_new(style.struck ? 1 : 0));
    if (wraps) {
        pango_layout_set_spacing(layout, units(style.size * leading));
    }
    pango_layout_set_attributes(layout, attributes.get());
    pango_layout_set_width(layout, units(std::max(width, style.size)));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    if (!wraps && pango_layout_is_ellipsized(layout) == 0) {
        pango_layout_set_width(layout, -1);
    }
    if (alignment != Alignment::start) {
        pango_layout_set_alignment(layout, alignment_in(layout, alignment));
    }
    return glyphs;
}

void Styled::add_links(PangoLayoutIter* run, Drawing& drawing) const {
    const int at = pango_layout_iter_get_run_readonly(run)->item->offset;
    const auto link = std::ranges::upper_bound(links_, at, {}, &Link::end);
    if (link != links_.end() && link->begin <= at) {
        PangoRectangle place;
        pango_layout_iter_get_run_extents(run, nullptr, &place);
        drawing.items.push_back(
            {{points(place.x), points(place.y), points(place.width), points(place.height)},
             Hotspot{Hotspot::Kind::link, link->target}});
    }
}

void Styled::add_objects(PangoLayoutIter* run, Drawing& drawing) const {
    const PangoItem* piece = pango_layout_iter_get_run_readonly(run)->item;
    PangoRectangle place;
    pango_layout_iter_get_run_extents(run, nullptr, &place);
    float x = points(place.x);
    const float baseline = std::round(points(pango_layout_iter_get_baseline(run)));
    // Neighbouring objects of one size share a run.
    const auto end = objects_.lower_bound(piece->offset + piece->length);
    for (auto entry = objects_.lower_bound(piece->offset); entry != end; ++entry) {
        const auto& [offset, object] = *entry;
        for (Drawing::Item item : object.items) {
            item.place.x += x;
            item.place.y += baseline;
            drawing.items.push_back(std::move(item));
        }
        x += object.width;
    }
}

Drawing Styled::drawing_of(Glyphs glyphs) const {
    PangoLayout* layout = glyphs.layout.get();
    PangoRectangle extent;
    pango_layout_get_extents(layout, nullptr, &extent);
    Drawing drawing{.baseline = points(pango_layout_get_baseline(layout))};
    drawing.add(
        {{0, 0, std::ceil(points(extent.x + extent.width)), std::ceil(points(extent.height))},
         std::make_shared<const Glyphs>(std::move(glyphs))});
    if (objects_.empty() && links_.empty()) {
        return drawing;
    }
    const Owned<PangoLayoutIter, pango_layout_iter_free> run(pango_layout_get_iter(layout));
    do {
        // The end of each line has no run.
        if (pango_layout_iter_get_run_readonly(run.get()) != nullptr) {
            add_links(run.get(), drawing);
            add_objects(run.get(), drawing);
        }
    } while (pango_layout_iter_next_run(run.get()) != 0);
    return drawing;
}

} // namespace ebbing::render
