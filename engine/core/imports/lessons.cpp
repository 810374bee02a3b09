#include "core/imports/lessons.hpp"

#include "base/checksum.hpp"
#include "store/properties.hpp"

namespace ebbing {
namespace {

using importing::Lesson;

/// Each lesson is a property of the collection, so that it is synced and undone like a setting.
constexpr std::string_view name_prefix = "lesson ";

std::map<std::string, Lesson> lessons_by_name(const store::Database& database) {
    std::map<std::string, Lesson> lessons;
    for (const auto& [name, value] : store::properties_of(database, store::whole_collection)) {
        if (name.starts_with(name_prefix)) {
            lessons.emplace(name, importing::lesson_from_text(value));
        }
    }
    return lessons;
}

} // namespace

std::vector<Lesson> remembered_lessons(const store::Database& database) {
    std::vector<Lesson> lessons;
    for (auto& [name, lesson] : lessons_by_name(database)) {
        lessons.push_back(std::move(lesson));
    }
    return lessons;
}

void remember_lesson(const store::Change& change, Lesson lesson) {
    constexpr std::size_t name_digits = 16;
    // Files with the same columns may count their options differently, and a wrong start would
    // shift every key with nothing to show it.
    lesson.first_key.reset();
    for (auto& [name, earlier] : lessons_by_name(change.database)) {
        if (importing::is_same_layout(earlier.layout, lesson.layout)) {
            earlier.layout = lesson.layout;
            if (earlier == lesson) {
                return;
            }
            store::set_property(change, store::whole_collection, name, std::nullopt);
        }
    }
    if (!lesson.is_empty() && !lesson.layout.empty()) {
        const std::string stored = importing::lesson_to_text(lesson);
        store::set_property(change, store::whole_collection,
                            std::string(name_prefix) + short_hash(stored, name_digits), stored);
    }
}

} // namespace ebbing
