#pragma once

#include "model/note.hpp"

#include <nlohmann/json.hpp>

namespace ebbing::json {

using Json = nlohmann::json;

/// These three read an argument. One that is left out is empty, false or 0.
[[nodiscard]] std::string text_at(const Json& arguments, const char* key);
[[nodiscard]] bool flag_at(const Json& arguments, const char* key);
[[nodiscard]] std::size_t number_at(const Json& arguments, const char* key);

/// Builds an object. The library's own braces would take some lists of pairs for arrays.
[[nodiscard]] Json object(std::initializer_list<std::pair<const char*, Json>> members);

template <typename Items, typename Convert>
[[nodiscard]] Json array_of(const Items& items, const Convert& convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

[[nodiscard]] Json problems_json(const std::vector<Problem>& problems);

/// Returns the texts that a form shows for a note. A field from Anki is its shown text.
[[nodiscard]] Json form_json(const Note& note);
/// Returns the note with the texts that such a form now holds.
[[nodiscard]] Note with_form(Note note, const Json& form);

} // namespace ebbing::json
