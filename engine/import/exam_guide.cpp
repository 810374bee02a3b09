#include "base/error.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "import/blueprint.hpp"
#include "import/source/decode.hpp"

#include <fmt/core.h>

namespace ebbing::importing {
namespace {

/// Holds a number such as "24" or "25–30" in a line, and the words on either side of it.
struct Amount {
    double value = 0;
    std::string_view before;
    std::string_view after;
};

/// Finds the amount that stands before `unit`. A range counts as its middle.
std::optional<Amount> amount_before(std::string_view line, std::string_view unit) {
    const std::size_t at = line.find(unit);
    if (at == text::nowhere) {
        return std::nullopt;
    }
    Amount amount{.before = line.substr(0, at), .after = line.substr(at + unit.size())};
    std::vector<float> numbers;
    do {
        amount.before = text::trim_right(amount.before);
        text::consume_back(amount.before, "%");
        std::string_view digits =
            amount.before.substr(amount.before.find_last_not_of("0123456789.") + 1);
        const std::size_t size = digits.size();
        const std::optional<float> number = text::take_number(digits);
        if (!number) {
            break;
        }
        numbers.push_back(*number);
        amount.before.remove_suffix(size);
    } while (numbers.size() == 1 &&
             take_any_back(amount.before, {"-", "–", "% - ", "% – ", " to "}));
    if (numbers.empty()) {
        return std::nullopt;
    }
    amount.value = (numbers.front() + numbers.back()) / 2;
    return amount;
}

/// Returns "Cloud Concepts" for "- Domain 1.0: Cloud Concepts (".
std::string domain_name(std::string_view words) {
    const Alternatives litter{" ", "\t", "|", "*", "#", "•", "-",
                              "–", "—",  ":", "(", ")", ".", "~"};
    while (take_any(words, litter) ||
           take_any_back(words, {" ", "\t", "|", "*", "-", "–", "—", ":", "(", "~", "."})) {
    }
    std::string_view rest = words;
    take_any(rest, {"Domain ", "Section ", "Topic ", "Area ", "DOMAIN "});
    if (take_number(rest)) {
        while (take_number(rest) || take_any(rest, litter)) {
        }
        words = rest;
    }
    return text::one_line(text::replace_all(words, "|", " "));
}

/// Takes a line that gives the exam's length, time or pass mark, and says whether it was one.
bool take_setting(std::string_view line, std::string& settings) {
    const std::string folded = text::folded(line);
    const std::size_t size = settings.size();
    const auto add = [&](std::string_view key, std::string_view unit) {
        if (const std::optional<Amount> amount = amount_before(folded, unit);
            amount && amount->value >= 1) {
            settings += fmt::format("{}: {:.0f}\n", key, amount->value);
        }
    };
    add("questions", " questions");
    add("minutes", " minutes");
    if (contains_any(folded, {"passing", "pass mark", "pass score", "to pass"})) {
        add("pass", "%");
    }
    return settings.size() > size;
}

} // namespace

std::string blueprint_from_guide(std::string_view guide, std::string_view name) {
    constexpr double least_total = 80;
    constexpr double most_total = 120;
    const std::string source = decode(guide);
    std::string settings = fmt::format("name: {}\n", text::one_line(name));
    std::vector<Blueprint::Domain> domains;
    /// These lines have come since the last domain.
    std::vector<std::string> waiting;
    const auto describe_last = [&] {
        if (!domains.empty()) {
            domains.back().about = text::join(waiting, " ");
        }
        waiting.clear();
    };
    for (const std::string_view line : text::words(source, "\n")) {
        const std::optional<Amount> share = amount_before(line, "%");
        if (take_setting(line, settings) || text::letters(line).starts_with("total")) {
            continue;
        }
        if (!share || share->value <= 0) {
            waiting.push_back(domain_name(line));
            std::erase(waiting, "");
            continue;
        }
        std::string title = domain_name(share->before);
        if (title.empty() && !text::trim(share->after).starts_with("of ")) {
            title = domain_name(share->after);
        }
        // A percentage on a line of its own stands under its domain's name.
        if (title.empty() && !waiting.empty()) {
            title = std::move(waiting.back());
            waiting.pop_back();
        }
        describe_last();
        if (!title.empty()) {
            domains.push_back({.name = std::move(title), .weight = share->value});
        }
    }
    describe_last();
    double total = 0;
    std::string lines;
    for (const Blueprint::Domain& domain : domains) {
        total += domain.weight;
        lines += fmt::format("{:g} | {}\n", domain.weight, domain.name);
        lines += domain.about.empty() ? "" : "about: " + domain.about + "\n";
    }
    if (total < least_total || total > most_total) {
        throw Error(fmt::format("it should list each domain once, with its percentage, as in “Core "
                                "machine learning (30%)”. Its percentages add up to {:g}",
                                total));
    }
    const std::string blueprint = settings + "\n" + lines;
    std::ignore = read_blueprint(blueprint);
    return blueprint;
}

} // namespace ebbing::importing
