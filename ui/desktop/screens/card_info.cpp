#include "desktop/screens/parts/card_history.hpp"
#include "desktop/screens/screens.hpp"

namespace ebbing::desktop {
namespace {

class CardInfoScreen final : public Screen {
public:
    CardInfoScreen(Shell& shell, CardKey card)
        : shell_(shell), card_(card), section_(shell.screen().section()) {
        refresh();
    }

    [[nodiscard]] Section section() const override { return section_; }
    [[nodiscard]] float widest() const override { return theme::reading_page; }
    [[nodiscard]] std::string title() const override { return "Card info"; }

    void refresh() override {
        const std::optional<CardDetails> details = shell_.app.details_of(card_);
        if (!details) {
            return shell_.go_back();
        }
        history_ = shell_.app.history_of(card_);
        facts_ = facts_of(*details, history_);
    }

    void draw() override {
        page_title("Card info",
                   {{"Back", "Esc or Ctrl+I", [this] { shell_.go_back(); }, Look::main}});
        const ScrollArea area("info", ScrollArea::Keys::arrows);
        const Panel panel;
        for (const auto& [name, value] : facts_) {
            gap(theme::gap);
            Columns columns({fixed(theme::date_column), share()}, 0);
            paragraph(name, style::remark);
            columns.next();
            paragraph(value);
        }
        gap();
        draw_history(history_);
    }

private:
    Shell& shell_;
    CardKey card_;
    Section section_;
    std::vector<CardFact> facts_;
    std::vector<LogEntry> history_;
};

} // namespace

std::unique_ptr<Screen> card_info_screen(Shell& shell, CardKey card) {
    return std::make_unique<CardInfoScreen>(shell, card);
}

} // namespace ebbing::desktop
