#pragma once

#include "api/json/values.hpp"
#include "content/prompt.hpp"

namespace ebbing::json {

// A card goes to the page as a tree of plain values, so the page never parses a stranger's markup.

[[nodiscard]] Json markdown_json(std::string_view markdown);
[[nodiscard]] Json image_json(const Image& image);
[[nodiscard]] Json sound_json(const std::string& name);

/// Returns the card as it shows in this state. Until it is revealed, that has no answer in it.
[[nodiscard]] Json card_json(const Face& face, const CardState& state);

} // namespace ebbing::json
