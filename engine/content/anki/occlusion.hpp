#pragma once

#include "content/document.hpp"
#include "model/anki_note.hpp"

namespace ebbing::anki {

/// Returns one side of an image occlusion card, of Anki's own kind or the Image Occlusion Enhanced
/// add-on's. Returns nothing if the note is of neither kind.
[[nodiscard]] std::optional<Document> occlusion_side(const AnkiNote& note, int ordinal,
                                                     bool is_back);

/// Returns the indices of the fields that an answered occlusion card shows under its picture.
[[nodiscard]] std::vector<std::size_t> occlusion_extras(const AnkiNote& note);

/// These are the places of the fields in Anki's own type of occlusion note.
enum OcclusionField : std::size_t { shapes_field, picture_field, header_field, extra_field };

/// Whether the note is of Anki's own occlusion type, whose boxes can be drawn in the editor.
[[nodiscard]] bool has_drawn_boxes(const NoteType& type);

/// Each side is a fraction of the picture's width or height.
struct OcclusionBox {
    float left = 0;
    float top = 0;
    float width = 0;
    float height = 0;
};

/// Returns the text for the field of shapes that makes a box the blank with this number.
[[nodiscard]] std::string shape_for(const OcclusionBox& box, int ordinal);

/// Returns the field of shapes without the uppermost shape at a point.
[[nodiscard]] std::string without_shape_at(std::string_view shapes, Mask::Point point);

/// Returns the picture of a note that `has_drawn_boxes`, with every shape on it. Its name is empty
/// if the note has no picture yet.
[[nodiscard]] Image picture_with_shapes(const AnkiNote& note);

} // namespace ebbing::anki
