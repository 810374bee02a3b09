#pragma once

#include "import/records/record.hpp"

namespace ebbing::importing {

/// Resolves the records' keys and adds them to the reading. Whether numbers are option texts, or
/// count from 0 or from 1, is decided for all at once, unless `first_key` says.
void add_records(Reading& reading, std::vector<Record> records, std::optional<int> first_key);

} // namespace ebbing::importing
