#include "api/json/cards.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/highlight.hpp"
#include "content/markdown.hpp"
#include "content/speech.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace ebbing::json {
namespace {

Json document_json(const Document& document);

/// Black, white and grey are left to the theme.
Json colour_json(std::optional<Colour> colour) {
    if (!colour || is_neutral(*colour)) {
        return nullptr;
    }
    return fmt::format("#{:06x}", static_cast<std::uint32_t>(*colour));
}

Json marks_json(const Marks& marks) {
    Json styles = Json::array();
    for (const auto& [name, is_set] : {std::pair{"bold", marks.bold},
                                       {"italic", marks.italic},
                                       {"struck", marks.struck},
                                       {"underlined", marks.underlined},
                                       {"code", marks.code},
                                       {"blank", marks.blank},
                                       {"raised", marks.script == Script::raised},
                                       {"lowered", marks.script == Script::lowered}}) {
        if (is_set) {
            styles.push_back(name);
        }
    }
    return object({{"styles", styles},
                   {"size", marks.size},
                   {"colour", colour_json(marks.colour)},
                   {"highlight", colour_json(marks.highlight)},
                   {"link", marks.link},
                   {"language", marks.language}});
}

/// Puts a frame around each blank in a formula.
std::string with_framed_blanks(std::string_view source) {
    std::string framed;
    for (std::string_view part : text::split(source, blank_begin)) {
        const std::size_t end = part.find(blank_end);
        if (end != text::nowhere) {
            std::string_view inside = part.substr(0, end);
            const bool is_gap = text::consume(inside, blank_gap);
            framed += fmt::format(R"(\boxed{{{}{{{}}}}})", is_gap ? R"(\text)" : "", inside);
            part.remove_prefix(end);
        }
        framed += part;
    }
    return without_blank_marks(framed);
}

Json formula_json(const Formula& formula) {
    return object(
        {{"type", "formula"},
         {"tex", formula.definitions + with_framed_blanks(formula.tex)},
         {"display", formula.display},
         {"prose", formula.is_prose},
         {"picture", formula.picture},
         {"text", without_blank_marks(readable_text({Block{Paragraph{{Span{formula}}}}}))}});
}

Json span_json(const Span& span) {
    Json json = std::visit(
        Overloaded{
            [](const std::string& words) { return object({{"type", "text"}, {"text", words}}); },
            [](const Sound& sound) { return sound_json(sound.name); },
            [](const Ruby& ruby) {
                return object({{"type", "ruby"}, {"base", ruby.base}, {"reading", ruby.reading}});
            },
            [](const Formula& formula) { return formula_json(formula); },
            [](const Image& image) { return image_json(image); }},
        span.content);
    if (span.marks != Marks{}) {
        json["marks"] = marks_json(span.marks);
    }
    return json;
}

/// Cuts plain code into its tokens, each with the name of its kind as a style.
Json code_spans_json(const CodeBlock& code) {
    static constexpr std::array kinds{"keyword", "string", "number", "comment", "call"};
    if (std::ranges::any_of(code.spans, [](const Span& span) {
            return span.marks.blank || !std::holds_alternative<std::string>(span.content);
        })) {
        return array_of(code.spans, span_json);
    }
    const std::string source = plain_text(code.spans);
    Json spans = Json::array();
    std::size_t at = 0;
    for (const CodeToken& token : highlight(source, code.language)) {
        spans.push_back(span_json({source.substr(at, token.begin - at)}));
        Json coloured =
            span_json({source.substr(token.begin, token.end - token.begin), {.code = true}});
        coloured["marks"]["styles"].push_back(kinds.at(static_cast<std::size_t>(token.kind)));
        spans.push_back(std::move(coloured));
        at = token.end;
    }
    spans.push_back(span_json({source.substr(at)}));
    return spans;
}

struct BlockWriter {
    Json operator()(const Paragraph& paragraph) const {
        static constexpr std::array alignments{"start", "center", "right"};
        static constexpr std::array directions{"auto", "ltr", "rtl"};
        return object(
            {{"type", "paragraph"},
             {"spans", array_of(paragraph.spans, span_json)},
             {"heading", paragraph.heading > 0},
             {"tight", paragraph.tight},
             {"align", alignments.at(static_cast<std::size_t>(paragraph.alignment))},
             {"direction", directions.at(static_cast<std::size_t>(paragraph.direction))}});
    }
    Json operator()(const CodeBlock& code) const {
        return object({{"type", "code"}, {"spans", code_spans_json(code)}});
    }
    Json operator()(const Quote& quote) const {
        return object({{"type", "quote"}, {"body", document_json(quote.body)}});
    }
    Json operator()(const List& list) const {
        return object({{"type", "list"},
                       {"ordered", list.ordered},
                       {"lettered", list.lettered},
                       {"start", list.start},
                       {"items", array_of(list.items, document_json)}});
    }
    Json operator()(const Table& table) const {
        const auto cell_json = [](const Table::Cell& cell) {
            return object({{"body", document_json(cell.body)},
                           {"columns", cell.columns},
                           {"rows", cell.rows}});
        };
        const auto row_json = [&](const std::vector<Table::Cell>& row) {
            return array_of(row, cell_json);
        };
        return object({{"type", "table"},
                       {"header", table.has_header},
                       {"rows", array_of(table.rows, row_json)}});
    }
    Json operator()(const Rule& /*rule*/) const { return object({{"type", "rule"}}); }
    Json operator()(const Hint& hint) const {
        return object(
            {{"type", "hint"}, {"label", hint.label}, {"body", document_json(hint.body)}});
    }
};

Json document_json(const Document& document) {
    return array_of(document,
                    [](const Block& block) { return std::visit(BlockWriter{}, block.value); });
}

Json options_json(const Face& face, const CardState& state) {
    if (state.hides_options || (state.revealed && !face.slots.empty())) {
        return Json::array();
    }
    return array_of(face.options, [&state](const Option& option) {
        return object({{"id", option.id.value},
                       {"label", option.label},
                       {"body", markdown_json(option.text)},
                       {"picked", std::ranges::count(state.picks, option.id) > 0},
                       {"struck", std::ranges::count(state.struck, option.id) > 0},
                       {"correct", state.revealed && option.correct},
                       {"why", markdown_json(state.revealed ? option.why : "")}});
    });
}

Json slots_json(const Face& face, const CardState& state) {
    Json slots = Json::array();
    for (std::size_t i = 0; i < face.slots.size(); ++i) {
        const Slot& slot = face.slots[i];
        const Option* picked = i < state.picks.size() ? option_with(face, state.picks[i]) : nullptr;
        const Document prompt = face.kind == NoteKind::matching
                                    ? parse_markdown(slot.prompt)
                                    : Document{Block{Paragraph{{Span{slot.prompt}}}}};
        slots.push_back(
            object({{"prompt", document_json(prompt)},
                    {"picked", picked != nullptr ? markdown_json(picked->text) : Json()},
                    {"answer",
                     state.revealed ? markdown_json(option_with(face, slot.answer)->text) : Json()},
                    {"right", state.revealed && picked != nullptr && picked->id == slot.answer}}));
    }
    return slots;
}

Json comparison_json(const Face& face, const CardState& state) {
    if (!state.typed || !face.expected) {
        return nullptr;
    }
    const TypedComparison comparison = compare_typed(*state.typed, *face.expected);
    const auto piece_json = [](const TypedPiece& piece) {
        return object({{"text", piece.text}, {"shared", piece.shared}});
    };
    return object({{"right", comparison.right},
                   {"typed", array_of(comparison.typed, piece_json)},
                   {"expected", array_of(comparison.expected, piece_json)}});
}

} // namespace

Json markdown_json(std::string_view markdown) {
    return document_json(parse_markdown(markdown));
}

Json image_json(const Image& image) {
    static constexpr std::array kinds{"asked", "revealed", "other", "label"};
    const auto point_json = [](Mask::Point point) {
        return object({{"x", point.x}, {"y", point.y}});
    };
    const auto mask_json = [&](const Mask& mask) {
        return object({{"kind", kinds.at(static_cast<std::size_t>(mask.kind))},
                       {"points", array_of(mask.points, point_json)},
                       {"corner", point_json(mask.corner)},
                       {"turns", mask.turns},
                       {"text", mask.text},
                       {"size", mask.text_size}});
    };
    return object({{"type", "image"},
                   {"name", image.name},
                   {"width", image.width},
                   {"height", image.height},
                   {"overlay", image.overlay},
                   {"masks", array_of(image.masks, mask_json)}});
}

Json sound_json(const std::string& name) {
    if (const std::optional<Speech> speech = speech_in(name)) {
        return object({{"type", "speech"},
                       {"words", speech->words},
                       {"language", text::replace_all(speech->language, "_", "-")}});
    }
    return object({{"type", "sound"}, {"name", name}});
}

Json card_json(const Face& face, const CardState& state) {
    Json passage;
    if (state.passage) {
        passage =
            object({{"name", state.passage->name}, {"body", markdown_json(state.passage->text)}});
    }
    return object(
        {{"revealed", state.revealed},
         {"problems", problems_json(face.problems)},
         {"leech", state.leech},
         {"question",
          document_json((state.revealed ? face.answered_question : face.question).document)},
         {"instruction", face.pick_count > 1 ? instruction_for(face) : ""},
         {"options", options_json(face, state)},
         {"slots", slots_json(face, state)},
         {"comparison", comparison_json(face, state)},
         {"back", document_json(state.revealed ? face.back.document : Document{})},
         {"passage", passage}});
}

} // namespace ebbing::json
