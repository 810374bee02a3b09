#include "api/places.hpp"
#include "base/text.hpp"
#include "desktop/screens/parts/deck_commands.hpp"
#include "desktop/screens/parts/deck_tree.hpp"
#include "desktop/screens/parts/study_offers.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/toolkit/charts.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {
namespace {

/// What takes the memory model a while.
struct Estimates {
    std::map<std::string, double> remembered;
    std::optional<Outlook> outlook;
    std::vector<StudyOffer> offers;
};

class TodayScreen final : public Screen {
public:
    explicit TodayScreen(Shell& shell)
        : shell_(shell), tree_(shell.app), has_starters_(has_starter_decks()) {
        refresh();
    }

    [[nodiscard]] Section section() const override { return Section::today; }

    [[nodiscard]] std::string title() const override {
        if (overview().notes == 0) {
            return "Welcome";
        }
        return fmt::format("Today: {} due, {} new", overview().left.due, overview().left.unseen);
    }

    void refresh() override {
        view_ = shell_.app.today_view();
        std::vector<std::string> names{""};
        for (const DeckSummary& deck : overview().decks) {
            names.push_back(deck.name);
        }
        tree_.show(std::move(names), tree_.current());
        read_description();
        is_estimated_ = false;
        is_drawn_ = false;
    }

    bool poll() override {
        // The estimates wait for the first frame, which needs the processor more.
        if (is_drawn_ && !std::exchange(is_estimated_, true)) {
            start_estimating();
        }
        const bool has_update = collect(checking_starters_, has_starter_update_);
        return collect(estimating_, estimates_) || has_update;
    }

    void draw() override {
        is_drawn_ = is_drawn_ || Surface::current().is_painted();
        page_title("Today", head_buttons());
        if (overview().notes == 0) {
            return draw_welcome();
        }
        bind_key("Space", [this] { study(); });
        bind_key("P", [this] { practise_mistakes(); }, "Practise today's mistakes");
        bind_key("B", [this] { ask_spread(); }, "Spread a backlog over some days");
        bind_key("S", [this] { choose_starters(); }, "Starter decks");
        bind_key("Shift+U", [this] { unbury(""); }, "Unbury all cards");
        const ScrollArea area("today");
        if (!view_.past_exams.empty()) {
            draw_past_exam(view_.past_exams.front());
        }
        draw_summary();
        draw_description(description_);
        if (overview().left.total() == 0) {
            draw_study_offers(shell_, estimates_.offers);
        }
        draw_decks();
        bind_commands(deck_menu());
        gap();
        Columns columns({share(), share()});
        calendar(overview().streak > 0 ? fmt::format("{}-day streak", overview().streak)
                                       : "Days studied",
                 overview().answers_per_day, overview().today, overview_past);
        columns.next();
        bar_chart("Next two weeks", forecast_bars(overview().forecast, overview().today));
    }

    void draw_footer() override {
        if (view_.backlog > 0) {
            buttons({{fmt::format("Spread {} overdue cards over some days", view_.backlog), "B",
                      [this] { ask_spread(); }, Look::plain}});
        }
    }

private:
    [[nodiscard]] const Overview& overview() const { return view_.overview; }

    /// The tree's first row stands for all decks.
    [[nodiscard]] Workload left_in(std::size_t row) const {
        return row == 0 ? overview().left : overview().decks[row - 1].left;
    }

    void start_estimating() {
        estimating_ =
            shell_.start<Estimates>([exams = view_.exams, is_done = overview().left.total() == 0](
                                        App& app, Progress& progress) {
                Estimates estimates{app.remembered_now(progress)};
                if (!exams.empty()) {
                    estimates.outlook = app.outlook(exams.front(), progress);
                }
                if (is_done) {
                    estimates.offers = app.study_offers();
                }
                return estimates;
            });
        if (!std::exchange(has_checked_starters_, true)) {
            checking_starters_ = shell_.start<bool>(
                [](App& app, Progress& /*progress*/) { return app.has_outdated_starters(); });
        }
    }

    void study() {
        if (left_in(tree_.current_index()).total() > 0) {
            shell_.open(review_screen(shell_, Review::of_deck(shell_.app, tree_.current())));
        } else {
            shell_.tell(tree_.current().empty() ? "Nothing is left for today."
                                                : "Nothing is left in that deck today.");
        }
    }

    void read_description() { description_ = shell_.app.description_of(tree_.current()); }

    void unbury(const std::string& deck) {
        shell_.apply(
            shell_.app.find_cards("is:buried " + (deck.empty() ? "" : quoted_term("deck:", deck))),
            bulk::Unbury{});
    }

    [[nodiscard]] Buttons deck_menu() {
        Buttons entries{{"Study", "Enter", [this] { study(); }},
                        {"Unbury", "", [this] { unbury(tree_.current()); }}};
        std::ranges::move(deck_commands(shell_, tree_.current(),
                                        [this](const std::string& /*deck*/) { refresh(); }),
                          std::back_inserter(entries));
        if (!tree_.current().empty()) {
            // A slip of the finger on this screen must not delete a deck.
            entries.back().key.clear();
            entries.insert(
                entries.end() - 1,
                {"Options", "O", [this] { shell_.open(decks_screen(shell_, tree_.current())); }});
        }
        return entries;
    }

    void choose_starters() { shell_.open(starters_screen(shell_)); }
    void practise_mistakes() {
        shell_.cover(review_screen(shell_, Review::practice_mistakes(shell_.app)));
    }

    void ask_spread() {
        shell_.prompt.ask("Spread",
                          {{"Over how many days? The cards most at risk come first", "7"}},
                          [this](const PromptBar::Values& values) {
                              const Days days{text::to_int(text::trim(values[0])).value_or(0)};
                              shell_.work("Spreading", [days](App& app, Progress& /*progress*/) {
                                  return fmt::format("{} of them left for today. Ctrl+Z undoes it.",
                                                     app.spread_backlog("", days).front());
                              });
                          });
    }

    [[nodiscard]] Buttons head_buttons() {
        constexpr std::size_t longest_label = 32;
        if (has_starter_update_) {
            return {{"Update the starter decks", "S", [this] { choose_starters(); }, Look::plain}};
        }
        if (view_.undo) {
            return {{"Undo " + text::shorten(view_.undo->label, longest_label), "Ctrl+Z",
                     [this] { shell_.undo(); }}};
        }
        return {};
    }

    void draw_welcome() {
        Buttons ways{{"Choose a file", "Enter",
                      [this] { shell_.open(import_screen(shell_, ImportStart::choosing)); },
                      Look::main},
                     {"Paste", "Ctrl+V", [this] { paste_into_import(shell_); }, Look::plain}};
        std::string body =
            "Drop a page of practice questions, your notes or a spreadsheet on this window, or "
            "paste them. You will see the cards before anything is saved.";
        if (has_starters_) {
            ways.push_back({"Starter decks", "S", [this] { choose_starters(); }, Look::plain});
            body += "\n\nOr choose from the starter decks, on machine learning and generative AI.";
        }
        message("Start with what you already have", body, ways);
    }

    void draw_summary() {
        if (view_.exams.empty()) {
            return draw_count();
        }
        Columns columns({share(3), share(2)}, theme::wide_gap, theme::two_panels_from);
        draw_count();
        columns.next();
        draw_exam();
    }

    [[nodiscard]] std::string detail_of(const Workload& left) const {
        const std::string counts = fmt::format("{} due, {} new", left.due, left.unseen);
        if (!tree_.current().empty()) {
            return counts + " in " + deck_title(tree_.current());
        }
        if (left.total() > 0) {
            return counts + ", about " + text::counted(overview().estimate.count(), "minute");
        }
        if (overview().blocked == overview().notes) {
            return "Every note needs a fix first: see Needs fixing.";
        }
        return text::counted(overview().forecast.at(1), "card") + " due tomorrow";
    }

    void draw_count() {
        const Workload left = left_in(tree_.current_index());
        Buttons offered;
        if (left.total() > 0) {
            offered.push_back({"Study", "Enter", [this] { study(); }, Look::main});
        } else if (overview().missed > 0) {
            offered.push_back(
                {"Practise mistakes", "P", [this] { practise_mistakes(); }, Look::plain});
        }
        const Panel panel({.least_height = theme::summary_panel});
        Columns columns({share(), fixed(buttons_width(offered))});
        line(headline_for(left, overview()), style::headline, theme::row);
        line(detail_of(left), style::remark, theme::line_height);
        columns.next();
        buttons(offered, Align::right, theme::tall_control);
    }

    void draw_exam() {
        const std::optional<Outlook>& outlook = estimates_.outlook;
        const int days = (view_.exams.front().date - overview().today).count();
        const Panel panel({.padding = theme::wide_gap,
                           .least_height = theme::summary_panel,
                           .name = "The next exam",
                           .action = [this] { shell_.open(exam_screen(shell_)); }});
        const Inset inside(theme::gap, 0);
        line(days == 0 ? "Exam today" : text::counted(days, "day"), style::title, theme::row);
        same_line();
        if (outlook && outlook->answers_needed) {
            line("! time is too short", style::cell.in(Ink::warning), theme::row);
        } else {
            line(days == 0 ? "" : "to the exam", style::quiet, theme::row);
        }
        if (!outlook) {
            return;
        }
        if (const std::optional<Forecast>& forecast = outlook->forecast) {
            line(fmt::format("Expect {} ({}), {} to pass", text::percent(forecast->expected),
                             describe_range(*forecast), describe_chance(forecast->passing)),
                 style::cell);
        } else if (outlook->offers_check()) {
            bind_key(
                "K", [this] { start_check(shell_, view_.exams.front()); },
                "Take a check, to start the forecast");
            line(fmt::format("Press K for a check of {} questions", fewest_first_answers),
                 style::cell.in(Ink::accent));
        }
        const bool names_loss = outlook->forecast && outlook->domains.size() > 1;
        line(names_loss
                 ? "Most marks lost: " + outlook->domains.front().name
                 : "Cards recalled on the day: about " + text::percent(outlook->recall_expected),
             style::small);
    }

    void draw_past_exam(const Exam& exam) {
        const std::string deck = exam.deck.empty() ? "all" : exam.deck;
        const auto closing = [this, deck](Afterwards afterwards) -> Action {
            return [this, deck, afterwards] {
                shell_.tell(shell_.app.close_exam(deck, afterwards));
                refresh();
            };
        };
        const auto ask_date = [this, deck] {
            shell_.prompt.ask(
                "Plan", {{"The new date, or a number of days", "30"}},
                [this, deck](const PromptBar::Values& values) {
                    shell_.app.plan_exam(
                        {.deck = deck, .date = bulk::read_day(values[0], overview().today)});
                    refresh();
                });
        };
        const Panel panel({.edge = Ink::accent});
        paragraph(fmt::format("Your exam was on {}. What should become of its cards?",
                              to_string(exam.date)),
                  style::strong);
        gap(theme::gap);
        buttons({{"Keep studying them", "1", closing(Afterwards::keep), Look::plain},
                 {"Set a new date", "2", ask_date, Look::plain},
                 {"Put them away", "3", closing(Afterwards::put_away), Look::plain}},
                Align::left, theme::row);
    }

    void draw_decks() {
        const std::vector widths{fixed(theme::figure_column), fixed(theme::figure_column),
                                 fixed(theme::key_column)};
        const Panel panel({.padding = theme::wide_gap});
        {
            const Inset inside(theme::gap, theme::gap);
            Columns columns({share(), widths[0], widths[1], widths[2]}, theme::gap);
            line("Deck", style::label, theme::low_row);
            for (const char* head : {"Due", "New", "Remembered now"}) {
                columns.next();
                line(head, style::label, theme::low_row, Align::right);
            }
        }
        rule();
        gap(theme::tight);
        const auto draw_cells = [this](std::size_t row, Columns& columns) {
            const Workload left = left_in(row);
            for (const int count : {left.due, left.unseen}) {
                columns.next();
                line(std::to_string(count), count > 0 ? style::body : style::remark, theme::row,
                     Align::right);
            }
            columns.next();
            if (row > 0) {
                const Inset apart(theme::loose, 0);
                progress_bar(estimates_.remembered[overview().decks[row - 1].name], theme::row);
            }
        };
        tree_.draw({.widths = widths,
                    .draw_cells = draw_cells,
                    .moved = [this] { read_description(); },
                    .opened = [this] { study(); },
                    .opens_at_once = true,
                    .menu = [this] { return deck_menu(); },
                    .dropped =
                        [this](const std::string& deck, const std::string& parent) {
                            drop_deck(shell_, deck, parent,
                                      [this](const std::string& /*deck*/) { refresh(); });
                        }});
    }

    Shell& shell_;
    TodayView view_;
    DeckTree tree_;
    /// It is that of the deck under the cursor.
    std::string description_;
    Estimates estimates_;
    bool has_starters_;
    bool has_starter_update_ = false;
    bool has_checked_starters_ = false;
    bool is_drawn_ = false;
    bool is_estimated_ = false;
    std::unique_ptr<Job<Estimates>> estimating_;
    std::unique_ptr<Job<bool>> checking_starters_;
};

} // namespace

std::unique_ptr<Screen> today_screen(Shell& shell) {
    return std::make_unique<TodayScreen>(shell);
}

} // namespace ebbing::desktop
