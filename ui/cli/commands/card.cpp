#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/output.hpp"

#include <fmt/core.h>

namespace ebbing::cli {
namespace {

void say_changed(App& app, const Arguments& arguments, const Card& card, std::string_view done) {
    if (arguments.json) {
        return print_json(card, app.today());
    }
    const bool repeats = card.schedule.repeat_on == app.today() && !card.schedule.buried_until;
    say(fmt::format("{}: {}{}.", done, describe_card(card),
                    repeats ? ", and back later today" : ""));
}

} // namespace

void run_next(App& app, const Arguments& arguments) {
    const std::optional<Prompt> prompt = app.next_prompt(arguments.deck);
    if (arguments.json) {
        return print_json(prompt);
    }
    if (!prompt) {
        return say(arguments.deck.empty() ? "Nothing is left for today."
                                          : "Nothing is left in that deck today.");
    }
    // An option's later lines start under its first, after its id and its letter.
    constexpr std::size_t indent = 13;
    say("card " + to_string(prompt->card.id), Ink::dim);
    say_question(*prompt);
    for (const Option& option : prompt->face.options) {
        say(fmt::format("  {}  {}) {}", option.id.value, option.label, plain(option.text, indent)));
    }
}

void run_answer(App& app, const Arguments& arguments) {
    const AnswerRequest request{.grade = from_name<Grade>(arguments.grade).value_or(Grade::good),
                                .picks = arguments.picks,
                                .is_practice = arguments.practice,
                                .is_guess = arguments.guessed};
    const auto [grade, card] = app.answer(app.find_card(arguments.subject).key, request);
    say_changed(app, arguments, card,
                fmt::format("{} {}{}", arguments.guessed ? "A guess is graded" : "Answered",
                            name_of(grade),
                            arguments.practice ? " in practice; the card stays" : ""));
}

void run_bury(App& app, const Arguments& arguments) {
    say_changed(app, arguments, app.bury(app.find_card(arguments.subject).key),
                "Buried until tomorrow");
}

void run_postpone(App& app, const Arguments& arguments) {
    const CardKey card = app.find_card(arguments.subject).key;
    say_changed(app, arguments, app.postpone(card, Days{arguments.days}), "Postponed");
}

void run_history(App& app, const Arguments& arguments) {
    const std::vector<LogEntry> log = app.history_of(app.find_card(arguments.subject).key);
    if (arguments.json) {
        return print_json(log);
    }
    for (const LogEntry& entry : log) {
        say(fmt::format("{}  {:9} {:5}  {}", to_string(entry.day), name_of(entry.kind),
                        entry.grade ? name_of(*entry.grade) : "",
                        describe_card({.schedule = entry.result})));
    }
}

} // namespace ebbing::cli
