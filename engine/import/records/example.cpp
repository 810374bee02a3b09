#include "import/records/example.hpp"

#include "base/text.hpp"
#include "import/keys/key.hpp"

#include <algorithm>

namespace ebbing::importing {
namespace {

bool is_same_text(std::string_view one, std::string_view other) {
    const std::string letters = text::letters(one);
    return !one.empty() && (letters.empty() ? one == other : letters == text::letters(other));
}

/// An option may have its letter before it.
bool is_option_text(std::string_view cell, const Option& option) {
    constexpr std::size_t longest_marker = 3;
    const std::size_t gap = cell.substr(0, longest_marker + 1).find(' ');
    return is_same_text(cell, option.text) ||
           (gap != text::nowhere && is_same_text(cell.substr(gap), option.text));
}

/// Returns whether a cell gives the example's key. If it does so by number, the lesson learns how
/// numbers count.
bool gives_key(const Tree& cell, const Note& note, Lesson& lesson) {
    Record scratch;
    put_value(scratch, {Field::answer}, cell);
    const std::string key = text::join(scratch.keys, ", ");
    Picks right;
    for (std::size_t i = 0; i < note.options.size(); ++i) {
        if (note.options[i].correct) {
            right.insert(i);
        }
    }
    if (const std::optional<int> number = text::to_int(key); number && right.size() == 1) {
        const int first = *number - static_cast<int>(*right.begin());
        if (first == 0 || first == 1) {
            lesson.first_key = first;
            return true;
        }
    }
    return !right.empty() && read_key(key, note.options).picks == right;
}

/// Returns the name of the part of a note that a cell holds, or "-" for none.
std::string_view part_in(const Tree& cell, const Note& note) {
    const std::string words = text_of(cell);
    if (is_same_text(words, note.front)) {
        return "front";
    }
    if (is_same_text(words, note.back)) {
        return note.options.empty() ? "back" : "explanation";
    }
    Record scratch;
    put_value(scratch, {Field::options}, cell);
    const std::vector<Option>& listed = scratch.draft.note.options;
    if (listed.size() > 1 && listed.size() == note.options.size() &&
        is_option_text(listed[0].text, note.options[0])) {
        return "options";
    }
    return "-";
}

void learn_from_record(const std::vector<Column>& columns, std::size_t record, const Note& note,
                       Lesson& lesson) {
    std::vector<bool> is_placed(note.options.size());
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Tree* cell = columns[i].cells[record];
        if (cell == nullptr) {
            continue;
        }
        const std::string_view part = part_in(*cell, note);
        const auto next = std::ranges::find(is_placed, false);
        const bool is_next_option =
            next != is_placed.end() &&
            is_option_text(text_of(*cell), note.options[next - is_placed.begin()]) &&
            field_named(columns[i].name).field != Field::answer;
        if (part == "options") {
            is_placed.assign(is_placed.size(), true);
        }
        if (part != "-") {
            lesson.fields[column_label(columns, i)] = part;
        } else if (is_next_option) {
            *next = true;
            lesson.fields[column_label(columns, i)] = "option";
        } else {
            others.push_back(i);
        }
    }
    // Where several fields fit the key, all count, so that a disagreement elsewhere is a problem.
    for (const std::size_t i : others) {
        const std::string label = column_label(columns, i);
        const Field named = field_named(columns[i].name).field;
        const bool is_ruled_out = lesson.fields.contains(label) && lesson.fields[label] == "-";
        const bool may_be_key =
            named == Field::unknown || named == Field::answer || named == Field::ignored;
        if (may_be_key && !is_ruled_out && gives_key(*columns[i].cells[record], note, lesson)) {
            lesson.fields[label] = "key";
        } else if (may_be_key && !text_of(*columns[i].cells[record]).empty()) {
            lesson.fields[label] = "-";
        }
    }
}

} // namespace

Lesson lesson_for_columns(const std::vector<Column>& columns, const ReadOptions& options) {
    std::set<std::string> layout;
    for (const Column& column : columns) {
        if (!column.name.empty()) {
            layout.insert("field " + column.name);
        }
    }
    Lesson lesson = lesson_for(layout, options.remembered);
    for (const Note& note : options.example) {
        for (std::size_t record = 0; !columns.empty() && record < columns.front().cells.size();
             ++record) {
            const auto holds_front = [&](const Column& column) {
                return column.cells[record] != nullptr &&
                       is_same_text(text_of(*column.cells[record]), note.front);
            };
            if (std::ranges::any_of(columns, holds_front)) {
                learn_from_record(columns, record, note, lesson);
                break;
            }
        }
    }
    if (options.first_key) {
        lesson.first_key = options.first_key;
    }
    return lesson;
}

} // namespace ebbing::importing
