#pragma once

#include "content/colour.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace ebbing {

enum class Script { none, lowered, raised };

struct Marks {
    bool bold = false;
    bool italic = false;
    bool struck = false;
    bool underlined = false;
    bool code = false;
    /// Whether the span is in the blank that a cloze card asks for, hidden or filled in.
    bool blank = false;
    Script script = Script::none;
    /// The size is a multiple of the usual one.
    float size = 1;
    /// Both colours are as the author chose them, for a background that may not be ours.
    std::optional<Colour> colour;
    std::optional<Colour> highlight;
    /// Holds the address that the span leads to, if it is a link.
    std::string link;
    /// A tag such as "ja" or "zh-Hans", which chooses among the forms of Han characters.
    std::string language;
    bool operator==(const Marks&) const = default;
};

struct Formula {
    /// The source has no delimiters. It may hold blank marks.
    std::string tex;
    /// Whether the formula stands on a line of its own.
    bool display = false;
    /// Names the picture of the formula that its author's LaTeX made, if there may be one.
    std::string picture;
    /// Whether the source is LaTeX for running text, which a picture shows better than we can.
    bool is_prose = false;
    /// Holds the macros that other formulas on its card define.
    std::string definitions;
    bool operator==(const Formula&) const = default;
};

/// A shape drawn over a picture. Points are fractions of the picture's width and height.
struct Mask {
    enum class Kind { asked, revealed, other, label };
    struct Point {
        float x = 0;
        float y = 0;
        bool operator==(const Point&) const = default;
    };

    Kind kind = Kind::other;
    /// The points give the shape's outline, before it is turned clockwise about `corner`.
    std::vector<Point> points;
    Point corner;
    float turns = 0;
    /// These two hold a label's words, and their size as a fraction of the picture's height.
    std::string text;
    float text_size = 0;
    bool operator==(const Mask&) const = default;
};

struct Image {
    /// The name is that of a media file, or is a data URI.
    std::string name;
    /// Width and height are in points. A value of 0 leaves that size to the picture.
    float width = 0;
    float height = 0;
    std::vector<Mask> masks;
    /// Names another picture, which hides parts of this one.
    std::string overlay;
    bool operator==(const Image&) const = default;
};

struct Sound {
    /// The name is that of a media file, or is one that `name_for` gave to some speech.
    std::string name;
    bool operator==(const Sound&) const = default;
};

/// Text with its reading above it.
struct Ruby {
    std::string base;
    std::string reading;
    bool operator==(const Ruby&) const = default;
};

/// Text with one appearance, or a thing that stands in a line of text. A newline is a line break.
struct Span {
    std::variant<std::string, Formula, Image, Sound, Ruby> content;
    Marks marks;
    bool operator==(const Span&) const = default;
};

using Spans = std::vector<Span>;

struct Block;

/// Formatted text, whatever it was written in and wherever it will be shown.
using Document = std::vector<Block>;

/// `start` is the side on which the text's own script begins.
enum class Alignment { start, centre, right };

/// By default, a paragraph runs as its first letter does.
enum class Direction { automatic, left_to_right, right_to_left };

struct Paragraph {
    Spans spans;
    /// A heading has a level from 1 to 6. Ordinary text has 0.
    int heading = 0;
    Alignment alignment = Alignment::start;
    /// Whether the paragraph follows the block above as a new line does, with no gap.
    bool tight = false;
    Direction direction = Direction::automatic;
};

struct CodeBlock {
    std::string language;
    Spans spans;
};

struct Quote {
    Document body;
};

struct List {
    bool ordered = false;
    int start = 1;
    std::vector<Document> items;
    bool lettered = false;
};

struct Table {
    struct Cell {
        Document body;
        int columns = 1;
        int rows = 1;
    };
    std::vector<std::vector<Cell>> rows;
    /// Whether the first row names the columns.
    bool has_header = true;
};

struct Rule {
    /// Whether the answer follows this rule.
    bool starts_answer = false;
};

/// A hint shows only its label until the learner asks for more.
struct Hint {
    std::string label;
    Document body;
};

struct Block {
    std::variant<Paragraph, CodeBlock, Quote, List, Table, Rule, Hint> value;
};

/// Adds text to the last span if that has the same marks, and else as a new one.
void add_text(Spans& spans, std::string_view words, const Marks& marks);

/// These two visit every span in reading order, including the spans in hints.
void for_each_span(const Document& document, const std::function<void(const Span&)>& visit);
void edit_spans(Document& document, const std::function<void(Span&)>& edit);

/// These two return the words without formatting. List markers and line breaks are kept, a formula
/// appears as its source, and a picture or sound as its name.
[[nodiscard]] std::string plain_text(const Spans& spans);
[[nodiscard]] std::string plain_text(const Document& document, bool with_hints = true);

/// Returns the marker of a list's item, such as "•", "3." or "C.".
[[nodiscard]] std::string list_marker(const List& list, std::size_t index);

/// Returns the column in which each cell of each row starts. A cell that spans rows pushes the
/// cells of the later rows aside.
[[nodiscard]] std::vector<std::vector<std::size_t>> first_columns(const Table& table);

/// Takes the readings off ruby text, since nobody types them.
[[nodiscard]] Document without_readings(Document document);

} // namespace ebbing
