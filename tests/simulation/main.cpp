#include "core/exams/exams.hpp"
#include "core/imports/import.hpp"
#include "core/settings.hpp"
#include "core/study/evaluation.hpp"
#include "core/study/memory.hpp"
#include "core/study/refit.hpp"
#include "core/study/review.hpp"
#include "import/read.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

/// Simulated learners study 600 cards through the real queue, with and without an exam plan.
namespace ebbing {
namespace {

constexpr int card_count = 600;

class Mind {
public:
    /// With no model, memories halve at a steady rate, as in half-life regression.
    explicit Mind(std::optional<fsrs::Model> model) : model_(std::move(model)) {}

    [[nodiscard]] double recall(const std::string& card, Instant time) const {
        const auto found = traces_.find(card);
        if (found == traces_.end()) {
            return 0;
        }
        return model_ ? model_->recall_at(found->second, time)
                      : std::exp2(-fsrs::days_between(found->second.seen, time) /
                                  found->second.memory.slow);
    }

    Grade answer(const std::string& card, Instant time) {
        const bool is_new = !traces_.contains(card);
        const double chance = is_new ? 0.5 : recall(card, time);
        const bool known = static_cast<double>(random_.below(1'000'000)) < chance * 1e6;
        const Grade grade = known ? Grade::good : Grade::again;
        fsrs::Trace& trace = traces_[card];
        if (model_) {
            trace = model_->after(is_new ? std::nullopt : std::optional(trace), time, grade);
        } else {
            // The harder a success was, the more it adds.
            const double before = trace.memory.slow;
            trace = {{is_new  ? (known ? 12 : 3)
                      : known ? before * (1 + 8 * (1 - chance))
                              : std::max(3.0, before * 0.8)},
                     time};
        }
        return grade;
    }

private:
    std::optional<fsrs::Model> model_;
    std::map<std::string, fsrs::Trace> traces_;
    Random random_{7};
};

struct Course {
    int days = 0;
    int answers = 0;
    /// Only choice questions are reserved for mock exams.
    bool has_reserve = false;
};

/// Returns the mean recall on the day. With no `new_per_day`, it follows the exam plan.
double study(Mind mind, Course course, std::optional<int> new_per_day) {
    const auto folder =
        std::filesystem::temp_directory_path() / ("ebbing-" + Random::from_entropy().token());
    const TimeZone utc = TimeZone::utc();
    const Instant start = utc.parse("2026-03-02").value();
    Instant now = start;
    Collection collection(folder, Collection::Access::write, {[&] { return now; }, utc, Random(1)});
    std::string deck = "---\ndeck: Exam\n---\n";
    for (int i = 0; i < card_count; ++i) {
        deck += fmt::format("Q: Question {0}\n{1}\n<!-- id: {0} -->\n\n", i,
                            course.has_reserve ? "- [x] Right\n- [ ] Wrong" : "A: Answer");
    }
    Progress progress;
    import_notes(collection, {{importing::read_bytes(deck, "exam.md", {}, progress)}}, progress);
    if (new_per_day) {
        change_setting(collection, "", "new-per-day", std::to_string(*new_per_day));
    } else {
        set_exam(collection, {"Exam", collection.today() + Days{course.days}, course.answers});
    }
    for (int day = 0; day < course.days; ++day) {
        now = start + Days{day};
        if (!new_per_day && is_fit_due(collection)) {
            fit_model(collection, progress);
        }
        for (int given = 0; given < course.answers; ++given) {
            const std::optional<Prompt> prompt = next_prompt(collection, "");
            if (!prompt) {
                break;
            }
            now += std::chrono::seconds{15};
            answer_card(collection, prompt->card.key,
                        {mind.answer(prompt->card.id.note.value, now)});
        }
    }
    std::filesystem::remove_all(folder);
    double sum = 0;
    for (int i = 0; i < card_count; ++i) {
        sum += mind.recall(std::to_string(i), start + Days{course.days});
    }
    return 100 * sum / card_count;
}

void compare(std::string_view name, const Mind& mind) {
    fmt::print("| {} |", name);
    for (const Course course : {Course{42, 60}, {14, 150}, {42, 100}}) {
        double best = 0;
        for (const int new_per_day : {10, 15, 20, 30, 45, 60, 150}) {
            best = std::max(best, study(mind, course, new_per_day));
        }
        const double planned = study(mind, course, std::nullopt);
        const double reserved = study(mind, {course.days, course.answers, true}, std::nullopt);
        fmt::print(" {:.0f}% → {:.0f}% ({:+.1f}), reserve {:+.1f} |", best, planned, planned - best,
                   reserved - planned);
    }
    fmt::print("\n");
    std::fflush(stdout);
}

} // namespace
} // namespace ebbing

/// Each argument is a review log, to fit a learner to.
int main(int count, char** values) {
    using namespace ebbing;
    try {
        fmt::print("| Learner | 42 days × 60 answers | 14 × 150 | 42 × 100 |\n|---|---|---|---|\n");
        const Collection none("/nonexistent", Collection::Access::read, system_surroundings());
        for (const std::filesystem::path file : std::span(values, count).subspan(1)) {
            Progress progress;
            fsrs::Weights weights{};
            std::ranges::copy(evaluate(none, {file}, progress).weights, weights.begin());
            compare(file.stem().string(), Mind(fsrs::Model(weights)));
        }
        compare("half-life", Mind(std::nullopt));
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
