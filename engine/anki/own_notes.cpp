#include "anki/own_notes.hpp"

#include "anki/conversion.hpp"
#include "anki/note_type.hpp"
#include "base/checksum.hpp"
#include "base/error.hpp"
#include "base/escapes.hpp"
#include "base/text.hpp"
#include "content/face.hpp"
#include "content/html/tree.hpp"
#include "content/html/writer.hpp"
#include "content/problems.hpp"
#include "model/note_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ebbing::anki {
namespace {

using Json = nlohmann::json;
using Fields = std::map<std::string, std::string>;

constexpr const char* source_field = "Ebbing source";

constexpr const char* style = R"css(.card {
  font: 20px/1.4 system-ui, sans-serif; text-align: left; max-width: 780px; margin: 1em auto;
  padding: 0 1em;
}
.cloze { font-weight: 600; color: #2757d6; }
.nightMode .cloze { color: #86a8ff; }
img { max-width: 100%; background: white; }
pre { font-size: 0.8em; overflow-x: auto; }
li { margin: 0.4em 0; }
td, th { padding: 0.2em 0.6em; border-bottom: 1px solid #8884; }
table { border-collapse: collapse; }
.why { font-size: 0.8em; opacity: 0.8; }
)css";

/// Letters would give a shuffled option away, so the script takes them off on both sides. Where no
/// script runs, the options keep their order and their letters.
constexpr const char* shuffling_script = R"js(<script>
document.querySelectorAll("ol.shuffled").forEach(function (list) {
  list.style.listStyleType = "disc";
  var key = document.querySelector(".key");
  if (key) {
    key.style.display = "none";
    return;
  }
  var items = Array.from(list.querySelectorAll(":scope > li:not(.last)"));
  while (items.length > 0) {
    list.prepend(items.splice(Math.floor(Math.random() * items.length), 1)[0]);
  }
});
</script>)js";

/// Anki knows a note type by its id and its fields, so a change to the fields needs a new id.
std::shared_ptr<const NoteType> make_type(NoteKind kind, std::vector<std::string> fields,
                                          const std::vector<CardTemplate>& forms) {
    constexpr std::int64_t first_type_id = 1'700'000'000'001;
    // Anki takes new templates only from a note type that is newer than the one that it has.
    constexpr std::int64_t modified_second = 1'790'000'000;
    Json type{{"id", first_type_id + static_cast<int>(kind)},
              {"name", fmt::format("Ebbing {}", name_of(kind))},
              {"type", kind == NoteKind::cloze ? 1 : 0},
              {"mod", modified_second},
              {"css", style}};
    fields.emplace_back(source_field);
    for (const std::string& name : fields) {
        type["flds"].push_back({{"name", name}, {"collapsed", name == source_field}});
    }
    for (const CardTemplate& form : forms) {
        type["tmpls"].push_back({{"name", form.name}, {"qfmt", form.front}, {"afmt", form.back}});
    }
    return note_type_of(std::move(type));
}

std::shared_ptr<const NoteType> type_for(NoteKind kind) {
    const auto arrangement_type = [](NoteKind own) {
        return make_type(own, {"Task", "Items", "Solution", "Explanation"},
                         {{"Arrange", std::string("{{Task}}{{Items}}") + shuffling_script,
                           "{{Task}}<hr id=answer>{{Solution}}<div>{{Explanation}}</div>"}});
    };
    static const std::array types{
        make_type(NoteKind::basic, {"Front", "Back", "Reversed", "Typed answer"},
                  {{"Forward", "{{Front}}{{#Typed answer}}{{type:Typed answer}}{{/Typed answer}}",
                    "{{Front}}<hr id=answer>{{#Typed answer}}{{type:Typed answer}}"
                    "{{/Typed answer}}<div>{{Back}}</div>"},
                   {"Reverse", "{{#Reversed}}{{Back}}{{/Reversed}}",
                    "{{FrontSide}}<hr id=answer>{{Front}}"}}),
        make_type(NoteKind::cloze, {"Text", "Explanation", "Typed"},
                  {{"Cloze", "{{cloze:Text}}{{#Typed}}{{type:cloze:Text}}{{/Typed}}",
                    "{{cloze:Text}}{{#Typed}}{{type:cloze:Text}}{{/Typed}}"
                    "{{#Explanation}}<hr id=answer>{{Explanation}}{{/Explanation}}"}}),
        make_type(
            NoteKind::choice, {"Question", "Options", "Answer", "Reasons", "Explanation"},
            {{"Choice", std::string("{{Question}}{{Options}}") + shuffling_script,
              std::string("{{Question}}<hr id=answer><b class=key>Answer: {{Answer}}</b>{{Reasons}}"
                          "<div>{{Explanation}}</div>") +
                  shuffling_script}}),
        arrangement_type(NoteKind::matching), arrangement_type(NoteKind::ordering)};
    return *std::ranges::find(types, fmt::format("Ebbing {}", name_of(kind)), &NoteType::name);
}

Fields arrangement_fields(const Note& note) {
    Random fixed_order(0);
    const Face face = face_of(note, 1, fixed_order);
    std::string items;
    for (const Option& option : face.options) {
        items += fmt::format("<li>{}</li>", html::from_markdown(option.text));
    }
    std::string prompts;
    std::string solution;
    for (const Slot& slot : face.slots) {
        const std::string answer = html::from_markdown(option_with(face, slot.answer)->text);
        if (note.kind == NoteKind::matching) {
            const std::string prompt = html::from_markdown(slot.prompt);
            prompts += fmt::format("<div>{} → ?</div>", prompt);
            solution += fmt::format("<li>{} → {}</li>", prompt, answer);
        } else {
            solution += fmt::format("<li>{}</li>", answer);
        }
    }
    return {{"Task", html::from_markdown(face.question.text)},
            {"Items", fmt::format("{}<ol type=\"A\" class=\"shuffled\">{}</ol>", prompts, items)},
            {"Solution", fmt::format("<ol>{}</ol>", solution)},
            {"Explanation", html::from_markdown(note.back)}};
}

Fields choice_fields(const Note& note) {
    std::string options;
    std::string key;
    std::string reasons;
    for (std::size_t i = 0; const Option& option : note.options) {
        const std::string label = label_of(note.options, i);
        ++i;
        const std::string words = html::from_markdown(option.text);
        const bool is_letter = label.size() == 1 && text::is_upper(label[0]);
        const std::string item =
            fmt::format("<li value=\"{}\"{}>", is_letter ? label[0] - 'A' + 1U : i,
                        belongs_last(option) ? " class=\"last\"" : "");
        options += fmt::format("{}{}</li>", item, words);
        if (option.correct) {
            text::append(key, ", ", html::escaped(label));
        }
        reasons +=
            fmt::format("{}{} {}<div class=\"why\">{}</div></li>", item,
                        option.correct ? "<b>✓</b>" : "×", words, html::from_markdown(option.why));
    }
    const int picks = correct_count(note);
    const std::string_view list =
        may_shuffle(note) ? R"(<ol type="A" class="shuffled">)" : R"(<ol type="A">)";
    return {{"Question", html::from_markdown(note.front)},
            {"Options", fmt::format("{}{}</ol>{}", list, options,
                                    picks > 1 ? fmt::format("<div>Pick {}.</div>", picks) : "")},
            {"Answer", key},
            {"Reasons", fmt::format("{}{}</ol>", list, reasons)},
            {"Explanation", html::from_markdown(note.back)}};
}

Fields fields_of(const Note& note) {
    if (note.kind == NoteKind::choice) {
        return choice_fields(note);
    }
    if (is_arrangement(note.kind)) {
        return arrangement_fields(note);
    }
    if (note.kind == NoteKind::cloze) {
        return {{"Text", html::from_markdown(note.front, true)},
                {"Explanation", html::from_markdown(note.back)},
                {"Typed", note.typed ? "y" : ""}};
    }
    Random unused(0);
    return {
        {"Front", html::from_markdown(note.front)},
        {"Back", html::from_markdown(note.back)},
        {"Reversed", note.reversed ? "y" : ""},
        {"Typed answer", note.typed ? html::escaped(face_of(note, 1, unused).expected->text) : ""}};
}

/// Returns a hash of a field that stays the same when Anki's editor merely respells its HTML.
std::string digest_of(std::string_view field) {
    constexpr std::size_t digest_digits = 8;
    return short_hash(text::composed(text::one_line(field_to_markdown(field))), digest_digits);
}

/// Returns the text of each item of an HTML list, as Markdown.
std::vector<std::string> items_of(std::string_view list) {
    std::vector<std::string> items;
    for (const std::string_view part : text::split(list, "<li")) {
        if (part.data() != list.data()) {
            const std::string_view inside = part.substr(0, part.find("</li>"));
            items.push_back(field_to_markdown(inside.substr(inside.find('>') + 1)));
        }
    }
    return items;
}

/// Returns Markdown as it reads after a trip through Anki, which may respell it.
std::string after_round_trip(const std::string& markdown) {
    return field_to_markdown(html::from_markdown(markdown));
}

/// Gives each item that was not edited its option's own text again, by which its mark follows it.
std::vector<std::string> in_own_spelling(std::vector<std::string> items, const Note& note) {
    for (const Option& option : note.options) {
        std::ranges::replace(items, after_round_trip(option.text), option.text);
    }
    return items;
}

/// Updates a note from the field called `name`, which was edited in Anki.
void apply_edit(Note& note, std::string_view name, const std::string& html) {
    const std::string words = field_to_markdown(html);
    if (name == "Front" || name == "Text" || name == "Question") {
        note.front = words;
    } else if (name == "Back" || name == "Explanation") {
        note.back = words;
    } else if (name == "Reversed") {
        note.reversed = !words.empty();
    } else if (name.starts_with("Typed")) {
        note.typed = !words.empty();
    } else if (const auto items = items_of(html); name == "Options" && items.size() > 1) {
        set_options(note, in_own_spelling(items, note));
    } else if (const auto whys = text::split(html, "<div class=\"why\">");
               name == "Reasons" && whys.size() == note.options.size() + 1) {
        for (std::size_t i = 0; i < note.options.size(); ++i) {
            const std::string why =
                field_to_markdown(whys[i + 1].substr(0, whys[i + 1].find("</li>")));
            if (why != after_round_trip(note.options[i].why)) {
                note.options[i].why = why;
            }
        }
    } else if (name == "Answer") {
        const std::string letters = " " + text::replace_all(text::folded(words), ",", " ") + " ";
        for (std::size_t i = 0; i < note.options.size(); ++i) {
            note.options[i].correct =
                text::is_listed(text::folded(label_of(note.options, i)), letters);
        }
    } else {
        // The edit fits no part of the note, so its text is kept where the learner will see it.
        text::append(note.back, "\n\n", words);
    }
}

/// Returns whether a choice note from Anki still says what its Anki fields do.
bool is_as_it_came(const Note& note) {
    std::optional<Note> choice =
        as_choice({.id = note.id, .deck = note.deck, .tags = note.tags, .anki = note.anki});
    if (choice) {
        assign_option_ids(*choice, note.options);
    }
    return choice == note;
}

} // namespace

AnkiNote as_anki(const Note& note) {
    if (note.kind == NoteKind::templated || (note.anki && is_as_it_came(note))) {
        return *note.anki;
    }
    AnkiNote anki{.type = type_for(note.kind), .ordinals = card_ordinals(note)};
    Fields fields = fields_of(note);
    nlohmann::ordered_json source = exported_json({note});
    for (const auto& [name, html] : fields) {
        source["digests"][name] = digest_of(html);
    }
    fields[source_field] = text::to_base64(source.dump());
    for (const std::string& name : anki.type->fields) {
        anki.fields.push_back(std::move(fields[name]));
    }
    return anki;
}

std::optional<Homecoming> own_note_in(const Note& templated) {
    const AnkiNote& anki = *templated.anki;
    const auto place = std::ranges::find(anki.type->fields, source_field);
    if (place == anki.type->fields.end()) {
        return std::nullopt;
    }
    try {
        const Json source = parse_part(
            text::from_base64(html::stripped(anki.fields[place - anki.type->fields.begin()])), "");
        Homecoming both{read_exported(source).note};
        both.exported.id = templated.id;
        both.now = both.exported;
        both.now.deck = templated.deck;
        // Anki sorts tags.
        if (!std::ranges::is_permutation(both.now.tags, templated.tags)) {
            both.now.tags = templated.tags;
        }
        // Edits apply in the order of the fields, since an edit can bear on the later ones.
        for (std::size_t i = 0; i < anki.fields.size(); ++i) {
            const std::string& name = anki.type->fields[i];
            const std::string before = text_at(source.value("digests", Json()), name.c_str());
            const bool is_new_and_empty = before.empty() && anki.fields[i].empty();
            if (name != source_field && digest_of(anki.fields[i]) != before && !is_new_and_empty) {
                apply_edit(both.now, name, anki.fields[i]);
                update_problems(both.now, 0);
            }
        }
        return both;
    } catch (const Error&) {
        // The source field was spoilt, or the note was written in Anki. The other fields still hold
        // all its content.
        return std::nullopt;
    }
}

} // namespace ebbing::anki
