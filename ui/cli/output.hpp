#pragma once

#include "base/error.hpp"
#include "content/prompt.hpp"

#include <string>
#include <string_view>

/// These functions write text for people. Control characters in it never reach the terminal.
namespace ebbing::cli {

enum class Ink { plain, bold, dim, right, wrong, warning };

/// Writes a line to standard output, in colour if that is a terminal.
void say(std::string_view line, Ink ink = Ink::plain);
/// Writes an error to standard error.
void complain(std::string_view message);
/// Writes an error to standard error, with the command or flag that helps, if there is one.
void complain(const Error& error);

/// Returns Markdown as plain text, with each line after the first indented.
[[nodiscard]] std::string plain(std::string_view markdown, std::size_t indent = 0);
/// Returns words such as "review, due 2026-03-07, interval 6 days".
[[nodiscard]] std::string describe_card(const Card& card);

/// Shows each slot of a matching or ordering card with its answer, and whether that was picked.
void say_slots(const Face& face, const std::vector<OptionId>& picks);

/// Shows a choice card's options. Once they are `judged`, it marks them and gives their reasons.
void say_options(const Face& face, const std::vector<OptionId>& picks, bool judged);

/// Shows the problems and the question, without its options.
void say_question(const Prompt& prompt);

} // namespace ebbing::cli
