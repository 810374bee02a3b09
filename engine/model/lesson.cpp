#include "model/lesson.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::importing {

bool is_same_layout(const std::set<std::string>& one, const std::set<std::string>& other) {
    const auto shared =
        std::ranges::count_if(one, [&](const std::string& shape) { return other.contains(shape); });
    // More than half of the shapes in either must be in both.
    return shared * 2 > std::ssize(one) + std::ssize(other) - shared;
}

Lesson lesson_for(const std::set<std::string>& layout, const std::vector<Lesson>& remembered) {
    Lesson lesson;
    for (const Lesson& earlier : remembered) {
        if (is_same_layout(earlier.layout, layout)) {
            lesson = earlier;
        }
    }
    lesson.layout = layout;
    return lesson;
}

std::string lesson_to_text(const Lesson& lesson) {
    std::string out;
    const auto add = [&out](std::string_view what, std::string_view meaning,
                            std::string_view subject) {
        out += fmt::format("{}\t{}\t{}\n", what, meaning, text::replace_all(subject, "\n", " "));
    };
    for (const std::string& shape : lesson.layout) {
        add("layout", "", shape);
    }
    for (const auto& [shape, kind] : lesson.shapes) {
        add("shape", name_of(kind), shape);
    }
    for (const auto& [sign, meaning] : lesson.signs) {
        add("sign", name_of(meaning), sign);
    }
    for (const auto& [name, field] : lesson.fields) {
        add("field", field, name);
    }
    if (lesson.first_key) {
        add("first key", std::to_string(*lesson.first_key), "");
    }
    return out;
}

Lesson lesson_from_text(std::string_view stored) {
    Lesson lesson;
    for (const std::string_view line : text::words(stored, "\n")) {
        const std::vector<std::string_view> parts = text::split(line, "\t");
        if (parts.size() < 3) {
            continue;
        }
        const std::string_view what = parts[0];
        const std::string_view meaning = parts[1];
        const std::string subject(line.substr(what.size() + meaning.size() + 2));
        if (what == "layout") {
            lesson.layout.insert(subject);
        } else if (const auto kind = from_name<LineKind>(meaning); kind && what == "shape") {
            lesson.shapes.emplace(subject, *kind);
        } else if (const auto sign = from_name<SignMeaning>(meaning); sign && what == "sign") {
            lesson.signs[subject] = *sign;
        } else if (what == "field") {
            lesson.fields[subject] = meaning;
        } else if (what == "first key" && text::is_listed(meaning, " 0 1 ")) {
            lesson.first_key = text::to_int(meaning);
        }
    }
    return lesson;
}

} // namespace ebbing::importing
