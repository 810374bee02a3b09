#include "base/text.hpp"
#include "desktop/screens/parts/deck_commands.hpp"
#include "desktop/screens/parts/deck_tree.hpp"
#include "desktop/screens/parts/export_prompt.hpp"
#include "desktop/screens/parts/settings_form.hpp"
#include "desktop/screens/screens.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::desktop {
namespace {

class DecksScreen final : public Screen {
public:
    DecksScreen(Shell& shell, std::string deck)
        : shell_(shell), deck_(std::move(deck)), tree_(shell.app) {
        refresh();
    }

    [[nodiscard]] Section section() const override { return Section::decks; }

    [[nodiscard]] std::string title() const override {
        if (decks_.empty()) {
            return "Decks";
        }
        return (is_in_options_ ? "Options: " : "Decks: ") + deck_;
    }

    void refresh() override {
        decks_ = shell_.app.decks();
        exams_ = shell_.app.exams();
        std::vector<std::string> names;
        std::ranges::transform(decks_, std::back_inserter(names), &DeckSize::name);
        tree_.show(std::move(names), deck_);
        show_options();
    }

    void leaving() override { options_.commit(); }

    void draw() override {
        page_title("Decks", deck_title(deck_));
        if (decks_.empty()) {
            return message("No decks yet",
                           "Importing makes decks by itself. You can also start an empty one.",
                           {{"Import", "Ctrl+O",
                             [this] { shell_.open(import_screen(shell_, ImportStart::choosing)); },
                             Look::plain}});
        }
        explain_key("A::B", "Names a deck under another; renaming so moves it, as dragging does");
        draw_description(decks_[tree_.current_index()].description);
        draw_plan();
        if (is_in_options_) {
            bind_key("Esc", [this] { leave_options(); });
        }
        constexpr float tree_share = 0.44F;
        Panes panes(tree_share, theme::two_panes_from);
        draw_tree();
        panes.next();
        options_.draw(is_in_options_ && !shell_.prompt.is_open(),
                      [this] { is_in_options_ = true; });
    }

    void draw_footer() override {
        Buttons offered{{"New deck", "N", [this] { ask_new_deck(shell_, showing()); }, Look::main}};
        if (!decks_.empty()) {
            std::ranges::move(commands(), std::back_inserter(offered));
            offered.insert(offered.end() - 1,
                           {"Export all", "A", [this] { ask_export(shell_, "Ebbing", {}); }});
        }
        buttons(offered, Align::left, theme::row);
    }

private:
    void show_options() {
        if (deck_ != tree_.current()) {
            deck_ = tree_.current();
            is_in_options_ = false;
            options_ = {};
        }
        options_.show(setting_rows(shell_.app, deck_, [this] { refresh(); }));
    }

    void leave_options() {
        is_in_options_ = false;
        options_.commit();
    }

    /// What was typed for one deck is saved before the next shows.
    void follow_cursor() {
        const std::string next = tree_.current();
        leave_options();
        deck_ = next;
        options_ = {};
        refresh();
    }

    [[nodiscard]] DeckChanged showing() {
        return [this](const std::string& deck) {
            deck_ = deck;
            refresh();
        };
    }

    [[nodiscard]] Buttons commands() {
        Buttons all = deck_commands(shell_, deck_, showing());
        all.front().key = "Enter";
        if (is_in_options_) {
            // There, Del clears a setting.
            all.back().key.clear();
        }
        all.insert(all.begin() + 1, {"Options", "Tab", [this] { is_in_options_ = true; }});
        return all;
    }

    void draw_plan() const {
        const auto exam = std::ranges::find_if(
            exams_, [this](const Exam& one) { return is_within(deck_, one.deck); });
        if (exam != exams_.end()) {
            gap(theme::gap);
            paragraph(fmt::format("Until {}, an exam's plan chooses this deck's cards, and the "
                                  "daily limits do not apply.",
                                  to_string(exam->date)),
                      style::remark);
        }
    }

    void draw_tree() {
        const auto draw_size = [this](std::size_t index, Columns& columns) {
            columns.next();
            line(std::to_string(decks_[index].cards), style::quiet, theme::row, Align::right);
        };
        const Panel panel({.padding = theme::gap, .fills = true});
        const Inset beside_bar(0, theme::gap);
        const ScrollArea area("decks");
        tree_.draw({.widths = {fixed(theme::figure_column)},
                    .draw_cells = draw_size,
                    .moved = [this] { follow_cursor(); },
                    .opened = [this] { commands().front().action(); },
                    .takes_keys = !is_in_options_,
                    .menu = [this] { return commands(); },
                    .dropped =
                        [this](const std::string& deck, const std::string& parent) {
                            drop_deck(shell_, deck, parent, showing());
                        }});
    }

    Shell& shell_;
    std::vector<DeckSize> decks_;
    std::vector<Exam> exams_;
    /// The deck whose options show.
    std::string deck_;
    DeckTree tree_;
    SettingsForm options_;
    bool is_in_options_ = false;
};

} // namespace

std::unique_ptr<Screen> decks_screen(Shell& shell, const std::string& deck) {
    return std::make_unique<DecksScreen>(shell, deck);
}

} // namespace ebbing::desktop
