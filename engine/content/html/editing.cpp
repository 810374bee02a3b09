#include "content/html/editing.hpp"

#include "base/nesting.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/html/embedded.hpp"
#include "content/html/reader.hpp"
#include "content/html/tree.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <map>
#include <set>
#include <utility>

namespace ebbing::html {
namespace {

constexpr std::string_view picture_sign = "\uFFFC";
constexpr std::string_view line_tags =
    " blockquote dd div dt h1 h2 h3 h4 h5 h6 hr li ol p pre table tr ul ";

/// A piece is a tag, or one character, line break or picture.
struct Piece {
    enum class Kind { content, opening, closing, other };
    Kind kind = Kind::content;
    std::string html;
    std::string shown;
    /// Its place in the shown text.
    std::size_t at = 0;
    /// A tag's name is in lower case.
    std::string name;
    /// The index of the opening tag that it lies in or, for a closing tag, that it closes.
    std::optional<std::size_t> parent;

    [[nodiscard]] bool is_content_in(ShownRange range) const {
        return kind == Kind::content && at >= range.begin && at < range.end;
    }
};

/// Cuts a field into pieces. A plain `<div>` only starts a line, so it becomes a `<br>`, which can
/// be deleted like any character.
class Cutter {
public:
    explicit Cutter(std::string_view field) {
        while (!field.empty()) {
            const std::size_t end = end_of_tag(field, 0);
            if (end > 0) {
                add_tag(field.substr(0, end));
                field.remove_prefix(end);
            } else {
                take_text(field);
            }
        }
    }

    std::vector<Piece> pieces;

private:
    [[nodiscard]] bool is_at_line_start() const { return shown_.empty() || shown_.back() == '\n'; }

    void add(Piece piece) {
        piece.at = shown_.size();
        if (!open_.empty() && piece.kind != Piece::Kind::closing) {
            piece.parent = open_.back();
        }
        shown_ += piece.shown;
        pieces.push_back(std::move(piece));
    }

    void add_content(std::string html, std::string shown) {
        if (std::exchange(needs_break_, false) && !is_at_line_start()) {
            add({.html = "<br>", .shown = "\n"});
        }
        add({.html = std::move(html), .shown = std::move(shown)});
    }

    void take_text(std::string_view& rest) {
        constexpr std::size_t longest_entity = 34;
        const std::string_view spaces = rest.substr(0, rest.find_first_not_of(" \t\r\n"));
        if (text::contains(spaces, "\n") && !is_preformatted()) {
            const bool shows = !is_at_line_start() && !needs_break_;
            add({.html = std::string(spaces), .shown = shows ? " " : ""});
            rest.remove_prefix(spaces.size());
            return;
        }
        const std::size_t end = rest.substr(0, longest_entity).find_first_of("; <&\n", 1);
        if (rest.front() == '&' && end != text::nowhere && rest[end] == ';') {
            add_content(std::string(rest.substr(0, end + 1)),
                        text::printable(stripped(rest.substr(0, end + 1))));
            rest.remove_prefix(end + 1);
            return;
        }
        const std::string character = text::encode(std::u32string{text::take_character(rest)});
        // A bare sign must not join with what is typed after it.
        const bool starts_markup = character == "<" || character == "&";
        add_content(starts_markup ? escaped(character) : character, text::printable(character));
    }

    [[nodiscard]] bool is_preformatted() const {
        return std::ranges::any_of(open_,
                                   [this](std::size_t i) { return pieces[i].name == "pre"; });
    }

    void add_tag(std::string_view tag) {
        std::string_view inside = tag.substr(1);
        const bool closes = text::consume(inside, "/");
        Piece piece{.kind = Piece::Kind::other,
                    .html = std::string(tag),
                    .name = text::folded(inside.substr(0, inside.find_first_of(" \t\r\n/>")))};
        if (piece.name == "br" || piece.name == "img") {
            return add_content(piece.html, piece.name == "br" ? "\n" : std::string(picture_sign));
        }
        const bool opens =
            !closes && !inside.starts_with('!') && open_.size() < deepest_nesting &&
            !text::is_listed(piece.name, " hr input link meta script source style wbr ");
        if (closes) {
            close(piece);
        } else if (opens) {
            piece.kind = Piece::Kind::opening;
        }
        if (tag == "<div>" || (piece.parent && pieces[*piece.parent].html.empty())) {
            piece.html.clear();
            needs_break_ = true;
        } else if (text::is_listed(piece.name, line_tags)) {
            piece.shown = is_at_line_start() ? "" : "\n";
            piece.shown += opens && piece.name == "li" ? "• " : "";
        } else if (closes && text::is_listed(piece.name, " td th ")) {
            piece.shown = " │ ";
        }
        add(std::move(piece));
        if (opens) {
            open_.push_back(pieces.size() - 1);
        }
    }

    void close(Piece& tag) {
        const auto opening = std::find_if(open_.rbegin(), open_.rend(), [&](std::size_t i) {
            return pieces[i].name == tag.name;
        });
        if (opening != open_.rend()) {
            tag.kind = Piece::Kind::closing;
            tag.parent = *opening;
            open_.erase(opening.base() - 1, open_.end());
        }
    }

    std::string shown_;
    std::vector<std::size_t> open_;
    bool needs_break_ = false;
};

/// Returns the indexes of the opening tags around a piece, the outermost first.
std::vector<std::size_t> tags_around(const std::vector<Piece>& pieces, const Piece& piece) {
    std::vector<std::size_t> around;
    for (std::optional<std::size_t> tag = piece.parent; tag; tag = pieces[*tag].parent) {
        around.insert(around.begin(), *tag);
    }
    return around;
}

/// Returns the first span that a card would show for some HTML.
Span first_span_of(const std::string& html) {
    std::optional<Span> first;
    for_each_span(read({html}), [&first](const Span& span) { first = first.value_or(span); });
    return first.value_or(Span{});
}

/// Returns the index of the piece before which new text goes.
std::size_t place_for_typing(const std::vector<Piece>& pieces, ShownRange range) {
    const auto replaced = std::ranges::find_if(
        pieces, [range](const Piece& piece) { return piece.is_content_in(range); });
    if (replaced != pieces.end()) {
        return replaced - pieces.begin();
    }
    // Text takes the style of what is before it, or at the start of a line, of what follows.
    std::size_t place =
        std::ranges::lower_bound(pieces, range.begin, {}, &Piece::at) - pieces.begin();
    const bool starts_line = place == 0 || pieces[place - 1].shown.ends_with('\n');
    while (starts_line && place < pieces.size() && pieces[place].shown.empty()) {
        ++place;
    }
    return place;
}

} // namespace

std::string shown_text(std::string_view field) {
    std::string shown;
    const Cutter cutter(field);
    for (const Piece& piece : cutter.pieces) {
        shown += piece.shown;
    }
    return shown;
}

Spans shown_spans(std::string_view field) {
    const std::vector<Piece> pieces = Cutter(field).pieces;
    std::map<std::optional<std::size_t>, Marks> marks_inside;
    Spans spans;
    for (const Piece& piece : pieces) {
        if (piece.shown.empty()) {
            continue;
        }
        if (piece.shown == picture_sign) {
            const Span picture = first_span_of(piece.html);
            const bool is_shown = std::holds_alternative<Image>(picture.content);
            spans.push_back(is_shown ? picture : Span{piece.shown});
            continue;
        }
        if (!marks_inside.contains(piece.parent)) {
            std::string sample;
            for (const std::size_t tag : tags_around(pieces, piece)) {
                sample += pieces[tag].html;
            }
            marks_inside[piece.parent] = first_span_of(sample.append("x")).marks;
        }
        add_text(spans, piece.shown, marks_inside[piece.parent]);
    }
    return spans;
}

std::string from_typed(std::string_view words) {
    return text::replace_all(text::replace_all(escaped(words), "\n", "<br>"), "  ", " &nbsp;");
}

std::string shown_part(std::string_view field, ShownRange range) {
    std::string part;
    const Cutter cutter(field);
    for (const Piece& piece : cutter.pieces) {
        if (piece.at >= range.begin && piece.at < range.end) {
            part += piece.kind == Piece::Kind::content ? piece.html : from_typed(piece.shown);
        }
    }
    return part;
}

std::string with_range_replaced(std::string_view field, ShownRange range, std::string_view html) {
    const std::vector<Piece> pieces = Cutter(field).pieces;
    const std::size_t place = place_for_typing(pieces, range);
    std::string out;
    for (std::size_t i = 0; i <= pieces.size(); ++i) {
        if (i == place) {
            out += html;
        }
        if (i < pieces.size() && !pieces[i].is_content_in(range)) {
            out += pieces[i].html;
        }
    }
    // Tags that are left around nothing would keep a field from counting as empty.
    const bool holds_nothing = shown_text(out).empty() && !text::contains(out, "<script") &&
                               !text::contains(out, "<style") && media_names(out).empty();
    return holds_nothing ? "" : out;
}

std::string with_text_edited(std::string_view field, std::string_view edited) {
    const std::u32string before = text::decode(shown_text(field));
    std::u32string_view removed = before;
    const std::u32string after = text::decode(edited);
    std::u32string_view added = after;
    const std::size_t same_start = std::ranges::mismatch(removed, added).in1 - removed.begin();
    removed.remove_prefix(same_start);
    added.remove_prefix(same_start);
    while (!removed.empty() && added.ends_with(removed.back())) {
        removed.remove_suffix(1);
        added.remove_suffix(1);
    }
    if (removed.empty() && added.empty()) {
        return std::string(field);
    }
    const std::size_t begin = text::encode(before.substr(0, same_start)).size();
    return with_range_replaced(field, {begin, begin + text::encode(removed).size()},
                               from_typed(text::encode(added)));
}

std::string with_emphasis_toggled(std::string_view field, ShownRange range, Emphasis emphasis) {
    // These are in the order of Emphasis. Of each, the first tag is the one that is written.
    static constexpr std::array tag_names{" b strong ", " i em ", " u ins "};
    const std::string_view names = tag_names.at(static_cast<std::size_t>(emphasis));
    const std::vector<Piece> pieces = Cutter(field).pieces;

    // The tags that reach into the range are dropped, and written anew around what keeps them.
    std::set<std::size_t> dropped;
    bool has_all = true;
    for (const Piece& piece : pieces) {
        if (piece.is_content_in(range)) {
            std::vector<std::size_t> tags = tags_around(pieces, piece);
            std::erase_if(tags,
                          [&](std::size_t i) { return !text::is_listed(pieces[i].name, names); });
            has_all = has_all && !tags.empty();
            dropped.insert(tags.begin(), tags.end());
        }
    }
    const auto is_dropped = [&dropped](std::size_t i) { return dropped.contains(i); };
    const std::string opening = fmt::format("<{}>", text::words(names).front());
    const std::string closing = fmt::format("</{}>", text::words(names).front());
    std::string out;
    bool is_open = false;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Piece& piece = pieces[i];
        if (is_dropped(i) || (piece.kind == Piece::Kind::closing && is_dropped(*piece.parent))) {
            continue;
        }
        const bool had_it = piece.kind == Piece::Kind::content &&
                            std::ranges::any_of(tags_around(pieces, piece), is_dropped);
        const bool gets_it = piece.is_content_in(range) ? !has_all : had_it;
        if (std::exchange(is_open, gets_it) != gets_it) {
            out += gets_it ? opening : closing;
        }
        out += piece.html;
    }
    return is_open ? out + closing : out;
}

} // namespace ebbing::html
