#include "cli/json.hpp"
#include "cli/json_values.hpp"

namespace ebbing::cli {
namespace {

template <typename Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json forecast_json(const Forecast& forecast, int first_answers) {
    return {{"score", forecast.expected},
            {"low", forecast.low},
            {"high", forecast.high},
            {"pass_chance", forecast.passing},
            {"first_answers", first_answers}};
}

Json outlook_json(const Outlook& outlook) {
    Json domains = Json::array();
    for (const DomainOutlook& domain : outlook.domains) {
        domains.push_back({{"name", domain.name},
                           {"weight", domain.weight},
                           {"cards", domain.cards},
                           {"recall_now", domain.recall_now},
                           {"expected_recall", domain.recall_expected},
                           {"placed_by_words", domain.guessed},
                           {"missed", domain.missed},
                           {"score", or_null(domain.score)},
                           {"marks_lost", or_null(domain.marks_lost)}});
    }
    return {{"deck", outlook.exam.deck},
            {"date", to_string(outlook.exam.date)},
            {"days_left", outlook.days_left.count()},
            {"answers_per_day", outlook.answers_per_day},
            {"cards", outlook.cards},
            {"new", outlook.unseen},
            {"recall_now", outlook.recall_now},
            {"expected_recall", outlook.recall_expected},
            {"with_ten_more_minutes", outlook.with_ten_more_minutes},
            {"too_short", outlook.answers_needed.has_value()},
            {"minutes_needed", or_null(outlook.minutes_needed)},
            {"missed", outlook.missed},
            {"missed_of_other_exams", outlook.missed_of_other_exams},
            {"outside", outlook.outside},
            {"reserved", outlook.reserved},
            {"first_answers", outlook.first_answers},
            {"forecast",
             outlook.forecast ? forecast_json(*outlook.forecast, outlook.first_answers) : Json()},
            {"warnings", warnings_of(outlook)},
            {"domains", domains}};
}

Json mock_json(App& app, const MockExam& exam) {
    Json json{{"name", exam.name},
              {"started_ms", exam.started.time_since_epoch().count()},
              {"minutes", exam.limit.count()},
              {"pass", exam.pass},
              {"remark", exam.remark},
              {"unseen", app.count_unseen(exam)},
              {"over", exam.is_over}};
    for (const MockQuestion& question : exam.questions) {
        const std::optional<CardDetails> details = app.details_of(question.card);
        json["questions"].push_back({{"card", details ? Json(to_string(details->card.id)) : Json()},
                                     {"domain", question.domain},
                                     {"seen", app.was_seen(exam, question)},
                                     {"answered", !question.picks.empty()},
                                     {"right", exam.is_over ? Json(question.right) : Json()}});
    }
    if (exam.is_over) {
        const MockScore score = score_of(exam);
        json.update({{"score", score.all.rate()}, {"passed", score.passed}});
        for (const auto& [name, tally] : score.domains) {
            json["domains"].push_back(
                {{"name", name}, {"right", tally.passed}, {"questions", tally.total}});
        }
    }
    return json;
}

} // namespace

void print_json(const Outlook& outlook) {
    print(outlook_json(outlook));
}

void print_json(const std::vector<Outlook>& outlooks) {
    Json list = Json::array();
    for (const Outlook& outlook : outlooks) {
        list.push_back(outlook_json(outlook));
    }
    print(list);
}

void print_json(App& app, const std::vector<MockExam>& exams) {
    Json list = Json::array();
    for (const MockExam& exam : exams) {
        list.push_back(mock_json(app, exam));
    }
    print(list);
}

void print_json(App& app, const std::vector<StudyOffer>& offers) {
    Json list = Json::array();
    for (const StudyOffer& offer : offers) {
        Json cards = Json::array();
        for (const CardKey card : offer.cards) {
            cards.push_back(to_string(app.details_of(card).value().card.id));
        }
        list.push_back({{"kind", name_of(offer.kind)}, {"label", offer.label}, {"cards", cards}});
    }
    print(list);
}

void print_json(const std::vector<NoteDomain>& places) {
    Json list = Json::array();
    for (const NoteDomain& place : places) {
        list.push_back({{"note", place.note.value},
                        {"domain", or_null(place.domain)},
                        {"by", name_of(place.by)}});
    }
    print(list);
}

void print_json(const Evaluation& result) {
    print({{"log_loss",
            {{"sm2", result.sm2}, {"fsrs_default", result.fsrs_default}, {"fsrs", result.fsrs}}},
           {"fit_ms", result.fit_time.count()},
           {"scored", result.scored},
           {"weights", result.weights}});
}

void print_json(const std::vector<int>& per_day) {
    print({{"per_day", per_day}});
}

} // namespace ebbing::cli
