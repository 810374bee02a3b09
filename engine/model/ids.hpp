#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ebbing {

/// A name that means the same in every copy of a collection, and that no edit changes.
template <typename Tag>
struct GlobalId {
    std::string value;
    auto operator<=>(const GlobalId&) const = default;
};

using NoteId = GlobalId<struct NoteTag>;
using OptionId = GlobalId<struct OptionTag>;

/// A card is its note plus an ordinal: 1 for the only or forward card, 2 for the reverse, and the
/// blank's number in a cloze.
struct CardId {
    NoteId note;
    int ordinal = 1;
    auto operator<=>(const CardId&) const = default;
};

/// Between spaces, and back.
[[nodiscard]] std::string joined_ids(const std::vector<OptionId>& ids);
[[nodiscard]] std::vector<OptionId> split_ids(std::string_view joined);

/// "NOTE.ORDINAL".
[[nodiscard]] std::string to_string(const CardId& id);
[[nodiscard]] std::optional<CardId> parse_card_id(std::string_view text);

/// The random id of an operation, a log entry, or a version of a note or of a setting.
enum class RecordId : std::int64_t {};
using RecordIds = std::vector<RecordId>;

/// Eight bytes each, lowest first; and back.
[[nodiscard]] std::string to_bytes(const RecordIds& ids);
[[nodiscard]] RecordIds record_ids(std::string_view bytes);

// Row numbers: cheap to compare, in order of creation, and meaningful in one file only.
enum class DeckKey : std::int64_t {};
enum class NoteKey : std::int64_t {};
enum class CardKey : std::int64_t {};
enum class VersionKey : std::int64_t {};
enum class OperationKey : std::int64_t {};
enum class ImportKey : std::int64_t {};
enum class MockKey : std::int64_t {};

} // namespace ebbing
