#pragma once

#include "core/exams/domains.hpp"
#include "model/exam.hpp"
#include "schedule/exam_plan.hpp"
#include "schedule/queue.hpp"

namespace ebbing {

/// Returns where an exam's blueprint places its cards. The result lasts until a note is changed.
[[nodiscard]] const Placement& placement_for(const Collection& collection, const Exam& exam);

/// A syllabus holds one exam's cards, as the planner sees them today.
class Syllabus {
public:
    /// A group is a domain of the blueprint, or some cards outside it. With no blueprint, it is a
    /// deck.
    struct Group {
        DomainOutlook outlook;
        /// Holds the indexes in `items` of the group's cards.
        std::vector<std::size_t> members;
        /// This is its share of the exam's questions, which is 0 outside the blueprint.
        double share = 0;
        enum class Kind { domain, outside, for_another_exam } kind = Kind::domain;
    };

    /// A deck that has its own exam among `all` keeps to that.
    Syllabus(const Collection& collection, const Exam& exam, const std::vector<Exam>& all,
             const DayFacts& facts);

    /// Returns the days left for study, at `answers` a day. Today is always one of them.
    [[nodiscard]] plan::Horizon horizon(int answers) const;

    fsrs::Model model;
    importing::Blueprint blueprint;
    std::map<DeckKey, std::string> decks;
    std::vector<plan::Item> items;
    std::vector<Group> groups;
    std::optional<Forecast> forecast;
    int first_answers = 0;
    /// These count the choice questions in the exam's domains that have never been answered, and
    /// the cards in no domain.
    int unseen_questions = 0;
    int outside = 0;

private:
    void load_items(const DayFacts& facts);
    void group_by_domain();
    void group_by_deck();
    void add_group(DomainOutlook outlook, const Cards& cards);
    void make_forecast();
    void weigh();
    void reserve();
    [[nodiscard]] bool is_question(std::size_t item) const;
    [[nodiscard]] bool is_unseen_question(std::size_t item) const;

    const Collection& collection_;
    const Exam& exam_;
    PlanCache& cache_;
    /// Holds all choice cards, sorted.
    const Cards& questions_;
    /// Counts today's answers, and the repeats that they are still owed.
    int spent_ = 0;
    /// Counts the new cards that were answered today.
    int met_ = 0;
};

} // namespace ebbing
