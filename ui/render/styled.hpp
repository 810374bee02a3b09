#pragma once

#include "render/glyphs.hpp"
#include "render/typesetter.hpp"

#include <algorithm>

namespace ebbing::render {

/// Builds a paragraph and its styles, a piece at a time.
class Styled {
public:
    Styled();

    void add(std::string_view piece);
    /// Keeps room in the line for each part. Together they are copied as `text`.
    void add(std::vector<Inline> parts, std::string text);

    /// Each of these applies to the latest piece.
    void mark(PangoAttribute* attribute);
    void mark_ink(Colour colour);
    void mark_background(Colour colour);
    void mark_font(const TextStyle& style);
    void mark_link(std::string target);

    /// Shapes the text with the bundled fonts if they have every glyph, and otherwise with all
    /// fonts. Unless `wraps` is set, the text is cut to one line.
    [[nodiscard]] Glyphs shape(Fonts& fonts, const TextStyle& style, float width, bool wraps) const;
    [[nodiscard]] Drawing drawing_of(Glyphs glyphs) const;

    Alignment alignment = Alignment::start;
    bool is_selectable = false;

private:
    struct Link {
        int begin = 0;
        int end = 0;
        std::string target;
    };

    [[nodiscard]] Glyphs shape(PangoContext* context, const TextStyle& style, float width,
                               bool wraps) const;
    /// These two add the link, or the objects, of the run that the iterator is at.
    void add_links(PangoLayoutIter* run, Drawing& drawing) const;
    void add_objects(PangoLayoutIter* run, Drawing& drawing) const;

    std::string text_;
    /// The latest piece starts at this offset in the text.
    std::size_t start_ = 0;
    Owned<PangoAttrList, pango_attr_list_unref> attributes_{pango_attr_list_new()};
    /// The key is the object's offset in the text.
    std::map<int, Inline> objects_;
    std::map<int, std::string> object_texts_;
    std::vector<Link> links_;
};

/// Converts Pango's units to points.
[[nodiscard]] inline float points(int units) {
    return static_cast<float>(units) / PANGO_SCALE;
}

/// Converts points to Pango's units. Those are ints, so the size is clamped far below overflow.
[[nodiscard]] inline int units(float size) {
    constexpr float longest = 100'000;
    return static_cast<int>(std::clamp(size, -longest, longest) * PANGO_SCALE);
}

} // namespace ebbing::render
