#include "core/notes/check.hpp"

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "content/blank_marks.hpp"
#include "content/face.hpp"
#include "content/markdown.hpp"
#include "content/media.hpp"
#include "content/speech.hpp"
#include "content/tex/tree.hpp"
#include "core/notes/keys.hpp"
#include "store/file/open.hpp"
#include "store/media.hpp"
#include "store/notes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace ebbing {
namespace {

/// Returns all that a note's cards show once they are answered.
std::vector<Document> documents_of(const Note& note) {
    std::vector<Document> documents;
    Random unused(0);
    for (const int ordinal : card_ordinals(note)) {
        Face face = face_of(note, ordinal, unused);
        if (note.kind == NoteKind::templated && !note.anki->type->is_cloze) {
            documents.push_back(std::move(face.question.document));
        }
        documents.push_back(std::move(face.answered_question.document));
        documents.push_back(std::move(face.back.document));
    }
    for (const Option& option : note.options) {
        documents.push_back(parse_markdown(option.text));
        documents.push_back(parse_markdown(option.why));
    }
    return documents;
}

void check_note(const store::Database& database, const Note& note, CheckReport& report) {
    constexpr std::size_t longest_quoted_name = 80;
    constexpr std::size_t longest_quoted_formula = 60;
    for (const Problem& problem : note.problems) {
        report.findings.push_back({note.id, std::string(name_of(problem.code)), problem.message});
    }
    std::set<std::string> seen;
    const auto check_media = [&](const std::string& name) {
        const bool is_told =
            std::ranges::count(note.problems, ProblemCode::missing_picture, &Problem::code) > 0;
        if (is_told || seen.contains(name)) {
            return;
        }
        seen.insert(name);
        if (!inline_bytes(name) && !speech_in(name) && !store::find_media(database, name)) {
            report.findings.push_back({note.id, "missing_media",
                                       fmt::format("The file “{}” is missing.",
                                                   text::shorten(name, longest_quoted_name))});
        }
    };
    const auto check_formula = [&](const Formula& formula) {
        const std::string source = without_blank_marks(formula.tex);
        // The dollar sign keeps formulas apart from the names of files.
        const bool is_first = seen.insert("$" + source).second;
        if (!is_first) {
            return;
        }
        ++report.formulas;
        const tex::Parsed parsed = tex::parse(formula.definitions + formula.tex, formula.is_prose);
        if (!parsed.failures.empty() && !store::find_media(database, formula.picture)) {
            ++report.formulas_failed;
            report.findings.push_back(
                {note.id, "formula",
                 fmt::format("In “{}”: {}.",
                             text::shorten(text::one_line(source), longest_quoted_formula),
                             parsed.failures.front())});
        }
    };
    for (const Document& document : documents_of(note)) {
        for_each_span(document, [&](const Span& span) {
            std::visit(Overloaded{check_formula,
                                  [&](const Image& image) { check_media(image.name); },
                                  [&](const Sound& sound) { check_media(sound.name); },
                                  [](const auto& /*words*/) {}},
                       span.content);
        });
    }
}

} // namespace

CheckReport check_collection(const Collection& collection) {
    store::Database& database = collection.database();
    const store::Transaction snapshot(database, store::Transaction::Kind::reading);
    CheckReport report;
    for (std::string& fault : store::faults_of(database)) {
        report.ok = false;
        report.findings.push_back({{}, "damaged", std::move(fault)});
    }
    if (report.ok) {
        for (const VersionKey version : store::live_versions(database)) {
            check_note(database, with_dispute(database, store::load_version(database, version)),
                       report);
        }
    }
    return report;
}

} // namespace ebbing
