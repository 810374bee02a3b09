#include "content/anki/occlusion.hpp"

#include "base/text.hpp"
#include "content/cloze.hpp"
#include "content/html/reader.hpp"
#include "content/html/tree.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numbers>

namespace ebbing::anki {
namespace {

constexpr std::string_view shape_prefix = "image-occlusion:";

/// Gives the index of the field that holds each part of an occlusion note. An index past the last
/// field stands for none.
struct Parts {
    std::size_t header = 0;
    std::size_t image = 0;
    /// Anki's own kind writes its shapes as blanks.
    std::size_t shapes = 0;
    /// The add-on's masks are pictures.
    std::size_t front_overlay = 0;
    std::size_t back_overlay = 0;
};

std::optional<Parts> parts_of(const AnkiNote& note) {
    const std::vector<std::string>& names = note.type->fields;
    const auto named = [&](std::string_view name) {
        return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    };
    const auto holding = [&](std::string_view part) {
        const auto found = std::ranges::find_if(
            note.fields, [&](const std::string& field) { return text::contains(field, part); });
        return static_cast<std::size_t>(found - note.fields.begin());
    };
    const std::size_t none = names.size();
    if (const std::size_t shapes = holding(shape_prefix); shapes < none && note.type->is_cloze) {
        // Field names are translated, but keep their order.
        const std::size_t header = named("Header") < none ? named("Header") : header_field;
        const std::size_t image = named("Image") < none ? named("Image") : holding("<img");
        return Parts{header, image, shapes, none, none};
    }
    const Parts parts{named("Header"), named("Image"), none, named("Question Mask"),
                      named("Answer Mask")};
    return parts.image < none && parts.front_overlay < none ? std::optional(parts) : std::nullopt;
}

std::string_view field_at(const AnkiNote& note, std::size_t index) {
    return index < note.fields.size() ? std::string_view(note.fields[index]) : "";
}

std::string picture_in(std::string_view field) {
    const std::vector<std::string> names = html::media_names(field);
    return names.empty() ? "" : names.front();
}

/// Parses a shape such as `rect:left=.1:top=.2` into its values by name. The shape's kind goes
/// under the empty name.
std::map<std::string, std::string, std::less<>> properties_of(std::string_view shape) {
    std::vector<std::string> pairs(1, "=");
    for (std::size_t at = 0; at < shape.size(); ++at) {
        if (shape[at] == ':') {
            pairs.emplace_back();
        } else {
            // A backslash escapes the next character.
            if (shape[at] == '\\' && at + 1 < shape.size()) {
                ++at;
            }
            pairs.back() += shape[at];
        }
    }
    std::map<std::string, std::string, std::less<>> properties;
    for (const std::string& pair : pairs) {
        const std::size_t equals = pair.find('=');
        properties[pair.substr(0, equals)] = pair.substr(equals + 1);
    }
    return properties;
}

std::vector<Mask::Point> polygon_of(std::string_view written, Mask::Point corner) {
    std::vector<Mask::Point> points;
    for (std::string_view pair : text::words(written)) {
        const float x = text::take_number(pair).value_or(0);
        text::consume(pair, ",");
        const float y = text::take_number(pair).value_or(0);
        points.push_back({x, y});
    }
    if (!points.empty()) {
        // Moving a polygon changes its corner and leaves its points as they were drawn.
        const Mask::Point drawn_at{std::ranges::min(points, {}, &Mask::Point::x).x,
                                   std::ranges::min(points, {}, &Mask::Point::y).y};
        for (Mask::Point& point : points) {
            point = {point.x + corner.x - drawn_at.x, point.y + corner.y - drawn_at.y};
        }
    }
    return points;
}

Mask::Kind mask_kind(bool is_asked, bool is_back) {
    if (!is_asked) {
        return Mask::Kind::other;
    }
    return is_back ? Mask::Kind::revealed : Mask::Kind::asked;
}

/// Returns the mask for a shape, or nothing if this card leaves the shape out.
std::optional<Mask> mask_of(std::string_view shape, bool is_asked, bool is_back) {
    constexpr int ellipse_sides = 48;
    constexpr float angle_units_per_turn = 10'000;
    auto properties = properties_of(shape);
    const auto number = [&](const char* name, float otherwise = 0) {
        std::string_view value = properties[name];
        return text::take_number(value).value_or(otherwise);
    };
    Mask mask{.kind = mask_kind(is_asked, is_back),
              .corner = {number("left"), number("top")},
              .turns = number("angle") / angle_units_per_turn};
    const auto [left, top] = mask.corner;
    if (properties[""] == "text") {
        mask.kind = Mask::Kind::label;
        mask.text = properties["text"];
        mask.text_size = number("fs") * number("scale", 1);
    } else if (properties[""] == "ellipse") {
        for (int i = 0; i < ellipse_sides; ++i) {
            const float angle =
                2 * std::numbers::pi_v<float> * static_cast<float>(i) / ellipse_sides;
            mask.points.push_back({left + number("rx") * (1 + std::cos(angle)),
                                   top + number("ry") * (1 + std::sin(angle))});
        }
    } else if (properties[""] == "polygon") {
        mask.points = polygon_of(properties["points"], mask.corner);
    } else {
        const float right = left + number("width");
        const float bottom = top + number("height");
        mask.points = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    }
    // "oi" is Anki's "occlude inactive", which also hides the shapes that other cards ask for.
    if (mask.kind == Mask::Kind::other && properties["oi"] != "1") {
        return std::nullopt;
    }
    return mask;
}

/// Returns the mask of a blank as the editor shows it, or nothing if the blank is no shape.
std::optional<Mask> drawn_mask(const cloze::Blank& blank) {
    std::string_view shape = blank.answer;
    std::optional<Mask> mask =
        text::consume(shape, shape_prefix) ? mask_of(shape, true, false) : std::nullopt;
    if (mask && mask->kind == Mask::Kind::asked) {
        mask->kind = Mask::Kind::other;
    }
    return mask;
}

bool surrounds(const Mask& mask, Mask::Point point) {
    if (mask.points.empty()) {
        return false;
    }
    const auto [leftmost, rightmost] = std::ranges::minmax(mask.points, {}, &Mask::Point::x);
    const auto [highest, lowest] = std::ranges::minmax(mask.points, {}, &Mask::Point::y);
    return leftmost.x <= point.x && point.x <= rightmost.x && highest.y <= point.y &&
           point.y <= lowest.y;
}

} // namespace

std::optional<Document> occlusion_side(const AnkiNote& note, int ordinal, bool is_back) {
    const std::optional<Parts> parts = parts_of(note);
    Image image{parts ? picture_in(field_at(note, parts->image)) : ""};
    if (image.name.empty()) {
        return std::nullopt;
    }
    image.overlay =
        picture_in(field_at(note, is_back ? parts->back_overlay : parts->front_overlay));
    const std::string shapes = html::stripped(field_at(note, parts->shapes));
    for (const cloze::Blank& blank : cloze::blanks(shapes)) {
        std::string_view shape = blank.answer;
        if (!text::consume(shape, shape_prefix)) {
            continue;
        }
        const bool is_asked = std::ranges::count(blank.ordinals, ordinal) > 0;
        if (const auto mask = mask_of(shape, is_asked, is_back)) {
            image.masks.push_back(*mask);
        }
    }
    Document side = html::read({field_at(note, parts->header)});
    side.push_back({Paragraph{{Span{std::move(image)}}}});
    return side;
}

std::vector<std::size_t> occlusion_extras(const AnkiNote& note) {
    const Parts parts = parts_of(note).value();
    std::vector<std::size_t> extras;
    for (std::size_t i = 0; i < note.fields.size(); ++i) {
        const std::string& name = note.type->fields[i];
        const bool is_shown_already = i == parts.header || i == parts.image || i == parts.shapes;
        const bool is_internal = name.ends_with("Mask") || name.starts_with("ID");
        if (!is_shown_already && !is_internal) {
            extras.push_back(i);
        }
    }
    return extras;
}

bool has_drawn_boxes(const NoteType& type) {
    return type.is_cloze && type.fields.size() > extra_field &&
           text::contains(type.templates.front().front, "image-occlusion-canvas");
}

std::string shape_for(const OcclusionBox& box, int ordinal) {
    return fmt::format(
        "{{{{c{}::{}rect:left={:.4f}:top={:.4f}:width={:.4f}:height={:.4f}:oi=1}}}}<br>", ordinal,
        shape_prefix, box.left, box.top, box.width, box.height);
}

std::string without_shape_at(std::string_view shapes, Mask::Point point) {
    const std::vector<cloze::Blank> blanks = cloze::blanks(shapes);
    for (auto blank = blanks.rbegin(); blank != blanks.rend(); ++blank) {
        if (const std::optional<Mask> mask = drawn_mask(*blank); mask && surrounds(*mask, point)) {
            std::string_view rest = shapes.substr(blank->end);
            text::consume(rest, "<br>");
            return std::string(shapes.substr(0, blank->begin)).append(rest);
        }
    }
    return std::string(shapes);
}

Image picture_with_shapes(const AnkiNote& note) {
    Image image{picture_in(note.fields[picture_field])};
    for (const cloze::Blank& blank : cloze::blanks(note.fields[shapes_field])) {
        if (const std::optional<Mask> mask = drawn_mask(blank)) {
            image.masks.push_back(*mask);
        }
    }
    return image;
}

} // namespace ebbing::anki
