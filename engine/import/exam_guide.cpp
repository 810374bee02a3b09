#include "base/error.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/blueprint.hpp"
#include "import/source/decode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace ebbing::importing {
namespace {

/// Holds a number such as "24" or "25–30" in a line, and the words on either side of it.
struct Amount {
    double value = 0;
    std::string_view before;
    std::string_view after;
};

std::optional<float> take_last_number(std::string_view& words) {
    const std::string_view digits = words.substr(words.find_last_not_of("0123456789.,") + 1);
    const std::string with_point = text::replace_all(digits, ",", ".");
    std::string_view rest = with_point;
    const std::optional<float> number = text::take_number(rest);
    words.remove_suffix(number ? digits.size() : 0);
    return number;
}

/// Finds the first amount that stands before `unit`. A range counts as its middle.
std::optional<Amount> amount_before(std::string_view line, std::string_view unit) {
    for (std::size_t at = line.find(unit); at != text::nowhere; at = line.find(unit, at + 1)) {
        std::string_view before = text::trim_right(line.substr(0, at));
        if (const std::optional<float> high = take_last_number(before)) {
            std::string_view rest = before;
            const std::optional<float> low =
                take_any_back(rest, {"-", "–", " to "}) ? take_last_number(rest) : std::nullopt;
            return Amount{(low.value_or(*high) + *high) / 2, low ? rest : before,
                          line.substr(at + unit.size())};
        }
    }
    return std::nullopt;
}

/// Returns "Cloud Concepts" for "- Domain 1.0: Cloud Concepts (".
std::string without_numbering(std::string_view words) {
    const std::string spaced = text::replace_all(words, "|", " ");
    std::vector<std::string_view> parts = text::words(spaced, " \t\r");
    const auto is_serial = [](std::string_view part) {
        return text::letters(part).empty() ||
               (text::is_digit(part.front()) && contains_any(part, {".", ":", ")"})) ||
               part.find_first_not_of("0123456789IVX.:") == text::nowhere;
    };
    auto first = std::ranges::find_if_not(parts, is_serial);
    if (parts.end() - first > 1 &&
        text::is_listed(text::letters(*first), " domain section topic area ") &&
        is_serial(first[1])) {
        first = std::find_if_not(first + 1, parts.end(), is_serial);
    }
    std::string name;
    std::for_each(first, parts.end(),
                  [&](std::string_view part) { text::append(name, " ", part); });
    std::string_view core = name;
    while (take_any(core, {"*"}) ||
           take_any_back(core, {" ", "*", "-", "–", "—", ":", "(", "~", "."})) {
    }
    return std::string(core);
}

/// Holds a line of a guide. One that heads a domain has a weight.
struct GuideLine {
    std::string words;
    double weight = 0;
    std::size_t indent = 0;
};

/// A domain's percentage starts its line, ends it, or stands on the line below. One in the middle
/// of a sentence is about something else.
std::vector<GuideLine> lines_of(std::string_view guide) {
    constexpr std::size_t most_words_in_name = 10;
    std::vector<GuideLine> lines;
    for (const std::string_view line : text::words(guide, "\n")) {
        GuideLine found{.words = without_numbering(line), .indent = line.find_first_not_of(" \t")};
        if (const std::optional<Amount> share = amount_before(line, "%");
            share && !text::trim(line).ends_with('.')) {
            const std::string before = without_numbering(share->before);
            const std::string after = without_numbering(share->after);
            const bool ends_line =
                after.empty() || after.starts_with("of ") || share->after.starts_with(')');
            const std::string& name = ends_line ? before : after;
            if (before.empty() && ends_line && !lines.empty() && lines.back().weight == 0) {
                lines.back().weight = share->value;
                continue;
            }
            if (before.empty() != ends_line && text::words(name).size() <= most_words_in_name &&
                !contains_any(text::letters(name), {"passing", "passmark", "passscore"}) &&
                text::letters(name) != "total" &&
                !text::is_listed(text::folded(text::words(name).back()),
                                 " above below over under than least to is of about ")) {
                found.words = name;
                found.weight = share->value;
            }
        }
        if (!found.words.empty()) {
            lines.push_back(std::move(found));
        }
    }
    return lines;
}

/// Guides often list their domains, and then go through them again with the topics of each.
std::vector<Blueprint::Domain> domains_of(const std::vector<GuideLine>& lines) {
    std::vector<Blueprint::Domain> domains;
    std::size_t current = 0;
    std::size_t indent = 0;
    for (const GuideLine& line : lines) {
        const auto known = std::ranges::find(
            domains, text::letters(line.words),
            [](const Blueprint::Domain& domain) { return text::letters(domain.name); });
        if (known != domains.end()) {
            current = static_cast<std::size_t>(known - domains.begin());
        } else if (line.weight > 0 && (domains.empty() || line.indent <= indent + 1)) {
            current = domains.size();
            indent = line.indent;
            domains.push_back({.name = line.words, .weight = line.weight});
        } else if (!domains.empty()) {
            text::append(domains[current].about, " ", line.words);
        }
    }
    return domains;
}

/// Returns the blueprint's lines for the exam's length, time and pass mark, where the guide gives
/// them.
std::string settings_of(std::string_view guide) {
    constexpr double minutes_in_hour = 60;
    std::map<std::string_view, double> found;
    for (const std::string_view written : text::words(guide, "\n")) {
        const std::string line = text::folded(written);
        const auto look_for = [&](std::string_view key, Alternatives units, double factor = 1) {
            for (const std::string_view unit : units) {
                if (const std::optional<Amount> amount = amount_before(line, unit);
                    amount && amount->value >= 1) {
                    found.emplace(key, amount->value * factor);
                }
            }
        };
        look_for("questions", {"questions", "multiple", "fragen", "preguntas"});
        look_for("minutes", {"minut", "-minute"});
        look_for("minutes", {"hour", "-hour"}, minutes_in_hour);
        if (std::string_view rest = text::trim(line); rest.starts_with("number of questions")) {
            if (const std::optional<float> number = take_last_number(rest); number >= 1) {
                found.emplace("questions", *number);
            }
        }
        if (const std::size_t pass = line.find(" to pass");
            pass != text::nowhere ||
            contains_any(line, {"passing", "pass mark", "pass score", "bestehen"})) {
            // Other sentences of the line may have percentages of their own.
            const std::size_t start = pass == text::nowhere ? pass : line.rfind(". ", pass);
            if (const std::optional<Amount> mark =
                    amount_before(std::string_view(line).substr(start + 1), "%");
                mark && mark->value >= 1) {
                found.emplace("pass", mark->value);
            }
        }
    }
    std::string settings;
    for (const auto& [key, value] : found) {
        settings += fmt::format("{}: {:.0f}\n", key, value);
    }
    return settings;
}

} // namespace

std::string blueprint_from_guide(std::string_view guide, std::string_view name) {
    constexpr double least_total = 80;
    constexpr double most_total = 120;
    const std::string source = decode(guide);
    std::string blueprint =
        fmt::format("name: {}\n{}\n", text::one_line(name), settings_of(source));
    std::string listed;
    double total = 0;
    for (const Blueprint::Domain& domain : domains_of(lines_of(source))) {
        total += domain.weight;
        text::append(listed, ", ", fmt::format("“{}” {:g}%", domain.name, domain.weight));
        blueprint += fmt::format("{:g} | {}\n", domain.weight, domain.name);
        blueprint += domain.about.empty() ? "" : "about: " + domain.about + "\n";
    }
    if (listed.empty()) {
        throw Error(
            "the guide lists no domain with its percentage, as in “Core machine learning (30%)”");
    }
    if (total < least_total || total > most_total) {
        throw Error(fmt::format(
            "the guide's percentages add up to {:g}, not 100. These were taken for its domains: {}",
            total, listed));
    }
    std::ignore = read_blueprint(blueprint);
    return blueprint;
}

} // namespace ebbing::importing
