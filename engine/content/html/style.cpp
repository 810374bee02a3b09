#include "content/html/style.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace ebbing::html {
namespace {

/// Anki's stock note types set a card's text at this size, which stands for our usual size.
constexpr float usual_pixels = 20;
/// Scales the usual size for `<font size>` 1 to 7, and for CSS's x-small to xxx-large.
constexpr auto font_sizes = std::to_array<float>({0.65F, 0.8F, 0.9F, 1, 1.2F, 1.6F, 2.4F});
constexpr float smaller_font_scale = 0.83F;
constexpr float larger_font_scale = 1.2F;

/// Returns the size of a CSS unit in pixels, or 0 if the unit is not supported.
float pixels_per_unit(std::string_view unit, float em) {
    constexpr float pixels_per_point = 4 / 3.0F;
    constexpr float pixels_per_rem = 16;
    if (unit.empty() || unit == "px") {
        return 1;
    }
    if (unit == "pt") {
        return pixels_per_point;
    }
    if (unit == "em") {
        return em;
    }
    if (unit == "rem") {
        return pixels_per_rem;
    }
    return 0;
}

/// Returns a CSS length in pixels, or nothing if it is a share of something other than the font's
/// size.
std::optional<float> length_of(std::string_view value, float em) {
    const std::optional<float> number = text::take_number(value);
    const float unit = pixels_per_unit(text::trim(value), em);
    if (number && unit > 0 && *number >= 0) {
        return *number * unit;
    }
    return std::nullopt;
}

/// Returns a CSS font size as a multiple of the usual size.
std::optional<float> font_size_of(std::string_view value, float parent) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large"});
    if (const auto found = std::ranges::find(names, value); found != names.end()) {
        return font_sizes.at(found - names.begin());
    }
    if (value == "smaller" || value == "larger") {
        return parent * (value == "larger" ? larger_font_scale : smaller_font_scale);
    }
    const bool is_percent = text::consume_back(value, "%");
    const std::optional<float> pixels = length_of(value, parent * usual_pixels);
    if (!pixels) {
        return std::nullopt;
    }
    return is_percent ? parent * *pixels / 100 : *pixels / usual_pixels;
}

std::optional<Alignment> alignment_of(std::string_view value) {
    if (value.ends_with("center")) {
        return Alignment::centre;
    }
    if (value.ends_with("right")) {
        return Alignment::right;
    }
    return text::is_listed(value, " left start justify ") ? std::optional(Alignment::start)
                                                          : std::nullopt;
}

Direction direction_of(std::string_view value, Direction inherited) {
    if (value == "rtl") {
        return Direction::right_to_left;
    }
    if (value == "ltr") {
        return Direction::left_to_right;
    }
    return value == "auto" ? Direction::automatic : inherited;
}

/// Returns how an element is displayed when no CSS says otherwise.
Style::Display default_display(const Node& element) {
    if (element.find("hidden") || element.is_any(" head script style noscript title button input "
                                                 "select textarea canvas iframe dialog rp ")) {
        return Style::Display::none;
    }
    if (element.is_any(" body div p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd pre blockquote hr table "
                       "tr td th caption center section article header footer main nav aside "
                       "figure figcaption details summary form fieldset address ")) {
        return Style::Display::block;
    }
    return Style::Display::in_line;
}

Style::Display parse_display(std::string_view value) {
    if (value == "none") {
        return Style::Display::none;
    }
    if (value.starts_with("inline") || value == "contents" || value == "initial") {
        return Style::Display::in_line;
    }
    return Style::Display::block;
}

void apply_font_tag(const Node& element, Marks& marks) {
    // HTML's sizes run from 1 to 7, and a size with a sign is relative to 3.
    constexpr int largest_size = 7;
    constexpr int default_size = 3;
    if (const auto colour = parse_colour(element["color"])) {
        marks.colour = colour;
    }
    std::string_view size = element["size"];
    const bool has_plus = text::consume(size, "+");
    const int base = has_plus || size.starts_with('-') ? default_size : 0;
    if (const auto step = text::to_int(size)) {
        const int wanted = base + std::clamp(*step, -largest_size, largest_size);
        marks.size = font_sizes.at(std::clamp(wanted, 1, largest_size) - 1);
    }
}

void apply_tag(const Node& element, Style& style) {
    Marks& marks = style.marks;
    marks.bold |= element.is_any(" b strong dt ");
    marks.italic |= element.is_any(" i em cite dfn var ");
    marks.underlined |= element.is_any(" u ins ");
    marks.struck |= element.is_any(" s strike del ");
    marks.code |= element.is_any(" code kbd samp tt ");
    style.keeps_spaces |= element.name == "pre";
    if (element.is_any(" sub sup ")) {
        marks.script = element.name == "sub" ? Script::lowered : Script::raised;
    } else if (element.name == "small") {
        marks.size *= smaller_font_scale;
    } else if (element.name == "big") {
        marks.size *= larger_font_scale;
    } else if (element.name == "mark") {
        constexpr Colour yellow{0xffff00};
        marks.highlight = yellow;
    } else if (element.name == "a" && element["href"].starts_with("http")) {
        marks.link = element["href"];
    } else if (element.is_any(" center ul ol td ")) {
        style.alignment = element.name == "center" ? Alignment::centre : Alignment::start;
    } else if (element.name == "font") {
        apply_font_tag(element, marks);
    }
    style.alignment = alignment_of(text::folded(element["align"])).value_or(style.alignment);
    style.width = length_of(element["width"], usual_pixels).value_or(0);
    style.height = length_of(element["height"], usual_pixels).value_or(0);
    style.display = default_display(element);
    style.direction = direction_of(text::folded(element["dir"]), style.direction);
    marks.language = element.find("lang").value_or(marks.language);
}

/// Replaces each `var(…)` by the variable's value or its fallback, and folds the result's case.
std::string with_variables(std::string value, const Style& style) {
    constexpr int most_lookups = 8;
    for (int lookup = 0; lookup < most_lookups && text::contains(value, "var("); ++lookup) {
        const std::size_t start = value.find("var(");
        const std::size_t name_start = start + std::string_view("var(").size();
        const std::size_t end = find_outside(value, ")", name_start);
        const std::size_t comma = std::min(value.find(',', start), end);
        const std::string name(text::trim(value.substr(name_start, comma - name_start)));
        const std::string fallback = comma < end ? value.substr(comma + 1, end - comma - 1) : "";
        const bool is_defined = style.variables && style.variables->contains(name);
        value.replace(start, end + 1 - start, is_defined ? style.variables->at(name) : fallback);
    }
    return text::folded(text::trim(value));
}

void apply_background(std::string_view value, Style& style, const Style& parent) {
    const auto colour = parse_colour(value.substr(0, find_outside(value, " ")));
    const bool is_picture = text::contains(value, "url(") || text::contains(value, "gradient(");
    style.marks.highlight = colour;
    if (is_picture) {
        style.backdrop.reset();
    } else {
        style.backdrop = colour ? colour : parent.backdrop;
    }
}

void apply_font(std::string_view property, std::string_view value, Style& style,
                const Style& parent) {
    Marks& marks = style.marks;
    if (property == "font-weight") {
        constexpr int semibold_weight = 600;
        marks.bold =
            value.starts_with("bold") || text::to_int(value).value_or(0) >= semibold_weight;
    } else if (property == "font-style") {
        marks.italic = value == "italic" || value == "oblique";
    } else if (property == "font-size") {
        marks.size = font_size_of(value, parent.marks.size).value_or(marks.size);
    } else if (property == "font-family") {
        marks.code = contains_any(value, {"mono", "courier", "consol"});
    }
}

void apply(std::string_view property, std::string_view value, Style& style, const Style& parent) {
    Marks& marks = style.marks;
    if (property.starts_with("font-")) {
        apply_font(property, value, style, parent);
    } else if (property == "color") {
        const auto colour = parse_colour(value);
        marks.colour = colour ? colour : parent.marks.colour;
        const bool is_nearly_transparent = !colour && value.starts_with("rgba");
        style.is_transparent = value == "transparent" || is_nearly_transparent;
    } else if (property == "background" || property == "background-color" ||
               property == "background-image") {
        apply_background(value, style, parent);
    } else if (property == "text-decoration" || property == "text-decoration-line") {
        marks.underlined = text::contains(value, "underline");
        marks.struck = text::contains(value, "line-through");
    } else if (property == "text-align") {
        style.alignment = alignment_of(value).value_or(style.alignment);
    } else if (property == "direction") {
        style.direction = direction_of(value, style.direction);
    } else if (property == "vertical-align" && value == "sub") {
        marks.script = Script::lowered;
    } else if (property == "vertical-align" && value == "super") {
        marks.script = Script::raised;
    } else if (property == "white-space") {
        style.keeps_spaces = value.starts_with("pre") || value == "break-spaces";
    } else if (property == "visibility") {
        style.visible = value == "inherit" ? parent.visible : value == "visible";
    } else if (property == "opacity") {
        constexpr float faintest_opacity = 0.05F;
        style.veiled |= text::take_number(value).value_or(1) < faintest_opacity;
    } else if (property == "filter") {
        if (text::consume(value, "blur(")) {
            style.veiled |= text::take_number(value).value_or(0) > 0;
        }
    } else if (property == "display" && !value.empty()) {
        style.display = parse_display(value);
    } else if (property == "width") {
        style.width = length_of(value, usual_pixels).value_or(0);
    } else if (property == "height") {
        style.height = length_of(value, usual_pixels).value_or(0);
    }
}

} // namespace

bool Style::is_spoiler() const {
    constexpr float faintest_contrast = 1.06F;
    constexpr float smallest_size = 0.1F;
    constexpr Colour black{0};
    if (veiled || is_transparent || marks.size < smallest_size) {
        return true;
    }
    const bool is_coloured = marks.colour || marks.highlight;
    return backdrop && is_coloured &&
           contrast(marks.colour.value_or(black), *backdrop) < faintest_contrast;
}

Style style_of(const Node& element, const Style& parent, const Stylesheet& sheet) {
    constexpr std::size_t longest_value = 1000;
    Style style = parent;
    apply_tag(element, style);
    const std::vector<Declaration> declarations = sheet.declarations_for(element);
    std::map<std::string, std::string> variables;
    for (const Declaration& one : declarations) {
        if (one.property.starts_with("--") && one.value.size() < longest_value) {
            variables[one.property] = one.value;
        }
    }
    if (!variables.empty()) {
        if (parent.variables) {
            variables.insert(parent.variables->begin(), parent.variables->end());
        }
        style.variables = std::make_shared<decltype(variables)>(std::move(variables));
    }
    for (const Declaration& one : declarations) {
        apply(one.property, with_variables(one.value, style), style, parent);
    }
    if (style.display == Style::Display::block) {
        // A block's background is decoration; only a marker over words means something.
        style.marks.highlight.reset();
    }
    return style;
}

} // namespace ebbing::html
