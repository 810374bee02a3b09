#pragma once

#include "model/lesson.hpp"
#include "store/operations.hpp"

namespace ebbing {

/// Returns what the user has taught the importer about the layouts of earlier sources.
[[nodiscard]] std::vector<importing::Lesson> remembered_lessons(const store::Database& database);

/// Keeps a lesson in place of any others for its layout. An empty one makes those forgotten.
void remember_lesson(const store::Change& change, importing::Lesson lesson);

} // namespace ebbing
