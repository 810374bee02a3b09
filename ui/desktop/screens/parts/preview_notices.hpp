#pragma once

#include "api/preview.hpp"
#include "desktop/toolkit/surface.hpp"

namespace ebbing::desktop {

/// Draws what the importer has to say of a source, and the buttons that answer it. `open` is the
/// file of the open note.
void draw_preview_notices(const PreviewView& view, const PreviewFile& open,
                          const std::function<void(const PreviewRevision&)>& revise,
                          const Action& copy_prompt);

} // namespace ebbing::desktop
