#include "api/app.hpp"
#include "core/history/undo.hpp"
#include "core/stats/statistics.hpp"
#include "core/study/backlog.hpp"
#include "core/study/evaluation.hpp"
#include "core/study/memory.hpp"
#include "core/study/more.hpp"
#include "core/study/refit.hpp"
#include "core/study/review.hpp"
#include "core/study/today.hpp"

namespace ebbing {

Card App::find_card(std::string_view id) {
    return ebbing::find_card(collection(), id);
}

std::optional<Prompt> App::next_prompt(std::string_view deck) {
    return ebbing::next_prompt(collection(), deck);
}

Face App::fixed_face(CardKey card) {
    const CardDetails details = details_of(card).value();
    Random order(static_cast<std::uint64_t>(card));
    return face_of(details.note, details.card.id.ordinal, order);
}

Answered App::answer(CardKey card, const AnswerRequest& request) {
    Answer given{request.grade};
    if (!request.picks.empty()) {
        const Face face = prompt_for(collection(), card).face;
        given = answer_from_picks(face, find_options(face, request.picks));
        given.grade = request.is_guess ? Grade::again : given.grade;
    }
    if (request.is_practice) {
        return {given.grade, practise_card(collection(), card, given)};
    }
    return {given.grade, answer_card(collection(), card, given)};
}

Card App::bury(CardKey card) {
    return bury_card(collection(), card);
}

Card App::postpone(CardKey card, Days delay) {
    return postpone_card(collection(), card, delay);
}

std::vector<int> App::spread_backlog(std::string_view deck, Days days) {
    return ebbing::spread_backlog(collection(), deck, days);
}

std::vector<StudyOffer> App::study_offers() {
    return ebbing::study_offers(collection());
}

Cards App::related_cards(CardKey card) {
    return ebbing::related_cards(collection(), card);
}

Overview App::overview() {
    return overview_of(collection());
}

TodayView App::today_view() {
    // Fewer overdue cards than this take about ten minutes, and are best done at once.
    constexpr int least_backlog = 30;
    const int overdue = count_backlog(collection(), "");
    return {.overview = overview(),
            .undo = next_undo(collection()),
            .backlog = overdue >= least_backlog ? overdue : 0,
            .exams = exams(),
            .past_exams = past_exams()};
}

std::map<std::string, double> App::remembered_now(Progress& progress) {
    return ebbing::remembered_now(collection(), progress);
}

Statistics App::statistics(std::string_view deck, Progress& progress) {
    return statistics_of(collection(), deck, progress);
}

Evaluation App::evaluate(const EvaluationRequest& request, Progress& progress) {
    return ebbing::evaluate(collection(), request, progress);
}

Fitting App::fit_model(Progress& progress) {
    return ebbing::fit_model(collection(), progress);
}

} // namespace ebbing
