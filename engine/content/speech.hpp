#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ebbing {

/// Words for the system's voice to say. On a card, they stand where a sound does.
struct Speech {
    /// A tag such as "en_US". It may be empty.
    std::string language;
    std::string words;
};

/// Returns a name that holds the speech, as a data URI holds a picture.
[[nodiscard]] std::string name_for(const Speech& speech);

/// Returns the speech that a sound's name holds, if the name is not that of a file.
[[nodiscard]] std::optional<Speech> speech_in(std::string_view name);

} // namespace ebbing
