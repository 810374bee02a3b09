#include "core/search/anki_terms.hpp"

#include "base/error.hpp"
#include "base/regex.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/anki/template.hpp"
#include "content/html/tree.hpp"
#include "core/notes/notes.hpp"
#include "core/search/query.hpp"
#include "store/cards.hpp"
#include "store/notes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing {
namespace {

using NoteTest = std::function<bool(const store::StoredNote&, int ordinal)>;
using TextTest = std::function<bool(std::string_view)>;

struct NamedText {
    std::string name;
    std::string text;
};

/// Our own notes have the fields that Anki's stock note types would give them.
std::vector<NamedText> fields_to_search(const Note& note) {
    std::vector<NamedText> fields;
    if (note.kind == NoteKind::templated) {
        for (std::size_t i = 0; i < note.anki->fields.size(); ++i) {
            fields.push_back({text::unaccented(note.anki->type->fields[i]),
                              html::stripped(note.anki->fields[i], " ")});
        }
        return fields;
    }
    fields = {{"front", note.front}, {"back", note.back}};
    if (note.kind == NoteKind::cloze) {
        fields.push_back({"text", note.front});
    }
    for (const Option& option : note.options) {
        fields.push_back({"option", option.text});
    }
    return fields;
}

bool is_field_name(const NoteTypes& types, std::string_view name) {
    for (const auto& type : types) {
        if (std::ranges::count(type->fields, name, text::unaccented) > 0) {
            return true;
        }
    }
    return text::is_listed(name, " front back text option ");
}

/// Matches a whole text against a pattern with stars, whatever the case and accents of both.
TextTest whole_text(std::string_view value) {
    return [pattern = Pattern(text::unaccented(value), false)](std::string_view words) {
        return pattern(text::one_line(text::unaccented(words)));
    };
}

/// An empty name stands for any field.
NoteTest in_field(std::string_view name, TextTest matches) {
    return [name, matches = std::move(matches)](const store::StoredNote& stored, int /*ordinal*/) {
        return std::ranges::any_of(fields_to_search(stored.note), [&](const NamedText& field) {
            return (name.empty() || field.name == name) && matches(field.text);
        });
    };
}

NoteTest of_note_type(const NoteTypes& types, std::string_view value) {
    const TextTest matches = whole_text(value);
    if (std::ranges::none_of(types, matches, &NoteType::name) &&
        std::ranges::none_of(names_of(NoteKind{}), matches)) {
        throw Error(fmt::format("“note:{}” names no note type that a note here has", value));
    }
    return [matches](const store::StoredNote& stored, int /*ordinal*/) {
        return matches(stored.note.anki ? stored.note.anki->type->name : name_of(stored.note.kind));
    };
}

NoteTest of_template(const NoteTypes& types, std::string_view value) {
    if (const std::optional<int> number = text::to_int(value)) {
        return [number](const store::StoredNote& /*stored*/, int ordinal) {
            return ordinal == number;
        };
    }
    const TextTest matches = whole_text(value);
    const auto has_template = [&](const auto& type) {
        return std::ranges::any_of(type->templates, matches, &CardTemplate::name);
    };
    if (std::ranges::none_of(types, has_template)) {
        throw Error(fmt::format("“card:{}” is neither a number nor a template's name", value));
    }
    return [matches](const store::StoredNote& stored, int ordinal) {
        return stored.note.anki &&
               matches(anki::template_for(*stored.note.anki->type, ordinal).name);
    };
}

NoteTest added_lately(const Collection& collection, std::string_view value) {
    const int days = text::to_int(value).value_or(0);
    if (days < 1) {
        throw Error(fmt::format("“added:{}” should be like added:7, for the last 7 days", value));
    }
    return [&collection, days, calendar = collection.calendar()](const store::StoredNote& stored,
                                                                 int /*ordinal*/) {
        // Anki's number for a note is the time at which it was added there.
        const std::int64_t number = stored.note.anki ? stored.note.anki->number : 0;
        const Instant added = number > 0 ? std::min(Instant{Milliseconds{number}}, calendar.now)
                                         : store::creation_time(collection.database(), stored.key);
        return (calendar.day_of(calendar.now) - calendar.day_of(added)).count() < days;
    };
}

NoteTest with_anki_number(std::string_view value) {
    return [numbers = text::words(value, ",")](const store::StoredNote& stored, int /*ordinal*/) {
        return stored.note.anki &&
               std::ranges::count(numbers, std::to_string(stored.note.anki->number)) > 0;
    };
}

/// Returns the regular expression for a whole word, in which a star stands for any letters.
std::string whole_word(std::string_view value) {
    return fmt::format(R"(\b\Q{}\E\b)", text::replace_all(value, "*", R"(\E\w*\Q)"));
}

NoteTest test_for(const Collection& collection, std::string_view name, std::string_view value) {
    const NoteTypes types = note_types(collection);
    if (name == "re" || name == "w") {
        return in_field("", Regex(name == "re" ? std::string(value) : whole_word(value)));
    }
    if (name == "note") {
        return of_note_type(types, value);
    }
    if (name == "card") {
        return of_template(types, value);
    }
    if (name == "added") {
        return added_lately(collection, value);
    }
    if (name == "nid") {
        return with_anki_number(value);
    }
    if (text::is_listed(name, " edited introduced resched cid mid did dupe preset has-cd sc ")) {
        throw Error(fmt::format("Anki's term “{}:” is not one that Ebbing can search by", name));
    }
    if (!is_field_name(types, name)) {
        return nullptr;
    }
    if (text::consume(value, "re:")) {
        return in_field(name, Regex(value));
    }
    // Anki's underscore is any one character, and its usual use is to find a field that is filled.
    return in_field(name, value == "_*" ? Regex(R"(\S)") : whole_text(value));
}

} // namespace

std::optional<Cards> cards_for_anki_term(const Collection& collection, std::string_view name,
                                         std::string_view value) {
    const NoteTest holds = test_for(collection, name, value);
    if (!holds) {
        return std::nullopt;
    }
    const store::Database& database = collection.database();
    Cards cards;
    for (const VersionKey version : store::live_versions(database)) {
        const store::StoredNote stored = store::load_version(database, version);
        for (const Card& card : store::cards_of(database, stored.key)) {
            if (holds(stored, card.id.ordinal)) {
                cards.push_back(card.key);
            }
        }
    }
    std::ranges::sort(cards);
    return cards;
}

} // namespace ebbing
