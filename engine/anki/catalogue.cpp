#include "anki/catalogue.hpp"

#include "anki/deck_options.hpp"
#include "anki/note_type.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "model/deck.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ebbing::anki {
namespace {

using Json = nlohmann::json;

std::string deck_name(std::string_view stored) {
    return deck_path(text::replace_all(text::valid_utf8(stored), "\x1f", deck_separator));
}

/// Reads the note types from the newer schema's tables, as the JSON that the older schema has.
Json types_in_tables(const SQLite::Database& database) {
    Json types = Json::object();
    const auto each = [&](const char* sql, auto&& json_of, auto&& add) {
        SQLite::Statement row(database, sql);
        while (row.executeStep()) {
            Json one = json_of(Message(row.getColumn(2).getString()));
            one["name"] = text::valid_utf8(row.getColumn(1).getString());
            add(types[std::to_string(row.getColumn(0).getInt64())], std::move(one), row);
        }
    };
    const auto add_to = [](const char* list) {
        return [list](Json& type, Json one, const SQLite::Statement& /*row*/) {
            type[list].push_back(std::move(one));
        };
    };
    each("SELECT id, name, config, mtime_secs FROM notetypes", type_json,
         [](Json& type, Json one, const SQLite::Statement& row) {
             type = std::move(one);
             type["mod"] = row.getColumn(3).getInt64();
         });
    each("SELECT ntid, name, config FROM fields ORDER BY ntid, ord", field_json, add_to("flds"));
    each("SELECT ntid, name, config FROM templates ORDER BY ntid, ord", template_json,
         add_to("tmpls"));
    return types;
}

Json decks_in_tables(const SQLite::Database& database) {
    Json decks = Json::object();
    SQLite::Statement row(database, "SELECT id, name, kind FROM decks");
    while (row.executeStep()) {
        Json& deck = decks[std::to_string(row.getColumn(0).getInt64())];
        deck = deck_kind_json(Message(row.getColumn(2).getString()));
        deck["name"] = text::valid_utf8(row.getColumn(1).getString());
    }
    return decks;
}

Json presets_in_tables(const SQLite::Database& database) {
    Json presets = Json::object();
    SQLite::Statement row(database, "SELECT id, config FROM deck_config");
    while (row.executeStep()) {
        presets[std::to_string(row.getColumn(0).getInt64())] =
            preset_json(Message(row.getColumn(1).getString()));
    }
    return presets;
}

/// An entry is known by its key and by its own id, which generators do not always keep equal.
template <typename Value, typename Make>
void add_each(const Json& entries, std::map<std::int64_t, Value>& known, const Make& make) {
    for (const auto& [key, entry] : entries.items()) {
        const std::int64_t listed = number_at(Json{{"id", key}}, "id");
        const std::int64_t own = number_at(entry, "id", listed);
        known[own] = make(own, entry);
        known.try_emplace(listed, known.at(own));
    }
}

} // namespace

Catalogue::Catalogue(const SQLite::Database& database) {
    SQLite::Statement head(database, "SELECT crt, conf, models, decks, dconf FROM col");
    if (!head.executeStep()) {
        throw Error("its collection is damaged: it has no settings");
    }
    constexpr std::int64_t latest_creation_second = std::int64_t{1} << 33U;
    created = Instant{std::chrono::seconds{
        std::clamp<std::int64_t>(head.getColumn(0).getInt64(), 0, latest_creation_second)}};
    Json settings = Json::object();
    if (database.tableExists("config")) {
        SQLite::Statement row(database, "SELECT key, val FROM config WHERE key IN "
                                        "('schedVer', 'rollover', 'creationOffset')");
        while (row.executeStep()) {
            settings[row.getColumn(0).getString()] =
                parse_part(row.getColumn(1).getString(), "list of settings");
        }
    } else {
        settings = parse_part(head.getColumn(1).getString(), "list of settings");
    }
    has_first_scheduler = number_at(settings, "schedVer", 1) < 2;
    constexpr std::int64_t default_rollover_hour = 4;
    rollover = std::chrono::hours{
        std::clamp<std::int64_t>(number_at(settings, "rollover", default_rollover_hour), 0, 23)};
    constexpr std::int64_t minutes_a_day = 1440;
    if (const std::int64_t west = number_at(settings, "creationOffset", minutes_a_day);
        west > -minutes_a_day && west < minutes_a_day) {
        creation_offset = std::chrono::minutes{west};
    }

    const bool has_tables = database.tableExists("notetypes");
    add_each(has_tables ? types_in_tables(database)
                        : parse_part(head.getColumn(2).getString(), "list of note types"),
             types, [](std::int64_t id, const Json& entry) {
                 Json type = entry.is_object() ? entry : Json::object();
                 type["id"] = id;
                 return note_type_of(std::move(type));
             });
    const Json presets = database.tableExists("deck_config")
                             ? presets_in_tables(database)
                             : parse_part(head.getColumn(4).getString(), "list of presets");
    add_each(has_tables ? decks_in_tables(database)
                        : parse_part(head.getColumn(3).getString(), "list of decks"),
             decks, [&](std::int64_t /*id*/, const Json& deck) {
                 std::string name = deck_name(text_at(deck, "name"));
                 options[name] = options_of(deck, presets);
                 return name;
             });
    options.erase("");
}

Calendar Catalogue::own_calendar(Calendar ours) const {
    ours.day_start = rollover;
    if (has_first_scheduler) {
        // The first scheduler's days change at the hour when the collection was created.
        const Instant midnight = ours.zone.instant_of(first_day(ours.zone), Milliseconds{0});
        ours.day_start = std::chrono::floor<std::chrono::hours>(created - midnight);
    }
    return ours;
}

Day Catalogue::first_day(const TimeZone& zone) const {
    if (creation_offset && !has_first_scheduler) {
        return Day{std::chrono::floor<Days>(created - *creation_offset).time_since_epoch()};
    }
    return zone.day_of(created, std::chrono::hours{0});
}

} // namespace ebbing::anki
