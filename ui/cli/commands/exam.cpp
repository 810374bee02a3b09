#include "api/places.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"
#include "cli/watch.hpp"
#include "model/deck.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace ebbing::cli {
namespace {

void say_domains(const Outlook& outlook) {
    say(fmt::format("\n{}Recall now  On the day  Cards  Domain",
                    outlook.forecast ? "Points lost  Score  " : ""),
        Ink::dim);
    for (const DomainOutlook& domain : outlook.domains) {
        std::string row = outlook.forecast ? fmt::format("{:20}", "") : "";
        if (domain.score) {
            row = fmt::format("{:11.0f} {:>6}  ", 100 * domain.marks_lost.value_or(0),
                              text::percent(*domain.score));
        }
        row += fmt::format("{:>10} {:>11} {:6}  {}", text::percent(domain.recall_now),
                           text::percent(domain.recall_expected), domain.cards, domain.name);
        say(domain.guessed > 0 ? fmt::format("{} ({} placed by their words)", row, domain.guessed)
                               : row);
    }
}

void say_outlook(const Outlook& outlook) {
    const std::string deck =
        outlook.exam.deck.empty() ? "All decks" : deck_title(outlook.exam.deck);
    const bool is_today = outlook.days_left == Days{0};
    say(is_today ? deck + ": the exam is today"
                 : fmt::format("{}: {} to the exam on {}, at {} a day", deck,
                               text::counted(outlook.days_left.count(), "day"),
                               to_string(outlook.exam.date),
                               text::counted(outlook.answers_per_day, "answer")),
        Ink::bold);
    if (const std::optional<Forecast>& forecast = outlook.forecast) {
        say(fmt::format(
            "Expected score: {}, and {} in four exams of five. Chance to pass at {}%: {}.",
            text::percent(forecast->expected), describe_range(*forecast), outlook.pass,
            describe_chance(forecast->passing)));
    }
    say(basis_of(outlook) + (outlook.offers_check() ? " Run `ebbing mock check`." : ""), Ink::dim);
    say(is_today
            ? fmt::format("Estimated recall: {} now.", text::percent(outlook.recall_now))
            : fmt::format(
                  "Estimated recall: {} now, {} on the day, and {} with ten more minutes a day.",
                  text::percent(outlook.recall_now), text::percent(outlook.recall_expected),
                  text::percent(outlook.with_ten_more_minutes)));
    if (outlook.reserved > 0) {
        say(describe_reserve(outlook), Ink::dim);
    }
    for (const std::string& warning : warnings_of(outlook)) {
        say(warning, Ink::warning);
    }
    say_domains(outlook);
}

} // namespace

bool say_past_exams(App& app) {
    const std::vector<Exam> past = app.past_exams();
    for (const Exam& exam : past) {
        const std::string deck = exam.deck.empty() ? "all" : "\"" + exam.deck + "\"";
        say(fmt::format("Your exam was on {}. What should become of its cards?",
                        to_string(exam.date)),
            Ink::warning);
        say(fmt::format("  ebbing exam after {0} keep      the normal schedule\n"
                        "  ebbing exam after {0} away      suspend them\n"
                        "  ebbing exam set {0} --date …    a new date",
                        deck));
    }
    return !past.empty();
}

void run_exams(App& app, const Arguments& arguments) {
    std::vector<Outlook> outlooks;
    watch("Planning", [&](Progress& progress) {
        for (const Exam& exam : app.exams()) {
            outlooks.push_back(app.outlook(exam, progress));
        }
    });
    if (arguments.json) {
        return print_json(outlooks);
    }
    std::ranges::for_each(outlooks, say_outlook);
    if (!say_past_exams(app) && outlooks.empty()) {
        say("No exam is set. `ebbing exam set DECK --date YYYY-MM-DD` plans for one.");
    }
}

void run_set_exam(App& app, const Arguments& arguments) {
    const std::optional<Day> date = parse_day(arguments.date);
    if (!date) {
        throw Error(fmt::format("\"{}\" is not a date such as {}", arguments.date,
                                to_string(app.today() + Days{14})));
    }
    const Exam exam = app.plan_exam({.deck = arguments.subject,
                                     .date = *date,
                                     .answers_per_day = arguments.answers_per_day,
                                     .minutes_per_day = arguments.minutes_per_day,
                                     .blueprint = arguments.blueprint});
    Progress unwatched;
    const Outlook outlook = app.outlook(exam, unwatched);
    if (arguments.json) {
        return print_json(outlook);
    }
    say_outlook(outlook);
}

void run_clear_exam(App& app, const Arguments& arguments) {
    app.clear_exam(arguments.subject);
    run_exams(app, arguments);
}

void run_note_domains(App& app, const Arguments& arguments) {
    const std::vector<NoteDomain> places = app.domains_of_notes(arguments.deck);
    if (arguments.json) {
        return print_json(places);
    }
    for (const NoteDomain& place : places) {
        say(fmt::format("{}  {}  → {} (by {})", place.note.value, place.front,
                        place.domain.value_or("none"), name_of(place.by)));
    }
}

void run_after_exam(App& app, const Arguments& arguments) {
    const std::string done = app.close_exam(
        arguments.subject, arguments.with == "keep" ? Afterwards::keep : Afterwards::put_away);
    return arguments.json ? run_exams(app, arguments) : say(done);
}

void run_add_blueprint(App& app, const Arguments& arguments) {
    const std::string found =
        app.add_blueprint(arguments.subject, read_named_file(to_path(arguments.example)));
    return arguments.json ? print_json(bulk::Done{1, found}) : say(found);
}

void run_spread(App& app, const Arguments& arguments) {
    const std::vector<int> counts = app.spread_backlog(arguments.deck, Days{arguments.days});
    if (arguments.json) {
        return print_json(counts);
    }
    say(fmt::format("From today, the backlog falls as {}.", fmt::join(counts, ", ")));
}

} // namespace ebbing::cli
