#pragma once

#include "model/mock_exam.hpp"
#include "store/operations.hpp"

/// An exam is over once an operation, not undone, has ended it.
namespace ebbing::store {

/// These three need a writing transaction.
void add_mock(Database& database, MockExam& exam);
/// Does nothing once the exam is over or gone, as another process may have made it.
void save_question(Database& database, const MockExam& exam, std::size_t index);
void discard_mock(Database& database, const MockExam& exam);
void end_mock(const Change& change, const MockExam& exam);

/// Oldest first.
[[nodiscard]] std::vector<MockExam> load_mocks(const Database& database);

} // namespace ebbing::store
