#include "model/bulk.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/deck.hpp"

#include <fmt/core.h>

namespace ebbing::bulk {

void validate(const Action& action, Day today) {
    if (const auto* move = std::get_if<Move>(&action)) {
        if (deck_path(text::valid_utf8(move->deck)).empty()) {
            throw Error("Name the deck to move to.");
        }
    } else if (const auto* replace = std::get_if<Replace>(&action)) {
        if (replace->find.empty()) {
            throw Error("Say what to find.");
        }
    } else if (const auto* due = std::get_if<SetDue>(&action)) {
        constexpr Days century{36'500};
        if (due->day < today || due->day - today > century) {
            throw Error(
                fmt::format("{} is in the past, or over a century away.", to_string(due->day)));
        }
    }
}

Day read_day(std::string_view written, Day today) {
    constexpr int too_many_days = 1'000'000;
    const std::optional<int> days = text::to_int(text::trim(written));
    if (days && std::abs(*days) < too_many_days) {
        return today + Days{*days};
    }
    const std::optional<Day> day = parse_day(text::trim(written));
    if (!day) {
        throw Error(fmt::format("“{}” is neither a date, such as {}, nor a number of days.",
                                written, to_string(today + Days{14})));
    }
    return *day;
}

Retag read_retag(std::string_view written) {
    Retag tags;
    for (std::string_view tag : text::words(written)) {
        if (text::consume(tag, "-")) {
            tags.remove.emplace_back(tag);
        } else {
            tags.add.emplace_back(tag);
        }
    }
    return tags;
}

Flag read_flag(std::string_view written) {
    constexpr auto names = names_of(Flag{});
    for (std::size_t number = 0; number < names.size(); ++number) {
        if (written == names.at(number) || written == std::to_string(number)) {
            return static_cast<Flag>(number);
        }
    }
    throw Error(fmt::format("“{}” is no flag; use {}, or a number from 0 to {}", written,
                            text::join({names.begin(), names.end()}, ", "), names.size() - 1));
}

} // namespace ebbing::bulk
