#pragma once

#include "import/banks/assemble.hpp"

namespace ebbing::importing::banks {

/// Turns a question into a choice if it ends in a few plain lines, and its answer repeats one.
void take_options_from_question(Note& note);

/// Takes the "(Paris)" at the end of each question as its answer, if no question has another and
/// the brackets have no word in common, as marks, pages and topics would.
void take_answers_from_brackets(std::vector<Assembly>& assemblies);

} // namespace ebbing::importing::banks
