#include "api/json/values.hpp"

#include "api/editor.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/html/editing.hpp"

namespace ebbing::json {

std::string text_at(const Json& arguments, const char* key) {
    return text::valid_utf8(arguments.value(key, ""));
}

bool flag_at(const Json& arguments, const char* key) {
    return arguments.value(key, false);
}

std::size_t number_at(const Json& arguments, const char* key) {
    return arguments.value(key, std::size_t{0});
}

Json object(std::initializer_list<std::pair<const char*, Json>> members) {
    Json all = Json::object();
    for (const auto& [key, value] : members) {
        all[key] = value;
    }
    return all;
}

Json problems_json(const std::vector<Problem>& problems) {
    return array_of(problems, [](const Problem& problem) { return problem.message; });
}

Json form_json(const Note& note) {
    const auto field_json = [&note](const EditorField& field) {
        std::string words = field.index == 0 ? note.front : note.back;
        if (note.kind == NoteKind::templated) {
            words = html::shown_text(note.anki->fields[field.index]);
        }
        return object({{"label", field.label}, {"hint", field.hint}, {"text", words}});
    };
    const auto option_json = [](const Option& option) {
        return object({{"text", option.text}, {"why", option.why}, {"correct", option.correct}});
    };
    return object({{"kind", name_of(note.kind)},
                   {"fields", array_of(fields_to_type(note), field_json)},
                   {"options", array_of(note.options, option_json)},
                   {"deck", note.deck},
                   {"tags", text::join(note.tags, " ")},
                   {"typed", note.typed},
                   {"reversed", note.reversed}});
}

Note with_form(Note note, const Json& form) {
    const std::vector<EditorField> fields = fields_to_type(note);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::string words = text_at(form.at("fields").at(i), "text");
        if (note.kind == NoteKind::templated) {
            std::string& field = note.anki->fields[fields[i].index];
            field = html::with_text_edited(field, words);
        } else {
            (fields[i].index == 0 ? note.front : note.back) = words;
        }
    }
    note.options.resize(form.at("options").size());
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        const Json& option = form.at("options").at(i);
        note.options[i].text = text_at(option, "text");
        note.options[i].why = text_at(option, "why");
        note.options[i].correct = flag_at(option, "correct");
    }
    note.deck = text_at(form, "deck");
    note.typed = flag_at(form, "typed");
    note.reversed = flag_at(form, "reversed");
    note.tags.clear();
    const std::string tags = text_at(form, "tags");
    for (const std::string_view tag : text::words(tags)) {
        add_tag(note.tags, tag);
    }
    return note;
}

} // namespace ebbing::json
