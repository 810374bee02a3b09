#include "model/note.hpp"

#include "base/checksum.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <set>
#include <utility>

namespace ebbing {
namespace {

/// Undoes the changes to spacing and punctuation that an editor or a clipboard makes on its own.
std::string canonical(std::string_view source) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> plain_forms{{
        {"‘", "'"},
        {"’", "'"},
        {"“", "\""},
        {"”", "\""},
        {"–", "-"},
        {"—", "-"},
        {"…", "..."},
        {"\u00A0", " "},
    }};
    if (text::is_ascii(source)) {
        return text::one_line(source);
    }
    std::string out(source);
    for (const auto& [fancy, plain] : plain_forms) {
        if (text::contains(out, fancy)) {
            out = text::replace_all(out, fancy, plain);
        }
    }
    return text::one_line(out);
}

bool has_option_id(const Note& note, const OptionId& id) {
    return std::ranges::find(note.options, id, &Option::id) != note.options.end();
}

} // namespace

bool leaves_no_answer(ProblemCode code) {
    return code == ProblemCode::no_key || code == ProblemCode::conflicting_keys ||
           code == ProblemCode::no_answer;
}

bool blocks_review(ProblemCode code) {
    return leaves_no_answer(code) || code == ProblemCode::key_count || code == ProblemCode::unsure;
}

bool has_problem(const Note& note, ProblemCode code) {
    return std::ranges::count(note.problems, code, &Problem::code) > 0;
}

bool can_dismiss(const Note& note) {
    // A note in dispute with another still has its own key.
    const bool has_key = correct_count(note) > 0;
    return std::ranges::any_of(note.problems, [&](const Problem& problem) {
        return has_key || !leaves_no_answer(problem.code);
    });
}

void remove_problem(Note& note, ProblemCode code) {
    std::erase_if(note.problems, [&](const Problem& problem) { return problem.code == code; });
}

bool is_blocked(const Note& note) {
    return std::ranges::any_of(note.problems, blocks_review, &Problem::code);
}

void keep_dismissals(Note& note, const Note& before) {
    if (note.front == before.front && correct_count(note) == correct_count(before)) {
        std::erase_if(note.problems, [&](const Problem& problem) {
            return !leaves_no_answer(problem.code) && !has_problem(before, problem.code);
        });
    }
}

const std::string& deck_of(const Note& note, int ordinal) {
    if (note.anki && note.anki->card_decks.contains(ordinal)) {
        return note.anki->card_decks.at(ordinal);
    }
    return note.deck;
}

int correct_count(const Note& note) {
    return static_cast<int>(std::ranges::count(note.options, true, &Option::correct));
}

std::string position_label(std::size_t index) {
    constexpr std::size_t alphabet_size = 26;
    return index < alphabet_size ? std::string(1, static_cast<char>('A' + index))
                                 : std::to_string(index + 1);
}

std::string label_of(const std::vector<Option>& options, std::size_t index) {
    return options[index].label.empty() ? position_label(index) : options[index].label;
}

bool has_own_labels(const Note& note) {
    return std::ranges::any_of(note.options,
                               [](const Option& option) { return !option.label.empty(); });
}

std::string fingerprint(const Note& note) {
    constexpr std::size_t digits = 24;
    if (note.kind == NoteKind::templated) {
        return short_hash(note.id.value + '\x1f' + text::join(note.anki->fields, "\x1f"), digits);
    }
    std::vector<std::string> parts;
    parts.reserve(note.options.size() + 2);
    for (const Option& option : note.options) {
        parts.push_back((option.correct ? "+" : "-") + canonical(option.text));
    }
    std::ranges::sort(parts);
    parts.push_back(canonical(note.front));
    parts.push_back(note.kind == NoteKind::basic ? canonical(note.back) : "");
    return short_hash(text::join(parts, "\n"), digits);
}

std::vector<KeyClaim> key_claims(const Note& note) {
    constexpr std::size_t digits = 16;
    constexpr std::size_t most_options_paired = 8;
    if (note.options.empty()) {
        return {};
    }
    // A note whose marks were taken off for a conflict still disputes the key of its twin.
    if (correct_count(note) == 0 && !has_problem(note, ProblemCode::conflicting_keys)) {
        return {};
    }
    std::string stem = text::folded(canonical(note.front));
    stem.erase(stem.find_last_not_of("?.: ") + 1);
    std::set<std::string> right;
    std::set<std::string> wrong;
    for (const Option& option : note.options) {
        if (option.correct) {
            right.insert(canonical(option.text));
        } else {
            wrong.insert(canonical(option.text));
        }
    }
    const auto hash_of = [&stem](const std::set<std::string>& options) {
        return short_hash(stem + '\n' + text::join({options.begin(), options.end()}, "\n"), digits);
    };
    std::set<std::string> all = right;
    all.insert(wrong.begin(), wrong.end());
    std::vector<KeyClaim> claims{{hash_of(all), hash_of(right)}};
    if (all.size() > 2 && all.size() <= most_options_paired) {
        for (const std::string& better : right) {
            for (const std::string& worse : wrong) {
                claims.push_back({hash_of({better, worse}), hash_of({better})});
            }
        }
    }
    return claims;
}

std::string right_options(const Note& note) {
    std::string texts;
    for (const Option& option : note.options) {
        if (option.correct) {
            text::append(texts, "; ", option.text);
        }
    }
    return texts;
}

void set_options(Note& note, const std::vector<std::string>& texts) {
    const std::vector<Option> before = std::exchange(note.options, {});
    for (const std::string& words : texts) {
        const std::size_t place = note.options.size();
        const auto same = std::ranges::find(before, words, &Option::text);
        if (std::ranges::count(texts, words) > 1) {
            throw Error(fmt::format("the option \"{}\" is given twice", words));
        }
        const bool is_reworded =
            texts.size() == before.size() && std::ranges::count(texts, before[place].text) == 0;
        Option& option = note.options.emplace_back();
        if (same != before.end()) {
            option = *same;
        } else if (is_reworded) {
            option = before[place];
        }
        option.text = words;
        option.label.clear();
    }
    note.kind = NoteKind::choice;
}

void assign_option_ids(Note& note, const std::vector<Option>& earlier) {
    constexpr std::size_t digits = 6;
    // An option's counterpart has the same text or, failing that, the same position.
    for (Option& option : note.options) {
        const auto same = std::ranges::find(earlier, option.text, &Option::text);
        if (option.id.value.empty() && same != earlier.end() && !has_option_id(note, same->id)) {
            option.id = same->id;
        }
    }
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        Option& option = note.options[i];
        if (!option.id.value.empty()) {
            continue;
        }
        if (earlier.size() == note.options.size() && !has_option_id(note, earlier[i].id)) {
            option.id = earlier[i].id;
            continue;
        }
        // A new id is made from the text, so that two copies which import one file agree.
        OptionId id{short_hash(note.front + '\n' + option.text, digits)};
        while (has_option_id(note, id)) {
            id.value = short_hash(id.value + std::to_string(i), digits);
        }
        option.id = id;
    }
}

void for_each_text(Note& note, const std::function<void(std::string&)>& edit) {
    if (note.kind == NoteKind::templated) {
        std::ranges::for_each(note.anki->fields, edit);
        return;
    }
    edit(note.front);
    edit(note.back);
    for (Option& option : note.options) {
        edit(option.text);
        edit(option.why);
    }
}

Note touched(Note note, Instant now) {
    if (note.anki) {
        note.anki->modified =
            std::max(note.anki->modified + 1,
                     std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count());
    }
    return note;
}

void add_tag(std::vector<std::string>& tags, std::string_view tag) {
    std::string name;
    for (const std::string_view word : text::words(tag, " \t\n,")) {
        text::append(name, "-", word);
    }
    if (!name.empty() && std::ranges::find(tags, name) == tags.end()) {
        tags.push_back(std::move(name));
    }
}

} // namespace ebbing
