#include "core/settings.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "core/notes/decks.hpp"
#include "store/decks.hpp"
#include "store/preferences.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace ebbing {
namespace {

constexpr Setting new_per_day{.name = "new-per-day",
                              .title = "New cards a day",
                              .hint = "For each deck, with those under it",
                              .usual = "20",
                              .lowest = 0,
                              .highest = 100'000};
constexpr Setting reviews_per_day{.name = "reviews-per-day",
                                  .title = "Reviews a day",
                                  .hint = "At most; or none, for no limit",
                                  .usual = "none",
                                  .lowest = 0,
                                  .highest = 100'000,
                                  .words = "none"};
constexpr Setting separate_siblings{.name = "separate-siblings",
                                    .title = "Separate siblings",
                                    .hint = "Cards of one note come on different days",
                                    .usual = "yes",
                                    .words = "yes no"};
constexpr Setting new_order{.name = "new-order",
                            .title = "Order of new cards",
                            .hint = "As they were added, or at random",
                            .usual = "added",
                            .words = "added random"};
constexpr Setting recall_first{.name = "recall-first",
                               .title = "Recall first",
                               .hint = "Options stay hidden until you have tried",
                               .usual = "no",
                               .words = "yes no"};
constexpr Setting leech_lapses{.name = "leech-lapses",
                               .title = "Lapses to a leech",
                               .hint = "Then it is listed under Needs fixing",
                               .usual = "8",
                               .lowest = 1,
                               .highest = 1000};
constexpr Setting day_starts{.name = "day-start",
                             .title = "Day starts at",
                             .hint = "The hour, from 0 to 23",
                             .usual = "4",
                             .lowest = 0,
                             .highest = 23,
                             .is_global = true};
constexpr Setting scheduler{.name = "scheduler",
                            .title = "Scheduler",
                            .hint = "FSRS follows a model of your memory",
                            .usual = "sm2",
                            .words = "sm2 fsrs"};
constexpr Setting retention{.name = "retention",
                            .title = "Target retention",
                            .hint = "In percent, for FSRS",
                            .usual = "90",
                            .lowest = 70,
                            .highest = 97};
constexpr Setting rests{.name = "rest-days",
                        .title = "Rest days",
                        .hint = "They get fewer reviews: sat sun, or none",
                        .usual = "none",
                        .words = "none mon tue wed thu fri sat sun",
                        .is_global = true,
                        .is_list = true};
constexpr Setting learning_steps{.name = "learning-steps",
                                 .title = "Learning steps",
                                 .hint = "A missed card waits for as long as the last",
                                 .usual = "1m 10m",
                                 .is_steps = true};
constexpr std::array settings{new_per_day, reviews_per_day, separate_siblings, leech_lapses,
                              scheduler,   retention,       day_starts,        rests,
                              new_order,   recall_first,    learning_steps};

/// Returns `base` with every setting that `own` holds put in its place.
DeckSettings overlaid(DeckSettings base, const store::Properties& own) {
    for (const auto& [name, value] : own) {
        const std::optional<int> number = text::to_int(value);
        if (name == new_per_day.name) {
            base.new_per_day = number.value_or(base.new_per_day);
        } else if (name == reviews_per_day.name) {
            base.reviews_per_day = number;
        } else if (name == separate_siblings.name) {
            base.separate_siblings = value == "yes";
        } else if (name == leech_lapses.name) {
            base.leech_lapses = number.value_or(base.leech_lapses);
        } else if (name == new_order.name) {
            base.shuffles_new = value == "random";
        } else if (name == recall_first.name) {
            base.recall_first = value == "yes";
        } else if (name == learning_steps.name) {
            base.learning_steps = read_steps(value).value_or(base.learning_steps);
        } else if (name == scheduler.name) {
            base.uses_fsrs = value == "fsrs";
        } else if (name == retention.name) {
            base.retention = number.value_or(base.retention);
        }
    }
    return base;
}

store::Properties shared_properties(const Collection& collection) {
    return store::properties_of(collection.database(), store::whole_collection);
}

/// Returns the settings that apply where neither a deck nor any deck above it has its own.
DeckSettings shared_settings(const Collection& collection) {
    store::Properties usual;
    for (const Setting& setting : settings) {
        usual.emplace(setting.name, setting.usual);
    }
    return overlaid(overlaid({}, usual), shared_properties(collection));
}

bool takes_numbers(const Setting& setting) {
    return setting.lowest < setting.highest;
}

bool accepts_value(const Setting& setting, std::string_view value) {
    if (value == "default" || (setting.is_steps && read_steps(value))) {
        return true;
    }
    const std::optional<int> number = text::to_int(value);
    const bool is_in_range = number && *number >= setting.lowest && *number <= setting.highest;
    if (takes_numbers(setting) && is_in_range) {
        return true;
    }
    const auto allowed = text::words(setting.words);
    const auto is_allowed = [&](std::string_view word) {
        return std::ranges::count(allowed, word) > 0;
    };
    const auto given = setting.is_list ? text::words(value, " ,") : std::vector{value};
    return !given.empty() && std::ranges::all_of(given, is_allowed);
}

/// Returns the options as the values of our settings.
store::Properties settings_from(const AnkiDeckOptions& options) {
    const bool has_limit = options.reviews_per_day < AnkiDeckOptions::unlimited;
    store::Properties values;
    values.emplace(new_per_day.name, std::to_string(options.new_per_day));
    values.emplace(reviews_per_day.name,
                   has_limit ? std::to_string(options.reviews_per_day) : "none");
    values.emplace(learning_steps.name, options.learning_steps);
    values.emplace(retention.name, std::to_string(std::clamp(options.retention, retention.lowest,
                                                             retention.highest)));
    return values;
}

/// Returns the setting with this name. Throws Error if there is none, or it does not take `value`.
const Setting& validated(std::string_view name, std::string_view value) {
    const auto setting = std::ranges::find(settings, name, &Setting::name);
    if (setting == settings.end()) {
        std::string names;
        for (const Setting& one : settings) {
            text::append(names, ", ", one.name);
        }
        throw Error(fmt::format("there is no setting \"{}\"; the settings are {}", name, names),
                    ErrorCode::no_such_setting);
    }
    if (!accepts_value(*setting, value)) {
        std::string allowed = setting->is_steps ? "times such as 1m 10m 1d" : "";
        if (takes_numbers(*setting)) {
            allowed = fmt::format("a number from {} to {}", setting->lowest, setting->highest);
        }
        text::append(allowed, " or ", text::replace_all(setting->words, " ", " or "));
        throw Error(fmt::format("{} must be {}, not \"{}\"", name, allowed, value));
    }
    return *setting;
}

} // namespace

std::vector<Deck> all_decks(const Collection& collection) {
    const std::vector<store::DeckRecord> records = store::load_decks(collection.database());
    std::map<std::string, std::vector<const store::DeckRecord*>> children;
    for (const store::DeckRecord& record : records) {
        children[parent_deck(record.name)].push_back(&record);
    }
    std::vector<Deck> decks;
    const auto descend = [&](const auto& self, const std::string& parent,
                             const DeckSettings& above) -> void {
        for (const store::DeckRecord* record : children[parent]) {
            const DeckSettings own = overlaid(above, record->properties);
            decks.push_back({record->key, record->name, own});
            self(self, record->name, own);
        }
    };
    descend(descend, "", shared_settings(collection));
    return decks;
}

DeckSettings settings_of(const Collection& collection, DeckKey deck) {
    DeckSettings own = shared_settings(collection);
    std::string path;
    for (const std::string& level :
         deck_levels(store::last_deck_name(collection.database(), deck))) {
        text::append(path, deck_separator, level);
        own = overlaid(own, store::properties_of_deck(collection.database(), path));
    }
    return own;
}

std::string find_deck(const Collection& collection, std::string_view name) {
    std::string wanted = deck_path(name);
    std::string found;
    for (const store::DeckRecord& deck : store::load_decks(collection.database())) {
        if (deck.name == wanted) {
            return wanted;
        }
        if (text::folded(deck.name) == text::folded(wanted)) {
            found = deck.name;
        }
    }
    if (found.empty() && !wanted.empty()) {
        throw Error(fmt::format("there is no deck \"{}\"", wanted), ErrorCode::no_such_deck);
    }
    return found;
}

std::vector<SettingValue> list_settings(const Collection& collection, std::string_view deck) {
    const std::string name = find_deck(collection, deck);
    // The layers are sorted by name, so that each deck comes after those above it.
    std::map<std::string, store::Properties> layers{{"", shared_properties(collection)}};
    for (store::DeckRecord& record : store::load_decks(collection.database())) {
        if (is_within(name, record.name)) {
            layers[record.name] = std::move(record.properties);
        }
    }
    std::vector<SettingValue> values;
    for (const Setting& setting : settings) {
        SettingValue& one = values.emplace_back(SettingValue{&setting, std::string(setting.usual)});
        for (const auto& [owner, properties] : layers) {
            if (const auto found = properties.find(setting.name); found != properties.end()) {
                one = {&setting, found->second, owner == name};
            }
        }
    }
    return values;
}

void change_setting(Collection& collection, std::string_view deck, std::string_view name,
                    std::string_view value) {
    if (validated(name, value).is_global && !deck.empty()) {
        throw Error(fmt::format("{} holds for the whole collection, not for one deck", name));
    }
    collection.transact(fmt::format("setting {}", name), [&](const store::Change& change) {
        const std::vector<store::DeckRecord> decks = store::load_decks(change.database);
        const auto found =
            std::ranges::find(decks, find_deck(collection, deck), &store::DeckRecord::name);
        std::optional<std::string> stored;
        if (value != "default") {
            stored = std::string(value);
        }
        store::set_property(change, found == decks.end() ? store::whole_collection : found->id,
                            name, stored);
    });
}

std::chrono::hours day_start(const Collection& collection) {
    const std::string chosen = shared_properties(collection)[std::string(day_starts.name)];
    const int usual = text::to_int(day_starts.usual).value();
    return std::chrono::hours{text::to_int(chosen).value_or(usual)};
}

RestDays rest_days(const Collection& collection) {
    const std::string chosen = shared_properties(collection)[std::string(rests.name)];
    // The setting's first word is "none", and the weekdays follow it.
    const std::vector<std::string_view> words = text::words(rests.words);
    RestDays days{};
    for (std::size_t i = 0; i < days.size(); ++i) {
        days.at(i) = text::contains(chosen, words.at(i + 1));
    }
    return days;
}

std::string preference(const Collection& collection, std::string_view name) {
    return store::load_preference(collection.database(), name);
}

void set_preference(Collection& collection, std::string_view name, const std::string& value) {
    store::save_preference(collection.database(), name, value);
}

AnkiDecks options_for_anki(const Collection& collection) {
    constexpr int most = AnkiDeckOptions::unlimited;
    AnkiDecks decks;
    for (const auto& [key, name, own] : all_decks(collection)) {
        decks[name] = {
            std::min(own.new_per_day, most), std::min(own.reviews_per_day.value_or(most), most),
            write_steps(own.learning_steps), own.retention, description_of(collection, name)};
    }
    return decks;
}

void take_options_from_anki(const Collection& collection, const store::Change& change,
                            const AnkiDecks& decks, std::string_view root) {
    const std::vector<store::DeckRecord> ours = store::load_decks(change.database);
    // Each deck comes after those above it, so what it inherits is settled.
    for (const auto& [name, options] : decks) {
        const auto deck = std::ranges::find(ours, deck_path(root, name), &store::DeckRecord::name);
        if (deck == ours.end()) {
            continue;
        }
        const auto parent = decks.find(parent_deck(name));
        const store::Properties unchosen =
            settings_from(parent == decks.end() ? AnkiDeckOptions{} : parent->second);
        const store::Properties theirs = settings_from(options);
        for (const SettingValue& present : list_settings(collection, deck->name)) {
            const auto wanted = theirs.find(present.setting->name);
            if (wanted != theirs.end() && !present.is_own && wanted->second != present.value &&
                wanted->second != unchosen.at(wanted->first) &&
                accepts_value(*present.setting, wanted->second)) {
                store::set_property(change, deck->id, wanted->first, wanted->second);
            }
        }
        if (!options.description.empty() && !deck->properties.contains(store::deck_description)) {
            store::set_property(change, deck->id, store::deck_description, options.description);
        }
    }
}

} // namespace ebbing
