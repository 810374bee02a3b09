#include "import/blueprint.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "import/source/decode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ebbing::importing {
namespace {

int number_setting(std::string_view name, std::string_view value, int highest) {
    text::consume_back(value, "%");
    const int number = text::to_int(text::trim(value)).value_or(0);
    if (number < 1 || number > highest) {
        throw Error(fmt::format("{} must be a number from 1 to {}", name, highest));
    }
    return number;
}

/// Parses a line of the form "weight | name | search". The weight may end in a percent sign.
Blueprint::Domain domain_of(std::string_view line) {
    const auto parts = text::split(line, "|");
    std::string_view weight = text::trim(parts[0]);
    const double number = text::take_number(weight).value_or(0);
    const std::string_view unit = text::trim(weight);
    const bool has_known_unit = unit.empty() || unit == "%";
    const bool has_name = (parts.size() == 2 || parts.size() == 3) && !text::trim(parts[1]).empty();
    if (number <= 0 || !has_known_unit || !has_name) {
        throw Error(
            "a domain is a weight, a name and perhaps a search, as in “30 | Core | tag:core”");
    }
    return {std::string(text::trim(parts[1])), number,
            std::string(parts.size() == 3 ? text::trim(parts[2]) : "")};
}

void read_line_into(Blueprint& blueprint, std::string_view line) {
    constexpr int most_questions = 1000;
    constexpr int minutes_in_a_day = 24 * 60;
    constexpr int highest_percent = 100;
    const std::string key =
        text::contains(line, ":") ? text::folded(text::trim(line.substr(0, line.find(':')))) : "";
    const std::string_view value = text::trim(line.substr(line.find(':') + 1));
    if (key == "name") {
        blueprint.name = value;
    } else if (key == "questions") {
        blueprint.questions = number_setting(key, value, most_questions);
    } else if (key == "minutes") {
        blueprint.minutes = number_setting(key, value, minutes_in_a_day);
    } else if (key == "pass") {
        blueprint.pass = number_setting(key, value, highest_percent);
    } else if (key == "about" && !blueprint.domains.empty()) {
        text::append(blueprint.domains.back().about, " ", value);
    } else if (text::contains(line, "|") || text::is_digit(line.front())) {
        blueprint.domains.push_back(domain_of(line));
    } else {
        throw Error("expected name:, questions:, minutes:, pass:, a domain such as “30 | Core | "
                    "tag:core”, or about: under a domain");
    }
}

} // namespace

Blueprint read_blueprint(std::string_view bytes) {
    Blueprint blueprint;
    const std::string source = decode(bytes);
    for (int number = 1; const std::string_view written : text::split(source, "\n")) {
        try {
            if (const std::string_view line = text::trim(written);
                !line.empty() && line.front() != '#') {
                read_line_into(blueprint, line);
            }
        } catch (const Error& error) {
            throw Error(fmt::format("line {}: {}", number, error.what()));
        }
        ++number;
    }
    if (blueprint.domains.empty()) {
        throw Error("it has no domain, such as “30 | Core | tag:core”");
    }
    return blueprint;
}

} // namespace ebbing::importing
