#include "model/deck.hpp"

#include "base/text.hpp"

#include <array>

namespace ebbing {
namespace {

/// The longest unit is first.
constexpr auto step_units = std::to_array<std::pair<std::string_view, std::chrono::seconds>>(
    {{"d", std::chrono::days{1}},
     {"h", std::chrono::hours{1}},
     {"m", std::chrono::minutes{1}},
     {"s", std::chrono::seconds{1}}});

} // namespace

std::vector<std::string> deck_levels(std::string_view name) {
    std::vector<std::string> levels;
    for (std::string_view level : text::split(name, deck_separator)) {
        // A colon at either end would run into the separator.
        level.remove_prefix(std::min(level.find_first_not_of(": \t\n"), level.size()));
        level = level.substr(0, level.find_last_not_of(": \t\n") + 1);
        if (!level.empty()) {
            levels.push_back(text::one_line(level));
        }
    }
    return levels;
}

std::string deck_path(std::string_view parent, std::string_view child) {
    std::string path = text::join(deck_levels(parent), deck_separator);
    text::append(path, deck_separator, text::join(deck_levels(child), deck_separator));
    return path;
}

std::string parent_deck(std::string_view name) {
    const auto at = name.rfind(deck_separator);
    return std::string(name.substr(0, at == std::string_view::npos ? 0 : at));
}

bool is_within(std::string_view name, std::string_view ancestor) {
    if (ancestor.empty()) {
        return true;
    }
    if (!name.starts_with(ancestor)) {
        return false;
    }
    const std::string_view rest = name.substr(ancestor.size());
    return rest.empty() || rest.starts_with(deck_separator);
}

std::string deck_title(std::string_view name) {
    return text::join(deck_levels(name), " › ");
}

std::optional<std::vector<std::chrono::seconds>> read_steps(std::string_view written) {
    std::vector<std::chrono::seconds> steps;
    for (std::string_view step : text::words(written, " ,")) {
        std::chrono::seconds unit = std::chrono::minutes{1};
        for (const auto& [letter, length] : step_units) {
            if (text::consume_back(step, letter)) {
                unit = length;
                break;
            }
        }
        const int count = text::to_int(step).value_or(0);
        if (count < 1) {
            return std::nullopt;
        }
        steps.push_back(count * unit);
    }
    return steps.empty() ? std::nullopt : std::optional(steps);
}

std::string write_steps(const std::vector<std::chrono::seconds>& steps) {
    std::string written;
    for (const std::chrono::seconds step : steps) {
        for (const auto& [letter, length] : step_units) {
            if ((step % length).count() == 0) {
                text::append(written, " ", std::to_string(step / length).append(letter));
                break;
            }
        }
    }
    return written;
}

} // namespace ebbing
