#include "model/exam.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace ebbing {

std::vector<std::string> warnings_of(const Outlook& outlook) {
    std::vector<std::string> warnings;
    if (outlook.answers_needed) {
        std::string where;
        for (const DomainOutlook& domain : outlook.domains) {
            if (domain.missed > 0) {
                text::append(where, ", ", fmt::format("{} in {}", domain.missed, domain.name));
            }
        }
        const std::string loss = outlook.missed == 0
                                     ? ""
                                     : fmt::format(" You will not see {}: {}.",
                                                   text::counted(outlook.missed, "card"), where);
        warnings.push_back(fmt::format("The time is too short to meet all {}.{} It takes about {} "
                                       "a day, or {} answers; the plan has {}.",
                                       text::counted(outlook.unseen, "new card"), loss,
                                       text::counted(outlook.minutes_needed.value_or(0), "minute"),
                                       *outlook.answers_needed, outlook.answers_per_day));
    }
    if (outlook.outside > 0) {
        warnings.push_back(
            fmt::format("No domain fits {}. The plan teaches such cards, but mock exams "
                        "and the forecast leave them out.",
                        text::counted(outlook.outside, "card")));
    }
    std::string uncovered;
    for (const DomainOutlook& domain : outlook.domains) {
        if (domain.cards == 0) {
            text::append(uncovered, ", ", domain.name);
        }
    }
    if (!uncovered.empty()) {
        warnings.push_back("No card covers: " + uncovered +
                           ". The forecast takes your overall score for that.");
    }
    return warnings;
}

std::string basis_of(const Outlook& outlook) {
    if (outlook.forecast) {
        return fmt::format("The forecast rests on your first answers to {}. It assumes that the "
                           "exam is as hard as they were.",
                           text::counted(outlook.first_answers, "question"));
    }
    if (outlook.offers_check()) {
        return fmt::format("A forecast of your mark needs first answers to {} choice questions, "
                           "and you have given {}. A short check starts it.",
                           fewest_first_answers, outlook.first_answers);
    }
    return fmt::format("A forecast of your mark needs first answers to {} choice questions, and "
                       "these cards have too few.",
                       fewest_first_answers);
}

std::string describe_range(const Forecast& forecast) {
    return fmt::format("{:.0f}–{}", 100 * forecast.low, text::percent(forecast.high));
}

std::string describe_chance(double chance) {
    constexpr double least_doubt = 0.05;
    if (chance < least_doubt) {
        return "under " + text::percent(least_doubt);
    }
    return chance > 1 - least_doubt ? "over " + text::percent(1 - least_doubt)
                                    : text::percent(chance);
}

std::string describe_reserve(const Outlook& outlook) {
    return fmt::format("The plan keeps {} for mock exams, to be taught before the date.",
                       text::counted(outlook.reserved, "unseen question"));
}

} // namespace ebbing
