#pragma once

#include "import/records/mapper.hpp"

namespace ebbing::importing {

/// Returns the lesson for records with these columns: any that is remembered for them, and what
/// the options' example teaches.
[[nodiscard]] Lesson lesson_for_columns(const std::vector<Column>& columns,
                                        const ReadOptions& options);

} // namespace ebbing::importing
