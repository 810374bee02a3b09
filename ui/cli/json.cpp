#include "cli/json.hpp"

#include "base/text.hpp"
#include "cli/json_values.hpp"
#include "platform/terminal.hpp"

#include <fmt/core.h>

namespace ebbing::cli {

void print(const Json& json) {
    const std::string dumped = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    // JSON lets DEL and the C1 controls through, and a terminal would obey them.
    std::string safe;
    safe.reserve(dumped.size());
    for (std::size_t i = 0; i < dumped.size(); ++i) {
        const auto next = static_cast<unsigned char>(dumped[i + 1]);
        const bool is_c1_control = dumped[i] == '\xC2' && next < 0xA0;
        if (is_c1_control) {
            safe += fmt::format("\\u{:04x}", next);
            ++i;
        } else if (dumped[i] == '\x7F') {
            safe += "\\u007f";
        } else {
            safe += dumped[i];
        }
    }
    terminal::write(terminal::Stream::output, safe + '\n');
}

namespace {

Json options_json(const std::vector<Option>& options) {
    Json list = Json::array();
    for (const Option& option : options) {
        list.push_back({{"id", option.id.value},
                        {"text", option.text},
                        {"correct", option.correct},
                        {"why", option.why}});
    }
    return list;
}

Json problems_json(const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) {
        list.push_back({{"code", name_of(problem.code)},
                        {"message", problem.message},
                        {"line", problem.line}});
    }
    return list;
}

Json note_json(const Note& note) {
    Json json = Json::object();
    if (!note.id.value.empty()) {
        json["id"] = note.id.value;
    }
    json["kind"] = name_of(note.kind);
    json["deck"] = note.deck;
    json["tags"] = note.tags;
    json["front"] = note.front;
    json["back"] = note.back;
    json["options"] = options_json(note.options);
    json["problems"] = problems_json(note.problems);
    json["reversed"] = note.reversed;
    json["typed"] = note.typed;
    if (note.anki) {
        const std::vector<std::string>& fields = note.anki->fields;
        json["note_type"] = note.anki->type->name;
        for (std::size_t i = 0; i < fields.size(); ++i) {
            json["fields"][note.anki->type->fields[i]] = fields[i];
        }
    }
    if (note.kind == NoteKind::templated) {
        json["front"] = note.anki->fields.front();
        std::string rest;
        for (std::size_t i = 1; i < note.anki->fields.size(); ++i) {
            text::append(rest, "\n", note.anki->fields[i]);
        }
        json["back"] = rest;
    }
    return json;
}

Json card_json(const Card& card) {
    const Schedule& schedule = card.schedule;
    return {{"id", to_string(card.id)},
            {"state", name_of(schedule.phase)},
            {"due", schedule.due ? Json(to_string(*schedule.due)) : Json()},
            {"interval_days", schedule.memory.interval.count()},
            {"ease", schedule.memory.ease / 100.0},
            {"lapses", schedule.lapses},
            {"suspended", schedule.suspended}};
}

} // namespace

void print_json(const PreviewView& import, const std::optional<std::vector<Note>>& notes) {
    const ImportReport& report = import.report;
    Json json{{"added", report.added()},
              {"updated", report.updated()},
              {"unchanged", report.count(Fate::unchanged) + report.count(Fate::deleted)},
              {"conflicts", report.count(Fate::conflict)},
              {"deleted", report.count(Fate::deleted)},
              {"reviews", report.reviews},
              {"media", report.media},
              {"remarks", Json::array()},
              {"queries", Json::array()},
              {"in_concept_notes", 0},
              {"skipped", Json::array()}};
    for (const PreviewFile& file : import.files) {
        for (const importing::SkippedLine& line : file.skipped) {
            Json& skipped =
                json["skipped"].emplace_back(Json{{"line", line.line}, {"text", line.text}});
            if (import.files.size() > 1) {
                skipped["file"] = file.name;
            }
        }
        for (const std::string& remark : file.remarks) {
            json["remarks"].push_back(remark);
        }
        json["in_concept_notes"] = json["in_concept_notes"].get<std::size_t>() + file.cards_in_rest;
        for (const importing::SignQuery& query : file.queries) {
            json["queries"].push_back(query.question);
        }
    }
    if (notes) {
        json["notes"] = Json::array();
        for (const Note& note : *notes) {
            json["notes"].push_back(note_json(note));
        }
    }
    print(json);
}

void print_json(const Written& written) {
    print({{"notes", written.notes}, {"losses", written.losses}, {"remarks", written.remarks}});
}

void print_json(const CheckReport& report) {
    Json problems = Json::array();
    for (const Finding& one : report.findings) {
        problems.push_back({{"note", one.note.value.empty() ? Json() : Json(one.note.value)},
                            {"code", one.code},
                            {"message", one.message}});
    }
    print({{"ok", report.ok},
           {"formulas", report.formulas},
           {"formulas_failed", report.formulas_failed},
           {"problems", problems}});
}

void print_json(const std::vector<ListedNote>& notes) {
    Json list = Json::array();
    for (const ListedNote& listed : notes) {
        Json& note = list.emplace_back(note_json(listed.note));
        note["cards"] = Json::array();
        for (const ListedCard& one : listed.cards) {
            Json& card = note["cards"].emplace_back(card_json(one.card));
            card["leech"] = one.leech;
            card["flag"] = name_of(one.flag);
        }
    }
    print(list);
}

void print_json(const std::vector<Starter>& starters) {
    Json list = Json::array();
    for (const Starter& one : starters) {
        list.push_back({{"deck", one.deck}, {"notes", one.notes}, {"state", name_of(one.state)}});
    }
    print(list);
}

void print_json(const bulk::Done& done) {
    print({{"changed", done.count}});
}

void print_json(const std::vector<DeckSize>& decks) {
    Json list = Json::array();
    for (const DeckSize& deck : decks) {
        list.push_back(
            {{"name", deck.name}, {"cards", deck.cards}, {"description", deck.description}});
    }
    print(list);
}

void print_json(const std::vector<LogEntry>& log) {
    Json list = Json::array();
    for (const LogEntry& entry : log) {
        Json& one = list.emplace_back(card_json({.schedule = entry.result}));
        one.erase("id");
        one.update({{"day", to_string(entry.day)},
                    {"time_ms", entry.time.time_since_epoch().count()},
                    {"kind", name_of(entry.kind)},
                    {"grade", entry.grade ? Json(name_of(*entry.grade)) : Json()},
                    {"duration_ms", entry.duration.count()}});
    }
    print(list);
}

void print_json(const Statistics& all) {
    Json json{{"today", to_string(all.today)},
              {"streak", all.streak},
              {"longest_streak", all.longest_streak},
              {"forecast", all.forecast}};
    // Each list is printed even if it stays empty.
    for (const char* list : {"days", "intervals", "eases", "topics", "wrong_picks"}) {
        json[list] = Json::array();
    }
    for (const auto& [day, one] : all.days) {
        json["days"].push_back({{"day", to_string(day)},
                                {"answers", one.answers},
                                {"duration_ms", one.time.count()},
                                {"reviews", one.retention.total},
                                {"passed", one.retention.passed}});
    }
    const auto add_buckets = [&](const char* name, const std::vector<Bucket>& buckets) {
        for (const Bucket& bucket : buckets) {
            json[name].push_back({{"label", bucket.label}, {"cards", bucket.cards}});
        }
    };
    add_buckets("intervals", all.intervals);
    add_buckets("eases", all.eases);
    for (const Topic& topic : all.topics) {
        json["topics"].push_back({{"deck", topic.deck},
                                  {"answers", topic.answers.total},
                                  {"passed", topic.answers.passed}});
    }
    for (const WrongPick& pick : all.wrong_picks) {
        json["wrong_picks"].push_back({{"note", pick.note.value},
                                       {"question", pick.question},
                                       {"option", pick.option},
                                       {"times", pick.times}});
    }
    print(json);
}

void print_json(const Note& note) {
    print(note_json(note));
}

void print_json(const std::optional<Prompt>& prompt) {
    if (!prompt) {
        print(nullptr);
        return;
    }
    const Face& face = prompt->face;
    std::string back = face.fills_in() ? face.answered_question.text : "";
    text::append(back, "\n\n", face.back.text);
    Json slots = Json::array();
    for (const Slot& slot : face.slots) {
        slots.push_back({{"prompt", slot.prompt}, {"answer", slot.answer.value}});
    }
    print({{"card", to_string(prompt->card.id)},
           {"kind", name_of(face.kind)},
           {"deck", prompt->deck},
           {"front", face.question.text},
           {"back", back},
           {"options", options_json(face.options)},
           {"picks", face.pick_count},
           {"slots", slots},
           {"problems", problems_json(face.problems)}});
}

void print_json(const Card& card, Day today) {
    Json json = card_json(card);
    json["again_today"] = card.schedule.repeat_on == today;
    print(json);
}

void print_json(const Overview& overview) {
    Json decks = Json::array();
    for (const DeckSummary& deck : overview.decks) {
        decks.push_back({{"name", deck.name},
                         {"cards", deck.cards},
                         {"due", deck.left.due},
                         {"new", deck.left.unseen}});
    }
    print({{"today", to_string(overview.today)},
           {"notes", overview.notes},
           {"cards", overview.cards},
           {"reviews", overview.answers},
           {"media", overview.media},
           {"due", overview.left.due},
           {"new", overview.left.unseen},
           {"blocked", overview.blocked},
           {"streak", overview.streak},
           {"decks", decks}});
}

void print_json(const SourcePassage& passage) {
    print({{"name", passage.name}, {"line", passage.line}, {"text", passage.text}});
}

void print_json(const Fields& fields) {
    Json json = Json::object();
    for (const auto& [name, value] : fields) {
        json[name] = value;
    }
    print(json);
}

} // namespace ebbing::cli
