#include "content/problems.hpp"

#include "base/scan.hpp"
#include "base/text.hpp"
#include "content/arrangement.hpp"
#include "content/cloze.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace ebbing {
namespace {

using text::is_listed;

/// Returns 2, 3 or 4 if `word` spells that number in one of several languages.
std::optional<int> count_of(std::string_view word) {
    static constexpr auto numbers = std::to_array<std::string_view>(
        {" two 2 zwei dos duas dois deux due два две ", " three 3 drei tres três trois tre три ",
         " four 4 vier cuatro quatro quatre четыре "});
    for (int count = 2; const std::string_view spellings : numbers) {
        if (is_listed(word, spellings)) {
            return count;
        }
        ++count;
    }
    return std::nullopt;
}

/// Whether the question sends its reader to something that it does not hold.
bool lacks_exhibit(std::string_view question, std::string_view folded) {
    const bool refers = contains_any(folded, {"refer to the exhibit",
                                              "in the exhibit",
                                              "see the exhibit",
                                              "following exhibit",
                                              "refer to the figure",
                                              "refer to the diagram",
                                              "refer to the image",
                                              "figure below",
                                              "diagram below",
                                              "image below",
                                              "picture below",
                                              "figure above",
                                              "diagram above",
                                              "image above",
                                              "siehe abbildung",
                                              "siguiente figura",
                                              "figura abaixo",
                                              "figure ci-dessous",
                                              "на рисунке",
                                              "如图",
                                              "下图",
                                              "下図",
                                              "다음 그림"});
    return refers && !contains_any(question, {"![", "```", "\n|", "\n    "});
}

/// Returns the number of options that a phrase such as "choose two" asks for.
std::optional<int> asked_count_in(std::string_view folded) {
    constexpr std::string_view commands = " choose select pick wähle wählen elija elige seleccione "
                                          "escolha selecione choisissez выберите ";
    if (contains_any(folded, {"选择两", "选两", "2つ選", "二つ選"})) {
        return 2;
    }
    const std::vector<std::string_view> words = text::words(folded, " \n*_,:[");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        std::string_view verb = words[i];
        const bool bracketed = text::consume(verb, "(");
        const bool opens = bracketed || i == 0 || ends_with_any(words[i - 1], {".", "?", ")"});
        const bool is_command = opens && is_listed(verb, commands);
        if (verb != "which" && !is_command) {
            continue;
        }
        const bool filler = i + 2 < words.size() && is_listed(words[i + 1], " the sie any best ");
        std::string_view number = words[i + (filler ? 2 : 1)];
        while (ends_with_any(number, {".", ")", "]"})) {
            number.remove_suffix(1);
        }
        const auto count = number.empty() ? std::nullopt : count_of(number);
        if (!count) {
            continue;
        }
        // "Which two metrics…?" is often answered by one option that names both.
        if (is_command || text::contains(folded, " of the following")) {
            return count;
        }
    }
    return std::nullopt;
}

/// Returns the number in a phrase such as "which TWO". Capitals are an exam's way to say how many
/// options to pick.
std::optional<int> shouted_count(std::string_view question) {
    for (int count = 2; const std::string_view phrase : {"hich TWO", "hich THREE", "hich FOUR"}) {
        if (text::contains(question, phrase)) {
            return count;
        }
        ++count;
    }
    return std::nullopt;
}

std::optional<int> asked_count(std::string_view question) {
    const auto shouted = shouted_count(question);
    return shouted ? shouted : asked_count_in(text::folded(question));
}

} // namespace

void update_problems(Note& note, int line) {
    const int marked = correct_count(note);
    const bool lacks_key = note.kind == NoteKind::choice && marked == 0;
    std::erase_if(note.problems, [&](const Problem& problem) {
        if (problem.code == ProblemCode::no_key || problem.code == ProblemCode::conflicting_keys) {
            return !lacks_key;
        }
        return problem.code == ProblemCode::key_count || problem.code == ProblemCode::no_answer;
    });
    const auto raise = [&](ProblemCode code, std::string message) {
        note.problems.push_back({code, std::move(message)});
    };
    if (note.kind == NoteKind::basic && text::trim(note.back).empty()) {
        raise(ProblemCode::no_answer, "The question has no answer.");
    } else if (note.kind == NoteKind::cloze && cloze::ordinals(note.front).empty()) {
        raise(ProblemCode::no_answer, "The text has no blank. Put [brackets] around one.");
    } else if (is_arrangement(note.kind)) {
        if (const std::optional<std::string> fault = fault_in_arrangement(note.kind, note.front)) {
            raise(ProblemCode::no_answer, *fault);
        }
    } else if (lacks_key && !is_blocked(note)) {
        raise(ProblemCode::no_key, "No option is marked as right.");
    } else if (marked > 0) {
        const std::optional<int> asked = asked_count(note.front);
        if (asked && *asked != marked) {
            raise(ProblemCode::key_count,
                  fmt::format("It asks for {} options, but the source marks {}. Change the key, or "
                              "the question.",
                              *asked, marked));
        }
    }
    if (!has_problem(note, ProblemCode::missing_picture) &&
        lacks_exhibit(note.front, text::folded(note.front))) {
        raise(ProblemCode::missing_picture, "It refers to an exhibit that the source lacks.");
    }
    for (Problem& problem : note.problems) {
        problem.line = line;
    }
}

} // namespace ebbing
