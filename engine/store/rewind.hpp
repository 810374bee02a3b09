#pragma once

#include "store/operations.hpp"

#include <vector>

namespace ebbing::store {

/// Voids these operations, and makes those live again that only they had undone. Returns both
/// kinds. What they touch must then be recomputed.
std::vector<OperationKey> withdraw_operations(Database& database,
                                              const std::vector<OperationKey>& operations);

/// Deletes withdrawn operations with their rows, as if they had never come. Erasures and aliases
/// have changed earlier rows for good, so they become part of `change`.
///
/// Foreign keys must be off, since SQLite would search whole tables for each deleted row.
void delete_operations(const Change& change, const std::vector<OperationKey>& operations);

} // namespace ebbing::store
