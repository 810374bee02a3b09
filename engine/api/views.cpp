#include "api/views.hpp"

#include "base/text.hpp"
#include "model/deck.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace ebbing {

std::string headline_for(const Workload& left, const Overview& overview) {
    if (left.total() > 0) {
        return text::counted(left.total(), "card");
    }
    return overview.left.total() > 0 ? "This deck is done" : "Done for today";
}

std::string_view NoteToFix::status() const {
    if (is_blocked(note)) {
        return "held back";
    }
    if (!note.problems.empty()) {
        return "in reviews";
    }
    return leeches.empty() ? "fixed" : "often forgotten";
}

bool is_suggested(const Starter& starter, const std::vector<Starter>& all) {
    const auto is_absent = [](const Starter& one) { return one.state == Starter::State::absent; };
    return starter.state == Starter::State::outdated || std::ranges::all_of(all, is_absent);
}

std::string describe(const Written& written, std::string_view file) {
    std::string words = fmt::format(
        "Wrote {} to {}.", text::counted(static_cast<long long>(written.notes), "note"), file);
    for (const std::string& loss : written.losses) {
        words += fmt::format("\nThis format cannot hold {}.", loss);
    }
    for (const std::string& remark : written.remarks) {
        text::append(words, "\n", remark);
    }
    return words;
}

std::string describe(const ImportReport& report) {
    std::string words = "Added " + text::counted(report.added(), "note");
    if (report.reviews > 0) {
        words += ", " + text::counted(report.reviews, "review");
    }
    if (report.updated() > 0) {
        words += " and updated " + std::to_string(report.updated());
    }
    return words + ".";
}

std::vector<CardFact> facts_of(const CardDetails& details, const std::vector<LogEntry>& history) {
    const Schedule& schedule = details.card.schedule;
    const Note& note = details.note;
    std::vector<CardFact> facts{
        {"Deck", deck_title(deck_of(note, details.card.id.ordinal))},
        {"Kind", note.kind == NoteKind::templated ? note.anki->type->name
                                                  : std::string(name_of(note.kind))},
        {"Tags", text::join(note.tags, " ")},
        {"Flag", details.flag == Flag::none ? "" : std::string(name_of(details.flag))},
        {"State", std::string(schedule.suspended ? "suspended" : name_of(schedule.phase))}};
    if (schedule.due) {
        facts.push_back({"Due", to_string(*schedule.due)});
        facts.push_back({"Interval", text::counted(schedule.memory.interval.count(), "day")});
        facts.push_back({"Ease", fmt::format("{:.2f}", schedule.memory.ease / 100.0)});
        facts.push_back({"Lapses", std::to_string(schedule.lapses)});
    }
    int answers = 0;
    std::chrono::duration<double> time{0};
    for (const LogEntry& entry : history) {
        answers += entry.grade ? 1 : 0;
        time += entry.duration;
    }
    if (answers > 0) {
        facts.push_back(
            {"Answers", fmt::format("{}, at {:.0f} s each", answers, time.count() / answers)});
    }
    facts.push_back({"Id", to_string(details.card.id)});
    std::erase_if(facts, [](const CardFact& fact) { return fact.value.empty(); });
    return facts;
}

std::string due_words(const CardDetails& details, Day today) {
    const Schedule& schedule = details.card.schedule;
    if (details.deleted) {
        return "Deleted";
    }
    if (is_blocked(details.note)) {
        return "Needs a fix";
    }
    if (schedule.suspended) {
        return "Suspended";
    }
    if (schedule.buried_until > today) {
        return "Buried";
    }
    if (!schedule.due) {
        return "New";
    }
    if (schedule.due == today || schedule.repeat_on == today) {
        return "Today";
    }
    return schedule.due == today + Days{1} ? "Tomorrow" : to_string(*schedule.due);
}

} // namespace ebbing
