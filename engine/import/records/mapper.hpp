#pragma once

#include "import/records/record.hpp"

namespace ebbing::importing {

/// This many records are enough to tell what the columns hold.
inline constexpr std::size_t sampled_records = 60;

/// A column is one field in a sample of records. A cell is null where its record lacks the field.
struct Column {
    /// The name is empty in a table with no header.
    std::string name;
    std::vector<const Tree*> cells;
};

struct Mapping {
    FieldNames fields;
    /// This is set if the key's column is known only by how it behaves, and says so.
    std::string key_doubt;
    /// Names or behaviour show that the records are questions, and not just any data.
    bool is_convincing = false;
};

/// Decides what each column holds: by the lesson, then by its name, and then by how its cells
/// behave. A column that asks is the front, and one that picks from the options is the key.
[[nodiscard]] Mapping map_columns(const std::vector<Column>& columns, const Lesson& lesson);

/// Returns what a lesson calls a column: its name, or else its number from 1.
[[nodiscard]] std::string column_label(const std::vector<Column>& columns, std::size_t index);

/// Returns whether a key names some of the options by letter, number or text, and says no more.
[[nodiscard]] bool picks_from(const Tree* key, const std::vector<Option>& options);

} // namespace ebbing::importing
