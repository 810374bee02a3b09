#include "anki/note_type.hpp"

#include "base/checksum.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace ebbing::anki {
namespace {

using Json = nlohmann::json;

/// Converts the value of each key in `defaults` to its default's type, or else sets the default.
void complete(Json& object, const Json& defaults) {
    if (!object.is_object()) {
        object = Json::object();
    }
    for (const auto& [key, usual] : defaults.items()) {
        if (usual.is_number()) {
            object[key] = number_at(object, key.c_str(), usual.get<std::int64_t>());
        } else if (usual.is_boolean()) {
            object[key] = number_at(object, key.c_str()) != 0;
        } else if (object[key].type() != usual.type()) {
            object[key] = usual;
        }
    }
}

Json optional_number(const Message& config, unsigned field) {
    const std::optional<std::int64_t> number = config.find_number(field);
    return number ? Json(*number) : Json();
}

} // namespace

std::shared_ptr<const NoteType> note_type_of(Json definition) {
    static const Json type_defaults = Json::parse(R"({"id": 1, "name": "Note", "type": 0, "mod": 0,
        "sortf": 0, "did": null, "css": "", "flds": [], "tmpls": [], "latexPre": "", "latexPost": "",
        "latexsvg": false, "tags": []})");
    static const Json field_defaults = Json::parse(
        R"({"name": "Front", "sticky": false, "rtl": false, "font": "Arial", "size": 20})");
    static const Json template_defaults = Json::parse(
        R"({"name": "Card 1", "qfmt": "", "afmt": "", "bqfmt": "", "bafmt": "", "did": null})");
    complete(definition, type_defaults);
    definition["usn"] = -1;
    NoteType type{.name = text_at(definition, "name"),
                  .is_cloze = definition["type"] == 1,
                  .latex_svg = definition["latexsvg"] == true,
                  .css = text_at(definition, "css")};
    for (const char* list : {"flds", "tmpls"}) {
        if (definition[list].empty()) {
            definition[list].push_back(Json::object());
        }
    }
    for (Json& field : definition["flds"]) {
        complete(field, field_defaults);
        field["ord"] = type.fields.size();
        type.fields.push_back(text_at(field, "name"));
    }
    for (Json& form : definition["tmpls"]) {
        complete(form, template_defaults);
        form["ord"] = type.templates.size();
        type.templates.push_back(
            {text_at(form, "name"), text_at(form, "qfmt"), text_at(form, "afmt")});
    }
    // "req" lists the fields that each template needs. Anki works the list out again, and only its
    // old versions need one at all.
    Json& needs = definition["req"];
    needs = Json::array();
    for (std::size_t form = 0; form < type.templates.size(); ++form) {
        Json used = Json::array();
        for (std::size_t field = 0; field < type.fields.size(); ++field) {
            if (text::contains(type.templates[form].front, type.fields[field] + "}}")) {
                used.push_back(field);
            }
        }
        needs.push_back({form, used.empty() ? "none" : "any", used});
    }
    type.definition = definition.dump();
    constexpr std::size_t digest_digits = 24;
    type.digest = short_hash(type.definition, digest_digits);
    return std::make_shared<const NoteType>(std::move(type));
}

std::shared_ptr<const NoteType> occlusion_type() {
    // Anki draws the shapes on an element with this id, and finds each field by its tag.
    const std::string front = R"({{Header}}<div hidden>{{cloze:Occlusion}}</div>)"
                              R"(<div id="image-occlusion-container">{{Image}})"
                              R"(<canvas id="image-occlusion-canvas"></canvas></div>)"
                              R"(<script>anki.imageOcclusion.setup();</script>)";
    constexpr int stock_occlusion_kind = 6;
    Json type{{"id", 1'700'000'000'101},
              {"name", "Ebbing occlusion"},
              {"type", 1},
              {"mod", 1'790'000'000},
              {"originalStockKind", stock_occlusion_kind},
              {"css", ".card { font: 20px/1.4 system-ui, sans-serif; text-align: center; }"}};
    for (const char* name : {"Occlusion", "Image", "Header", "Back Extra", "Comments"}) {
        const std::size_t tag = type["flds"].size();
        type["flds"].push_back({{"name", name}, {"tag", tag}});
    }
    type["tmpls"].push_back(
        {{"name", "Occlusion"}, {"qfmt", front}, {"afmt", front + "<div>{{Back Extra}}</div>"}});
    return note_type_of(std::move(type));
}

std::int64_t modified_of(const NoteType& type) {
    return number_at(parse_part(type.definition, "note type"), "mod");
}

std::shared_ptr<const NoteType>
rewritten(const NoteType& type, const std::function<std::string(const std::string&)>& rewrite) {
    Json definition = parse_part(type.definition, "note type");
    for (Json& form : definition["tmpls"]) {
        for (const char* side : {"qfmt", "afmt"}) {
            form[side] = rewrite(text_at(form, side));
        }
    }
    return note_type_of(std::move(definition));
}

Json type_json(const Message& config) {
    return {{"type", config.number(1)},
            {"sortf", config.number(2)},
            {"css", config.text(3)},
            {"latexPre", config.text(5)},
            {"latexPost", config.text(6)},
            {"latexsvg", config.number(7)},
            {"originalStockKind", config.number(9)}};
}

Json field_json(const Message& config) {
    return {{"sticky", config.number(1)},
            {"rtl", config.number(2)},
            {"font", config.text(3)},
            {"size", config.number(4)},
            {"description", config.text(5)},
            {"id", optional_number(config, 9)},
            {"tag", optional_number(config, 10)}};
}

Json template_json(const Message& config) {
    return {{"qfmt", config.text(1)},
            {"afmt", config.text(2)},
            {"bqfmt", config.text(3)},
            {"bafmt", config.text(4)},
            {"id", optional_number(config, 8)}};
}

} // namespace ebbing::anki
