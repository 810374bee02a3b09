#include "support/scratch.hpp"

#include "base/limits.hpp"
#include "import/read.hpp"
#include "platform/files.hpp"
#include "support/zones.hpp"
#include "sync/merge.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebbing::test {

namespace fs = std::filesystem;

Scratch::Scratch()
    : path(fs::temp_directory_path() / ("ebbing-" + Random::from_entropy().token())) {
    fs::create_directories(path);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((path / name).parent_path());
    save_file(path / name, bytes);
    return path / name;
}

std::string Scratch::read(const fs::path& name) const {
    return load_file(path / name, limits::file);
}

std::vector<std::string> Scratch::files() const {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
        if (!entry.is_directory()) {
            names.push_back(entry.path().lexically_relative(path).generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

importing::Reading read(std::string_view bytes, const fs::path& name,
                        const importing::ReadOptions& options) {
    Progress progress;
    return importing::read_bytes(bytes, name, options, progress);
}

std::string sketch(const Note& note) {
    std::string line = note.front;
    for (const Option& option : note.options) {
        line += (option.correct ? "|*" : "|") + option.text;
    }
    line += note.back.empty() ? "" : "|" + note.back;
    for (const Problem& problem : note.problems) {
        line.append("!").append(name_of(problem.code));
    }
    return line;
}

Sketches sketches(std::string_view bytes, const std::string& name,
                  const importing::ReadOptions& options) {
    Sketches lines;
    for (const importing::Draft& draft : read(bytes, name, options).drafts) {
        lines.push_back(sketch(draft.note));
    }
    return lines;
}

Learner::Learner(const std::string& zone) : zone_(named_zone(zone)) {
    set_time("2026-03-02T12:00");
    restart();
}

void Learner::set_time(std::string_view iso) {
    now = zone_.parse(iso).value();
}

void Learner::restart() {
    collection.reset();
    collection =
        std::make_unique<Collection>(folder.path, Collection::Access::write, surroundings());
}

Surroundings Learner::surroundings() {
    static std::atomic<std::uint64_t> seed = 0;
    return {[this] { return now; }, zone_, Random(++seed << 32U)};
}

App Learner::app() {
    return App(folder.path, [this] { return surroundings(); });
}

void Learner::copy_from(const Learner& other) {
    collection.reset();
    other.collection->checkpoint();
    folder.write(Collection::file_name, other.folder.read(Collection::file_name));
    restart();
}

MergeReport Learner::merge(const Learner& other) {
    Progress progress;
    return merge_from(*collection, other.folder.path, progress);
}

ImportReport Learner::import(std::string_view text, const fs::path& name) {
    Progress progress;
    return import_notes(*collection, {{read(text, name)}}, progress);
}

ImportReport Learner::import_file(const fs::path& file) {
    Progress progress;
    return import_notes(*collection, {importing::read_paths({file}, {}, progress)}, progress);
}

Sketches Learner::sketched() const {
    Sketches lines;
    for (const ListedNote& listed : notes()) {
        lines.push_back(sketch(listed.note));
    }
    return lines;
}

std::vector<ListedNote> Learner::notes(std::string_view query) const {
    return list_notes(*collection, query);
}

Card Learner::card(std::size_t note, std::size_t index) const {
    return notes().at(note).cards.at(index).card;
}

Card Learner::answer(Grade grade) {
    return answer_card(*collection, next_prompt(*collection, "").value().card.key, {grade});
}

std::string numbered_pairs(int count) {
    std::string text;
    for (int i = 1; i <= count; ++i) {
        text += fmt::format("Q: Question {0}?\nA: Answer {0}\n\n", i);
    }
    return text;
}

} // namespace ebbing::test
