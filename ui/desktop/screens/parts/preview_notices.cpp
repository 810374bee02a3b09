#include "desktop/screens/parts/preview_notices.hpp"

#include "base/text.hpp"
#include "desktop/toolkit/controls.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {
namespace {

/// Returns the first few remarks of all files, a line each.
std::string remarks_of(const PreviewView& view) {
    constexpr std::size_t most = 3;
    std::vector<std::string> remarks;
    for (const PreviewFile& file : view.files) {
        remarks.insert(remarks.end(), file.remarks.begin(), file.remarks.end());
    }
    if (remarks.size() > most) {
        remarks[most] = fmt::format("And {} more.", remarks.size() - most);
        remarks.resize(most + 1);
    }
    if (!remarks.empty() && !view.files.front().is_package) {
        remarks.back() += " F2 opens the options.";
    }
    return text::join(remarks, "\n");
}

void draw_notice(const std::string& words, const Style& style, const Buttons& answers) {
    gap(theme::gap);
    const float width = buttons_width(answers);
    Columns columns({share(), fixed(width)}, theme::wide_gap, width + theme::sidebar);
    reserve(0, theme::tight);
    paragraph(words, style);
    columns.next();
    buttons(answers, Align::right, theme::low_row);
}

} // namespace

void draw_preview_notices(const PreviewView& view, const PreviewFile& open,
                          const std::function<void(const PreviewRevision&)>& revise,
                          const Action& copy_prompt) {
    using importing::SignMeaning;
    const auto doing = [&revise](PreviewRevision revision) -> Action {
        return [revise, revision = std::move(revision)] { revise(revision); };
    };
    const Style urgent = style::cell.in(Ink::warning);
    const Style calm = style::cell.in(Ink::dim);
    if (const std::string remarks = remarks_of(view); !remarks.empty()) {
        gap(theme::gap);
        paragraph(remarks, urgent);
    }
    if (!open.queries.empty()) {
        const auto& [sign, question] = open.queries.front();
        draw_notice(
            question, urgent,
            {{"Yes, for all", "Y", doing(preview::ExplainSign{sign, SignMeaning::right}),
              Look::plain},
             {"No", "N", doing(preview::ExplainSign{sign, SignMeaning::nothing}), Look::plain}});
    }
    if (open.follows_lesson) {
        draw_notice("It was read as you taught for a file like it.", calm,
                    {{"Forget that", "Ctrl+R", doing(preview::Forget{})}});
    }
    if (open.cards_in_rest > 0) {
        draw_notice(
            fmt::format("The text between its questions could make {}.",
                        text::counted(static_cast<long long>(open.cards_in_rest), "more note")),
            calm, {{"Add them", "Ctrl+M", doing(preview::AddNotes{}), Look::plain}});
    }
    if (open.has_made_cards) {
        draw_notice("Click a word, or drag over words, to add or remove a blank.", calm,
                    {{"Fewer", "-", doing(preview::ChangeDensity{-1})},
                     {"More", "+", doing(preview::ChangeDensity{1})},
                     {"Copy a prompt", "Ctrl+P", copy_prompt}});
    }
}

} // namespace ebbing::desktop
