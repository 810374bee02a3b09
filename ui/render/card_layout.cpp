#include "render/card_layout.hpp"

#include "content/typed_answer.hpp"
#include "render/document_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace ebbing::render {
namespace {

/// A card that is narrower than this is a preview, and is set more tightly.
constexpr float roomy = 560;

/// Returns the words beside an option that is right or was picked, once the answer is shown.
std::string_view verdict_on(const Option& option, bool picked) {
    if (!option.correct) {
        return "× Your answer";
    }
    return picked ? "✓ Your answer" : "✓ Correct";
}

/// Whether the answer is on the back alone, and not among the options or in the question's blanks.
bool is_answered_on_back(const Face& face) {
    return face.options.empty() && !face.fills_in();
}

float question_text_size(const Face& face, float width) {
    constexpr std::size_t long_question = 420;
    if (width < roomy) {
        return 17;
    }
    return face.question.text.size() > long_question ? 18.0F : 21.0F;
}

float back_text_size(const Face& face, float width) {
    if (width < roomy) {
        return 16;
    }
    return is_answered_on_back(face) ? 19.0F : 17.0F;
}

Drawing layout_option(Typesetter& setter, const Option& option, bool picked, bool revealed,
                      float width) {
    constexpr float text_left = 48;
    const Palette& palette = setter.palette;
    std::optional<Tone> tone;
    std::string_view verdict;
    const bool gets_verdict = option.correct || picked;
    if (revealed && gets_verdict) {
        tone = option.correct ? palette.right : palette.wrong;
        verdict = verdict_on(option, picked);
    } else if (picked) {
        tone = palette.accent;
        verdict = "Picked";
    }
    // An option is narrower than its card by the card's padding on both sides.
    constexpr float card_padding = 32;
    const bool is_tight = width < roomy - 2 * card_padding;
    if (is_tight && revealed) {
        // Only the tick or the cross is kept.
        verdict = verdict.substr(0, verdict.find(' '));
    }
    // The verdict's room is always kept, so that no line breaks anew when it appears.
    const float verdict_room = is_tight ? 40 : 128;
    const float text_width = width - text_left - verdict_room;
    Drawing body =
        layout_markdown(setter, option.text, {is_tight ? 15.0F : 17.0F, palette.text}, text_width);
    if (revealed && !option.why.empty()) {
        body.add(layout_markdown(setter, option.why, {14, palette.dim}, width - text_left - 16), 0,
                 body.height + 6);
    }
    Box frame{10, std::nullopt, palette.line};
    if (tone) {
        frame.fill = tone->tint;
        frame.outline = tone->ink;
    }
    Drawing drawing;
    drawing.add({{0, 0, width, std::max(body.height, 21.0F) + 26}, frame});
    drawing.add(setter.line(option.label, {15, tone ? tone->ink : palette.dim, Weight::semibold}),
                18, 15);
    drawing.add(body, text_left, 13);
    if (tone) {
        const Drawing word = setter.line(verdict, {14, tone->ink, Weight::semibold});
        drawing.add(word, width - 16 - word.width, 16);
    }
    return drawing;
}

/// Lays out a slot's prompt, and beside it what has been picked for it, or once revealed its
/// answer.
Drawing layout_slot(Typesetter& setter, const Face& face, const CardState& state, std::size_t index,
                    float width) {
    constexpr float padding = 12;
    constexpr float mark_room = 32;
    const Palette& palette = setter.palette;
    const Slot& slot = face.slots[index];
    const Option* picked =
        index < state.picks.size() ? option_with(face, state.picks[index]) : nullptr;
    const bool is_missed = picked != nullptr && picked->id != slot.answer;
    const Option* shown = state.revealed ? option_with(face, slot.answer) : picked;
    const float left = face.kind == NoteKind::matching ? std::round(width * 0.42F) : 36;
    const float text_width = width - left - padding - mark_room;
    const TextStyle style{width < roomy - 64 ? 15.0F : 17.0F, palette.text};

    Drawing body = shown != nullptr ? layout_markdown(setter, shown->text, style, text_width)
                                    : setter.line("?", {style.size, palette.dim});
    Box frame{8, palette.background,
              index == state.picks.size() && !state.revealed ? palette.accent.ink : palette.line};
    Drawing mark;
    // The box holds the right answer, so only the line about a wrong pick is red.
    if (state.revealed && picked != nullptr) {
        mark = setter.line("✓", {14, palette.right.ink, Weight::semibold});
        if (is_missed) {
            body.add_below(layout_markdown(setter, "× You picked: " + picked->text,
                                           {14, palette.wrong.ink}, text_width),
                           4);
        } else {
            frame = {8, palette.right.tint, palette.right.ink};
        }
    }
    Drawing drawing;
    drawing.add(face.kind == NoteKind::matching
                    ? layout_markdown(setter, slot.prompt, style, left - padding)
                    : setter.line(slot.prompt, {style.size, palette.dim}),
                0, 8);
    drawing.add({{left, 0, width - left, body.height + 16}, frame});
    drawing.add(body, left + padding, 8);
    drawing.add(mark, width - padding - mark.width, 10);
    return drawing;
}

/// Lays out an option with its cross, or with the line that strikes it out.
Drawing layout_option_row(Typesetter& setter, const Option& option, const CardState& state,
                          float width) {
    const bool picked = std::ranges::count(state.picks, option.id) > 0;
    Drawing row = layout_option(setter, option, picked, state.revealed, width);
    if (state.may_strike && !picked) {
        const Drawing cross = setter.line("×", {17, setter.palette.dim});
        row.add(cross, width - 16 - cross.width, 13);
    }
    if (std::ranges::count(state.struck, option.id) > 0) {
        row.add({{12, row.height / 2 - 1, width - 52, 2}, Box{0, setter.palette.dim}});
    }
    return row;
}

Drawing layout_typed(Typesetter& setter, std::string_view typed, const Expected& expected,
                     float width) {
    constexpr float text_left = 88;
    const Palette& palette = setter.palette;
    const TypedComparison comparison = compare_typed(typed, expected);
    Drawing drawing = setter.line(
        comparison.right ? "✓ You typed it right" : "× Not quite",
        {14, comparison.right ? palette.right.ink : palette.wrong.ink, Weight::semibold});
    const auto add_row = [&](std::string_view name, const std::vector<TypedPiece>& pieces,
                             Tone tone) {
        std::vector<Highlight> parts;
        parts.reserve(pieces.size());
        for (const TypedPiece& piece : pieces) {
            parts.push_back({piece.text, piece.shared ? std::nullopt : std::optional(tone)});
        }
        const float top = drawing.height + 10;
        drawing.add(setter.line(name, {14, palette.dim}), 0, top + 3);
        drawing.add(
            setter.paragraph(parts, {17, palette.text, Weight::regular, true}, width - text_left),
            text_left, top);
    };
    if (!comparison.right) {
        add_row("You typed", comparison.typed, palette.wrong);
        add_row("Expected", comparison.expected, palette.right);
    }
    return drawing;
}

} // namespace

Drawing layout_notice(Typesetter& setter, std::string_view message, float width) {
    const Tone tone = setter.palette.warning;
    const Drawing words = setter.paragraph(message, {14, tone.ink}, width - 48);
    Drawing drawing;
    drawing.add({{0, 0, width, words.height + 16}, Box{8, tone.tint}});
    drawing.add(setter.line("!", {14, tone.ink, Weight::bold}), 16, 8);
    drawing.add(words, 32, 8);
    return drawing;
}

CardLayout layout_card(Typesetter& setter, const Face& face, const CardState& state, float width) {
    const Palette& palette = setter.palette;
    const float padding = width < roomy ? 20 : 32;
    const float inner = width - 2 * padding;
    CardLayout layout;
    Drawing body{.height = padding};
    // Adds a part at the bottom of the body, and returns its place.
    const auto stack = [&](const Drawing& part, float gap) {
        const Rect place{padding, body.height + (body.items.empty() ? 0 : gap), inner, part.height};
        body.add(part, place.x, place.y);
        return place;
    };
    for (const Problem& problem : face.problems) {
        stack(layout_notice(setter, problem.message, inner), 8);
    }
    if (state.leech) {
        stack(layout_notice(
                  setter, "You often forget this card. It may help to reword it, or to suspend it.",
                  inner),
              8);
    }
    const bool opens_hints = state.revealed || state.hinted;
    const Document& question = (state.revealed ? face.answered_question : face.question).document;
    const TextStyle question_style{question_text_size(face, width), palette.text};
    stack(layout_document(setter, question, question_style, inner, opens_hints), 20);
    for (std::size_t index = 0; index < face.slots.size(); ++index) {
        stack(layout_slot(setter, face, state, index, inner), index == 0 ? 20 : 6);
    }
    // Once the slots show their answers, the options would only repeat them.
    const bool shows_options = !state.hides_options && (face.slots.empty() || !state.revealed);
    if (state.hides_options) {
        stack(setter.line("Think of the answer first.", {14, palette.dim}), 24);
    } else if (shows_options && face.pick_count > 1) {
        stack(setter.line(instruction_for(face), {14, palette.accent.ink, Weight::semibold}), 16);
    }
    const float gap_above_options = face.pick_count > 1 ? 12 : 24;
    for (const Option& option :
         std::span(face.options).first(shows_options ? face.options.size() : 0)) {
        const float gap = layout.options.empty() ? gap_above_options : 8;
        layout.options.push_back(stack(layout_option_row(setter, option, state, inner), gap));
        if (layout.answer_top == 0 && option.correct) {
            layout.answer_top = layout.options.back().y;
        }
    }
    const bool has_back = !face.back.document.empty() || state.typed.has_value();
    if (state.revealed && has_back) {
        Drawing rule;
        rule.add({{0, 0, inner, 1}, Box{0, palette.line}});
        const float top = stack(rule, 24).y;
        if (is_answered_on_back(face)) {
            layout.answer_top = top;
        }
        if (state.typed && face.expected) {
            stack(layout_typed(setter, *state.typed, *face.expected, inner), 24);
        }
        if (!face.back.document.empty()) {
            const TextStyle back_style{back_text_size(face, width), palette.text};
            stack(layout_document(setter, face.back.document, back_style, inner), 24);
        }
    }
    if (state.passage) {
        const Drawing heading =
            setter.line("From " + state.passage->name, {14, palette.dim, Weight::semibold});
        layout.answer_top = stack(heading, 32).y;
        stack(layout_markdown(setter, state.passage->text, {17, palette.text}, inner), 8);
    }
    layout.drawing.add({{0, 0, width, body.height + padding}, Box{12, palette.card, palette.line}});
    layout.drawing.add(body, 0, 0);
    return layout;
}

} // namespace ebbing::render
