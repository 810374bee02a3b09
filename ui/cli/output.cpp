#include "cli/output.hpp"

#include "base/text.hpp"
#include "content/markdown.hpp"
#include "platform/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace ebbing::cli {
namespace {

using terminal::Stream;

std::string_view remedy_for(ErrorCode code) {
    switch (code) {
    case ErrorCode::no_such_note:
        return "`ebbing list` shows the ids of notes and cards.";
    case ErrorCode::no_such_deck:
        return "`ebbing decks` lists the decks.";
    case ErrorCode::no_such_backup:
        return "`ebbing backups` lists the backups.";
    case ErrorCode::no_such_starter:
        return "`ebbing starters` lists the starter decks.";
    case ErrorCode::card_suspended:
        return "`ebbing unsuspend` brings it back.";
    case ErrorCode::note_in_trash:
        return "`ebbing restore` brings it back.";
    case ErrorCode::note_has_fields:
        return "Change one with --field NAME=TEXT.";
    case ErrorCode::no_such_setting:
        return "`ebbing settings` lists the settings.";
    case ErrorCode::note_not_in_trash:
        return "`ebbing delete` puts a note there.";
    case ErrorCode::unknown_encoding:
        return "Name its encoding with --encoding, such as windows-1252 (Western European), "
               "windows-1250 (Central European), windows-1251 (Cyrillic), shift_jis, gbk or "
               "utf-16le. Or save the file again as UTF-8.";
    case ErrorCode::file_in_the_way:
        return "Choose another name, or pass --force to replace it.";
    case ErrorCode::no_sync_folder:
        return "`ebbing sync FOLDER` chooses one.";
    case ErrorCode::strangers_folder:
        return "Choose another folder, or pass --join to share all notes both ways.";
    case ErrorCode::strangers_pack:
        return "If it is yours, pass --join to take its notes, settings and exam plans.";
    case ErrorCode::pack_lacks_history:
        return "Run `ebbing pack --all` on the other copy, and merge that pack.";
    case ErrorCode::not_damaged:
        return "`ebbing backups restore` goes back to a backup.";
    case ErrorCode::no_window:
        return "`ebbing review` studies in the terminal.";
    case ErrorCode::needs_program:
    case ErrorCode::other:
        break;
    }
    return "";
}

} // namespace

void say(std::string_view line, Ink ink) {
    static const bool coloured =
        terminal::is_screen(Stream::output) && std::getenv("NO_COLOR") == nullptr;
    // These are the terminal's codes for each Ink, in its order.
    static constexpr std::array codes{0, 1, 2, 32, 31, 33};
    const std::string safe = text::printable(text::valid_utf8(line));
    if (coloured && ink != Ink::plain) {
        terminal::write(Stream::output, fmt::format("\x1B[{}m{}\x1B[0m\n",
                                                    codes.at(static_cast<std::size_t>(ink)), safe));
    } else {
        terminal::write(Stream::output, safe + '\n');
    }
}

void complain(std::string_view message) {
    terminal::write(Stream::errors,
                    fmt::format("ebbing: {}\n", text::printable(text::valid_utf8(message))));
}

void complain(const Error& error) {
    std::string message = error.what();
    text::append(message, "\n", remedy_for(error.code));
    complain(message);
}

std::string plain(std::string_view markdown, std::size_t indent) {
    return text::replace_all(text::trim(readable_text(parse_markdown(markdown))), "\n",
                             "\n" + std::string(indent, ' '));
}

std::string describe_card(const Card& card) {
    const Schedule& schedule = card.schedule;
    std::string words(name_of(schedule.phase));
    if (schedule.due) {
        words += fmt::format(", due {}, interval {}", to_string(*schedule.due),
                             text::counted(schedule.memory.interval.count(), "day"));
    }
    return words + (schedule.suspended ? ", suspended" : "");
}

void say_question(const Prompt& prompt) {
    for (const Problem& problem : prompt.face.problems) {
        say("! " + problem.message, Ink::warning);
    }
    if (prompt.leech) {
        say("! You often forget this card.", Ink::warning);
    }
    say(std::string(text::trim(readable_text(prompt.face.question.document, false))), Ink::bold);
    if (prompt.face.kind == NoteKind::matching) {
        for (const Slot& slot : prompt.face.slots) {
            say(fmt::format("  {} → ?", plain(slot.prompt)));
        }
    }
    if (prompt.face.pick_count > 1) {
        say(instruction_for(prompt.face) + ".", Ink::dim);
    }
}

void say_slots(const Face& face, const std::vector<OptionId>& picks) {
    for (std::size_t i = 0; i < face.slots.size(); ++i) {
        const Slot& slot = face.slots[i];
        const bool is_known = i < picks.size() && picks[i] == slot.answer;
        say(fmt::format("{} {}{} {}", is_known ? "✓" : "×", plain(slot.prompt),
                        face.kind == NoteKind::matching ? " →" : "",
                        plain(option_with(face, slot.answer)->text)),
            is_known ? Ink::right : Ink::wrong);
    }
}

void say_options(const Face& face, const std::vector<OptionId>& picks, bool judged) {
    constexpr std::size_t indent = 5;
    for (const Option& option : face.options) {
        const bool is_picked = std::ranges::count(picks, option.id) > 0;
        std::string_view mark = is_picked ? ">" : " ";
        Ink ink = Ink::plain;
        if (judged && option.correct) {
            mark = "✓";
            ink = Ink::right;
        } else if (judged && is_picked) {
            mark = "×";
            ink = Ink::wrong;
        }
        say(fmt::format("{} {}) {}", mark, option.label, plain(option.text, indent)), ink);
        if (judged && !option.why.empty()) {
            say(std::string(indent, ' ') + plain(option.why, indent), Ink::dim);
        }
    }
}

} // namespace ebbing::cli
