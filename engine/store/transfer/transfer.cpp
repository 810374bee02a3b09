#include "store/transfer/transfer.hpp"

#include "base/error.hpp"
#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "model/card.hpp"
#include "store/decks.hpp"
#include "store/notes.hpp"
#include "store/transfer/aliases.hpp"
#include "store/transfer/row_kinds.hpp"

#include <algorithm>
#include <utility>

namespace ebbing::store {
namespace {

/// Names the cells of an operation's row.
enum OperationCell : std::size_t {
    id_cell,
    parents_cell,
    time_cell,
    label_cell,
    voids_cell,
    hollow_cell
};

bool is_hollow(const Row& row) {
    return row.kind == operation_kind && std::get<std::int64_t>(row.cells[hollow_cell]) != 0;
}

/// Says whether a cell of this type may hold this text. `RowKind::cells` explains the letters.
bool text_fits(char type, const std::string& words) {
    switch (type) {
    case 'k':
        return from_name<EntryKind>(words).has_value();
    case 'g':
        return from_name<Grade>(words).has_value();
    case 'p':
        return from_name<Phase>(words).has_value();
    case 'v':
        return words == name_of(Role::edit) || words == name_of(Role::source);
    case 'n':
    case 'd':
    case 'o':
        return !words.empty() && text::is_valid_utf8(words);
    default:
        return type == 't' && text::is_valid_utf8(words);
    }
}

bool integer_fits(char type, std::int64_t number) {
    // A day is a small integer, and an instant may lie as far from 1970 as a day may.
    constexpr std::int64_t most_small = 10'000'000;
    constexpr std::int64_t milliseconds_in_day = 86'400'000;
    constexpr std::int64_t most_milliseconds = most_small * milliseconds_in_day;
    switch (type) {
    case 's':
    case 'c':
    case 'y':
        return number >= -most_small && number <= most_small;
    case 'm':
        return number >= -most_milliseconds && number <= most_milliseconds;
    default:
        return type == 'i';
    }
}

bool bytes_fit(char type, const Bytes& bytes) {
    if (type == 'r') {
        return bytes.value.size() % sizeof(RecordId) == 0;
    }
    return type == 'b';
}

/// Says whether a cell holds what its letter in `RowKind::cells` allows.
bool fits(const Cell& cell, char letter) {
    const bool may_be_null = text::is_upper(letter);
    const char type = may_be_null ? static_cast<char>(letter - 'A' + 'a') : letter;
    return std::visit(Overloaded{[&](std::monostate /*null*/) { return may_be_null; },
                                 [&](std::int64_t number) { return integer_fits(type, number); },
                                 [&](const std::string& words) { return text_fits(type, words); },
                                 [&](const Bytes& bytes) { return bytes_fit(type, bytes); }},
                      cell);
}

[[noreturn]] void refuse_row() {
    throw Damaged("it holds a record that Ebbing never writes");
}

/// Returns the key of an operation that a row refers to. Throws Damaged unless that operation came
/// before the row.
OperationKey key_of_operation(const Database& database, RecordId id) {
    const std::optional<OperationKey> key = find_operation(database, id);
    if (!key) {
        refuse_row();
    }
    return *key;
}

} // namespace

std::pair<std::int64_t, Row> read_row(Rows& rows, std::size_t kind) {
    const auto key = rows.get<std::int64_t>();
    Row row{kind, std::vector<Cell>(row_kinds()[kind].cells.size())};
    for (Cell& cell : row.cells) {
        cell = rows.cell();
    }
    return {key, std::move(row)};
}

void send_rows(const Database& database, std::size_t kind, std::int64_t parent,
               const RowSink& sink) {
    Rows rows = database.query(row_kinds()[kind].of_parent, {parent});
    while (rows.next()) {
        const auto [key, row] = read_row(rows, kind);
        sink(row);
        if (is_hollow(row)) {
            continue;
        }
        for (std::size_t child = kind + 1; child < row_kinds().size(); ++child) {
            if (row_kinds()[child].parent == kind) {
                send_rows(database, child, key, sink);
            }
        }
    }
}

void send_operations(const Database& database, std::span<const OperationKey> operations,
                     const RowSink& sink, Progress& progress) {
    // The receiver may have an earlier operation only hollow, although one of these builds on it.
    std::set<OperationKey> all(operations.begin(), operations.end());
    Rows foundations = database.query(
        "SELECT f.operation, o.key FROM foundations f JOIN operations o ON o.id = f.undone");
    while (foundations.next()) {
        const auto builder = foundations.get<OperationKey>();
        const auto foundation = foundations.get<OperationKey>();
        if (all.contains(builder)) {
            all.insert(foundation);
        }
    }
    for (std::size_t done = 0; const OperationKey operation : all) {
        send_rows(database, operation_kind, static_cast<std::int64_t>(operation),
                  [&](const Row& row) {
                      progress.report(done, all.size());
                      sink(row);
                  });
        ++done;
    }
}

void write_again(const Change& change, OperationKey undone) {
    Receiver receiver(change);
    for (std::size_t kind = operation_kind + 1; kind < row_kinds().size(); ++kind) {
        if (row_kinds()[kind].parent == operation_kind) {
            send_rows(change.database, kind, static_cast<std::int64_t>(undone),
                      [&](const Row& row) { receiver.take(row); });
        }
    }
}

Receiver::Receiver(Database& database)
    : last_import(database.find<ImportKey>("SELECT max(key) FROM imports").value_or(ImportKey{})),
      database_(database), latest_(row_kinds().size()) {
    if (const Operation latest = latest_operation(database); latest.key != OperationKey{}) {
        tips.insert(latest.id);
    }
}

Receiver::Receiver(const Change& change) : Receiver(change.database) {
    latest_[operation_kind] = static_cast<std::int64_t>(change.operation);
}

void Receiver::take(const Row& row) {
    if (row.kind >= row_kinds().size() ||
        !std::ranges::equal(row.cells, row_kinds()[row.kind].cells, fits)) {
        refuse_row();
    }
    if (row.kind == operation_kind) {
        take_operation(row);
    } else if (!is_skipping_) {
        if (!latest_[row_kinds()[row.kind].parent]) {
            refuse_row();
        }
        insert(row);
    }
}

void Receiver::take_operation(const Row& row) {
    const RecordId id{std::get<std::int64_t>(row.cells[id_cell])};
    std::ranges::fill(latest_, std::nullopt);
    if (const std::optional<OperationKey> known = find_operation(database_, id)) {
        const bool is_hollow_here =
            database_.count("SELECT hollow FROM operations WHERE key = ?", {known}) > 0;
        is_skipping_ = is_hollow(row) || !is_hollow_here;
        if (!is_skipping_) {
            database_.run("UPDATE operations SET hollow = 0 WHERE key = ?", {known});
            latest_[operation_kind] = static_cast<std::int64_t>(*known);
            operations.push_back(*known);
        }
        return;
    }
    is_skipping_ = is_hollow(row);
    const RecordIds parents = record_ids(std::get<Bytes>(row.cells[parents_cell]).value);
    for (const RecordId parent : parents) {
        std::ignore = key_of_operation(database_, parent);
        tips.erase(parent);
    }
    if (parents.empty()) {
        has_new_root = true;
    }
    if (const auto* voided = std::get_if<std::int64_t>(&row.cells[voids_cell])) {
        operations.push_back(key_of_operation(database_, RecordId{*voided}));
        database_.run("UPDATE operations SET voided = 1 WHERE key = ?", {operations.back()});
    }
    insert(row);
    operations.push_back(OperationKey{*latest_[operation_kind]});
    tips.insert(id);
    ++count;
}

void Receiver::insert(const Row& row) {
    const RowKind& kind = row_kinds()[row.kind];
    std::vector<Value> values{latest_[kind.parent]};
    std::string owner;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const auto* id = std::get_if<std::string>(&row.cells[i]);
        if (kind.cells[i] == 'n') {
            values.emplace_back(claim_note(database_, {*id}));
        } else if (kind.cells[i] == 'c') {
            // An ordinal follows its note, and the card's key takes the place of both.
            const NoteKey note{std::get<std::int64_t>(values.back().data)};
            const auto ordinal = static_cast<int>(std::get<std::int64_t>(row.cells[i]));
            values.back() = claim_card(database_, note, ordinal);
        } else if (kind.cells[i] == 'd') {
            values.emplace_back(claim_deck_id(database_, *id));
        } else if (kind.cells[i] == 'o' && is_deck_id(*id)) {
            owner = deck_id(database_, claim_deck_id(database_, *id));
            values.emplace_back(owner);
        } else {
            values.emplace_back(row.cells[i]);
        }
    }
    try {
        database_.query(kind.insert, values).next();
    } catch (const Rejected&) {
        refuse_row();
    }
    latest_[row.kind] = database_.last_row();
    if (row.kind == version_kind) {
        versions_.push_back(VersionKey{database_.last_row()});
    }
}

void Receiver::finish() {
    const std::vector<VersionKey> received = std::exchange(versions_, {});
    for (const VersionKey version : received) {
        // Loading a version throws Damaged if it is not whole.
        std::ignore = load_version(database_, version);
    }
}

} // namespace ebbing::store
