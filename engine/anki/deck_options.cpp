#include "anki/deck_options.hpp"

#include "anki/conversion.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ebbing::anki {
namespace {

constexpr double seconds_in_minute = 60;

/// Returns a member of an object, or null if there is none.
nlohmann::json member_of(const nlohmann::json& object, const std::string& key) {
    return object.is_object() ? object.value(key, nlohmann::json()) : nlohmann::json();
}

/// Multiplies and rounds a number, if it is one and the result is from 1 to `highest`.
std::optional<int> scaled(const nlohmann::json& number, double scale, int highest) {
    const double value = number.is_number() ? std::round(number.get<double>() * scale) : 0;
    return value >= 1 && value <= highest ? std::optional(static_cast<int>(value)) : std::nullopt;
}

} // namespace

AnkiDeckOptions options_of(const nlohmann::json& deck, const nlohmann::json& presets) {
    const nlohmann::json preset = member_of(presets, std::to_string(number_at(deck, "conf", 1)));
    // A deck's own limit overrides that of its preset.
    const auto limit = [&](const char* own, const char* group, int usual) {
        const std::int64_t shared = number_at(member_of(preset, group), "perDay", usual);
        return static_cast<int>(
            std::clamp<std::int64_t>(number_at(deck, own, shared), 0, AnkiDeckOptions::unlimited));
    };
    AnkiDeckOptions options{.description = field_to_markdown(text_at(deck, "desc"))};
    options.new_per_day = limit("newLimit", "new", options.new_per_day);
    options.reviews_per_day = limit("reviewLimit", "rev", options.reviews_per_day);
    options.retention =
        scaled(member_of(preset, "desiredRetention"), 100, 100).value_or(options.retention);

    std::vector<std::chrono::seconds> steps;
    for (const nlohmann::json& minutes : member_of(member_of(preset, "new"), "delays")) {
        if (const std::optional<int> step =
                scaled(minutes, seconds_in_minute, std::numeric_limits<int>::max())) {
            steps.emplace_back(*step);
        }
    }
    if (!steps.empty()) {
        options.learning_steps = write_steps(steps);
    }
    return options;
}

nlohmann::json deck_kind_json(const Message& kind) {
    // A filtered deck has no first field.
    const Message normal(kind.bytes(1));
    nlohmann::json deck{{"conf", normal.number(1)}, {"desc", normal.text(4)}};
    for (const auto& [key, field] : {std::pair{"reviewLimit", 6U}, {"newLimit", 7U}}) {
        if (const std::optional<std::int64_t> limit = normal.find_number(field)) {
            deck[key] = *limit;
        }
    }
    return deck;
}

nlohmann::json preset_json(const Message& config) {
    const std::vector<float> retention = config.floats(37);
    return {{"new", {{"delays", config.floats(1)}, {"perDay", config.number(9)}}},
            {"rev", {{"perDay", config.number(10)}}},
            {"desiredRetention", retention.empty() ? 0 : retention.front()}};
}

nlohmann::json preset_for(std::int64_t id, const std::string& name,
                          const AnkiDeckOptions& options) {
    nlohmann::json preset = nlohmann::json::parse(R"({"mod": 0, "usn": 0,
        "maxTaken": 60, "autoplay": true, "timer": 0, "replayq": true, "dyn": false,
        "new": {"delays": [], "initialFactor": 2500, "ints": [1, 4, 0], "order": 1},
        "rev": {"ease4": 1.3, "ivlFct": 1, "maxIvl": 36500, "hardFactor": 1.2},
        "lapse": {"delays": [10], "leechAction": 1, "leechFails": 8, "minInt": 1, "mult": 0}})");
    preset["id"] = id;
    preset["name"] = name;
    preset["new"]["perDay"] = options.new_per_day;
    preset["rev"]["perDay"] = options.reviews_per_day;
    preset["desiredRetention"] = options.retention / 100.0;
    const std::vector<std::chrono::seconds> steps = read_steps(options.learning_steps).value();
    for (const std::chrono::seconds step : steps) {
        preset["new"]["delays"].push_back(static_cast<double>(step.count()) / seconds_in_minute);
    }
    return preset;
}

} // namespace ebbing::anki
