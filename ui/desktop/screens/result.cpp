#include "base/text.hpp"
#include "desktop/screens/parts/card_view.hpp"
#include "desktop/screens/screens.hpp"
#include "desktop/toolkit/charts.hpp"

#include <fmt/core.h>

namespace ebbing::desktop {
namespace {

/// A mock exam's score, and its questions with their reasons.
class ResultScreen final : public Screen {
public:
    ResultScreen(Shell& shell, MockExam exam)
        : shell_(shell), exam_(std::move(exam)), score_(score_of(exam_)),
          unseen_(shell.app.count_unseen(exam_)) {
        show(false);
    }

    [[nodiscard]] Section section() const override { return Section::exam; }
    [[nodiscard]] float widest() const override { return theme::reading_page; }
    [[nodiscard]] std::string title() const override {
        return fmt::format("Result: {} of {}", score_.all.passed, score_.all.total);
    }

    /// An undo opens the exam again.
    void refresh() override {
        if (const std::optional<MockExam> open = shell_.app.open_mock();
            open && open->id == exam_.id) {
            shell_.open(mock_screen(shell_, *open));
        }
    }

    void draw() override {
        page_title(exam_.name, "Missed cards come back sooner");
        const ScrollArea area("result", ScrollArea::Keys::arrows);
        draw_score();
        for (std::size_t i = 0; i < shown_.size(); ++i) {
            const auto& [number, question, face] = shown_[i];
            const std::string_view how_missed = question.picks.empty() ? "left blank" : "missed";
            gap(theme::padding);
            label(fmt::format("Question {}, {} · {}", number, question.right ? "right" : how_missed,
                              question.domain));
            cards_[i].draw(face, {.revealed = true, .picks = question.picks});
        }
    }

    void draw_footer() override {
        Buttons offered;
        if (score_.all.passed < score_.all.total) {
            offered.push_back({"Practise the misses", "Enter", [this] { practise(); }, Look::main});
        }
        offered.push_back({shows_all_ ? "Show only the misses" : "Show all questions", "A",
                           [this] { show(!shows_all_); }});
        offered.push_back({"Back to Exam", "Esc", [this] { shell_.open(exam_screen(shell_)); }});
        buttons(offered);
    }

private:
    void show(bool all) {
        shows_all_ = all;
        shown_ = shell_.app.questions_of(exam_, !all);
        cards_ = std::vector<CardView>(shown_.size());
    }

    void practise() {
        Cards missed;
        for (const ScoredQuestion& miss : shell_.app.questions_of(exam_, true)) {
            missed.push_back(miss.question.card);
        }
        shell_.cover(review_screen(shell_, Review::practice(shell_.app, missed)));
    }

    void draw_score() const {
        Milliseconds time{0};
        for (const MockQuestion& question : exam_.questions) {
            time += question.time;
        }
        figures({{text::percent(score_.all.rate()),
                  fmt::format("{} of {} right", score_.all.passed, score_.all.total)},
                 {score_.passed ? "✓ Passed" : "× Not yet",
                  fmt::format("at a mark of {}%", exam_.pass)},
                 {fmt::format("{} of {}", unseen_, score_.all.total), "were unseen"},
                 {fmt::format("{} min", std::chrono::ceil<std::chrono::minutes>(time).count()),
                  fmt::format("of {}", exam_.limit.count())}});
        if (!exam_.remark.empty()) {
            warning(exam_.remark);
        }
        const Panel panel({.title = "Domains, weakest first"});
        for (const auto& [name, tally] : score_.domains) {
            share_row(name, tally.rate(), fmt::format("{} of {}", tally.passed, tally.total));
        }
    }

    Shell& shell_;
    MockExam exam_;
    MockScore score_;
    int unseen_;
    bool shows_all_ = false;
    std::vector<ScoredQuestion> shown_;
    std::vector<CardView> cards_;
};

} // namespace

std::unique_ptr<Screen> result_screen(Shell& shell, MockExam exam) {
    return std::make_unique<ResultScreen>(shell, std::move(exam));
}

} // namespace ebbing::desktop
