#pragma once

#include "anki/message.hpp"
#include "model/anki_note.hpp"

#include <functional>

namespace ebbing::anki {

/// Makes a note type from a package's JSON. Adds whatever Anki requires and the JSON lacks, and
/// keeps the rest.
[[nodiscard]] std::shared_ptr<const NoteType> note_type_of(nlohmann::json definition);

/// Returns a note type that Anki knows as one for image occlusion.
[[nodiscard]] std::shared_ptr<const NoteType> occlusion_type();

/// Returns when the note type last changed in Anki, in seconds.
[[nodiscard]] std::int64_t modified_of(const NoteType& type);
/// Returns a copy of the note type with each side of each template rewritten.
[[nodiscard]] std::shared_ptr<const NoteType>
rewritten(const NoteType& type, const std::function<std::string(const std::string&)>& rewrite);

/// These convert the newest packages' protobuf for a note type, a field and a template to the older
/// packages' JSON.
[[nodiscard]] nlohmann::json type_json(const Message& config);
[[nodiscard]] nlohmann::json field_json(const Message& config);
[[nodiscard]] nlohmann::json template_json(const Message& config);

} // namespace ebbing::anki
