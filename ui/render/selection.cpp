#include "render/selection.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "render/editable.hpp"
#include "render/glyphs.hpp"

#include <algorithm>
#include <limits>

namespace ebbing::render {
namespace {

/// Returns null if the item is not a card's own text.
const Glyphs* text_of(const Drawing::Item& item) {
    const auto* glyphs = std::get_if<std::shared_ptr<const Glyphs>>(&item.what);
    return glyphs != nullptr && (*glyphs)->is_selectable ? glyphs->get() : nullptr;
}

std::string_view bytes_of(const Glyphs& glyphs) {
    return pango_layout_get_text(glyphs.layout.get());
}

EditableText measurable(const Drawing::Item& item) {
    return EditableText(Drawing{.items = {item}});
}

/// The part of one item that is selected.
struct Stretch {
    const Drawing::Item* item = nullptr;
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Stretch> stretches_of(const Drawing& drawing, Selection selection) {
    const auto [from, to] = std::minmax(selection.anchor, selection.caret);
    std::vector<Stretch> stretches;
    for (std::size_t i = from.item; i <= to.item && i < drawing.items.size(); ++i) {
        if (const Glyphs* glyphs = text_of(drawing.items[i])) {
            stretches.push_back({&drawing.items[i], i == from.item ? from.byte : 0,
                                 i == to.item ? to.byte : bytes_of(*glyphs).size()});
        }
    }
    return stretches;
}

std::string text_in(const Stretch& stretch) {
    // These stand for objects, or keep the direction of writing.
    constexpr std::u32string_view layout_signs = U"\uFFFC\u200E\u200F\x2066\x2069";
    const Glyphs& glyphs = *text_of(*stretch.item);
    std::string words;
    for (std::string_view rest =
             bytes_of(glyphs).substr(stretch.begin, stretch.end - stretch.begin);
         !rest.empty();) {
        const auto object = glyphs.object_texts.find(static_cast<int>(stretch.end - rest.size()));
        const char32_t character = text::take_character(rest);
        if (object != glyphs.object_texts.end()) {
            words += object->second;
        } else if (layout_signs.find(character) == text::nowhere) {
            words += text::encode(std::u32string{character});
        }
    }
    return words;
}

} // namespace

TextPlace place_near(const Drawing& drawing, Point point) {
    // Text on the pointer's own line is nearer than any above or below it.
    std::pair least_distance{std::numeric_limits<float>::max(), 0.0F};
    TextPlace nearest;
    for (std::size_t i = 0; i < drawing.items.size(); ++i) {
        const Rect place = drawing.items[i].place;
        const std::pair distance{std::max({place.y - point.y, point.y - place.bottom(), 0.0F}),
                                 std::max({place.x - point.x, point.x - place.right(), 0.0F})};
        if (text_of(drawing.items[i]) == nullptr || distance >= least_distance) {
            continue;
        }
        least_distance = distance;
        nearest = {i,
                   measurable(drawing.items[i]).place_at({point.x - place.x, point.y - place.y})};
    }
    return nearest;
}

Selection word_near(const Drawing& drawing, Point point) {
    const TextPlace place = place_near(drawing, point);
    const Glyphs* glyphs = drawing.items.empty() ? nullptr : text_of(drawing.items[place.item]);
    if (glyphs == nullptr) {
        return {};
    }
    const std::size_t end = next_place(bytes_of(*glyphs), place.byte, Stride::word, true);
    return {{place.item, next_place(bytes_of(*glyphs), end, Stride::word, false)},
            {place.item, end}};
}

Selection all_text(const Drawing& drawing) {
    return {{}, {drawing.items.size(), 0}};
}

std::vector<Rect> cover(const Drawing& drawing, Selection selection) {
    std::vector<Rect> parts;
    for (const auto& [item, begin, end] : stretches_of(drawing, selection)) {
        for (const Rect part : measurable(*item).cover(begin, end)) {
            parts.push_back(
                {item->place.x + part.x, item->place.y + part.y, part.width, part.height});
        }
    }
    return parts;
}

std::string selected_text(const Drawing& drawing, Selection selection) {
    std::string words;
    for (const Stretch& stretch : stretches_of(drawing, selection)) {
        text::append(words, "\n", text_in(stretch));
    }
    return words;
}

} // namespace ebbing::render
