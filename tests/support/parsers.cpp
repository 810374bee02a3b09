#include "support/parsers.hpp"

#include "base/text.hpp"
#include "content/anki/template.hpp"
#include "content/html/editing.hpp"
#include "content/tex/tree.hpp"
#include "core/search/search.hpp"
#include "core/study/today.hpp"
#include "support/packages.hpp"
#include "support/scratch.hpp"
#include "sync/merge.hpp"
#include "sync/pack.hpp"

#include <fmt/format.h>

#include <span>

namespace ebbing::test {
namespace {

/// In memory, and empty.
Collection blank_collection() {
    return {"/nonexistent",
            Collection::Access::read,
            {[] { return Instant{Days{20'500}}; }, TimeZone::utc(), Random(1)}};
}

void show(const Note& note) {
    Random random(1);
    const std::vector<int> ordinals = card_ordinals(note);
    for (std::size_t i = 0; i < std::min<std::size_t>(ordinals.size(), 3); ++i) {
        std::ignore = face_of(note, ordinals[i], random);
    }
}

void use_collection(Collection& collection) {
    for (const ListedNote& listed : list_notes(collection, "")) {
        show(listed.note);
    }
    std::ignore = overview_of(collection);
    if (const std::optional<Prompt> prompt = next_prompt(collection, "")) {
        answer_card(collection, prompt->card.key, {Grade::good});
    }
}

void show_all(const importing::Reading& reading) {
    for (const importing::Draft& draft : reading.drafts) {
        show(draft.note);
    }
}

/// The parts of an input are between lines of "=====".
std::vector<std::string> parts_in(std::string_view bytes, std::size_t count) {
    const std::vector<std::string_view> parts = text::split(bytes, "\n=====\n");
    std::vector<std::string> owned(parts.begin(), parts.end());
    owned.resize(count);
    return owned;
}

void show_template(const std::string& front, const std::string& field, const std::string& css) {
    for (const bool is_cloze : {false, true}) {
        Note note{.kind = NoteKind::templated};
        note.anki = {std::make_shared<NoteType>(
                         NoteType{.is_cloze = is_cloze,
                                  .fields = {"A", "B"},
                                  .templates = {{"Card", front, "{{FrontSide}}" + front}},
                                  .css = css}),
                     {field, ""}};
        note.anki->ordinals = anki::generated_ordinals(note);
        show(note);
    }
}

/// A checksum would stop a changed zip at the door, so the input gives what is inside: the note
/// types, the decks, a note's fields, the list of media, and the numbers of a card and a review.
void parse_package(std::string_view bytes) {
    const std::vector<std::string> parts = parts_in(bytes, 5);
    const auto text_at = [&](std::size_t i) {
        return fmt::format(
            "CAST(x'{:02x}' AS TEXT)",
            fmt::join(std::vector<unsigned char>(parts[i].begin(), parts[i].end()), ""));
    };
    std::vector<long long> numbers;
    for (const std::string_view word : text::words(parts[4])) {
        numbers.push_back(std::strtoll(std::string(word).c_str(), nullptr, 10));
    }
    numbers.resize(14);
    const std::string database = anki_database(fmt::format(
        "UPDATE col SET models = {}, decks = {}; INSERT INTO n VALUES (1, 'g', 10, {}, {});"
        "INSERT INTO c VALUES (1, 1, {}); INSERT INTO revlog VALUES ({}, 1, {})",
        text_at(0), text_at(1), numbers[0], text_at(2),
        fmt::join(std::span(numbers).subspan(1, 6), ","), numbers[7],
        fmt::join(std::span(numbers).subspan(8), ",")));
    Collection collection = blank_collection();
    Progress progress;
    import_notes(collection,
                 {{read(zipped({{"collection.anki2", database}, {"media", parts[3]}, {"0", "x"}}),
                        "a.apkg")}},
                 progress);
    use_collection(collection);
}

/// The first line of an input is the file's extension.
void parse_named_file(std::string_view bytes) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    const std::string extension = text::letters(bytes.substr(0, end));
    show_all(read(bytes.substr(end), "a." + extension, {.with_notes = true}));
}

/// The input gives the parts inside a Word, Excel and PowerPoint file: the content, and then the
/// numbering or the styles.
void parse_documents(std::string_view bytes) {
    const std::vector<std::string> parts = parts_in(bytes, 2);
    const std::string link = "<Relationships><Relationship Id='a' Target='a.xml'/></Relationships>";
    if (parts[0].starts_with("<w:")) {
        show_all(read(zipped({{"word/document.xml", parts[0]}, {"word/numbering.xml", parts[1]}}),
                      "a.docx"));
    } else if (parts[0].starts_with("<p:")) {
        show_all(
            read(zipped({{"ppt/presentation.xml",
                          "<presentation><sldIdLst><sldId r:id='a'/></sldIdLst></presentation>"},
                         {"ppt/_rels/presentation.xml.rels", link},
                         {"ppt/a.xml", parts[0]}}),
                 "a.pptx"));
    } else {
        show_all(read(zipped({{"xl/workbook.xml",
                               "<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"},
                              {"xl/_rels/workbook.xml.rels", link},
                              {"xl/a.xml", parts[0]},
                              {"xl/styles.xml", parts[1]}}),
                      "a.xlsx"));
    }
}

void parse_search(std::string_view bytes) {
    static const Learner& learner = []() -> Learner& {
        static Learner one;
        one.import(numbered_pairs(3));
        one.answer(Grade::good);
        return one;
    }();
    std::ignore = find_cards(*learner.collection, bytes);
}

void parse_sync_rows(std::string_view bytes) {
    Collection collection = blank_collection();
    Progress progress;
    receive(collection, [&](const RowSink& sink) { decode_rows(bytes, sink); }, progress);
    use_collection(collection);
}

} // namespace

const std::map<std::string, Parser>& parsers() {
    static const std::map<std::string, Parser> all{
        {"questions", [](std::string_view bytes) { show_all(read(bytes, "a.md")); }},
        {"tables",
         [](std::string_view bytes) {
             show_all(read(bytes, bytes.starts_with('[') ? "a.json" : "a.csv"));
         }},
        {"notes",
         [](std::string_view bytes) {
             show_all(read(bytes, "a.md", {.format = importing::Format::notes}));
         }},
        {"files", parse_named_file},
        {"documents", parse_documents},
        {"packages", parse_package},
        {"templates",
         [](std::string_view bytes) {
             const std::vector<std::string> parts = parts_in(text::valid_utf8(bytes), 2);
             show_template(parts[0], parts[1], "");
         }},
        {"html",
         [](std::string_view bytes) {
             const std::vector<std::string> parts = parts_in(text::valid_utf8(bytes), 2);
             show_template("{{A}}", parts[0], parts[1]);
             std::ignore = html::shown_spans(html::with_emphasis_toggled(
                 html::with_range_replaced(parts[0], {1, 4}, "x"), {0, 9}, html::Emphasis::bold));
             show_all(read(bytes, "a.html"));
         }},
        {"tex",
         [](std::string_view bytes) {
             std::ignore = tex::parse(text::valid_utf8(bytes), bytes.size() % 2 == 0);
         }},
        {"search", parse_search},
        {"sync", parse_sync_rows}};
    return all;
}

} // namespace ebbing::test
