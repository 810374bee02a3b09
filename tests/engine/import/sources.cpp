#include "import/read.hpp"
#include "support/catch.hpp"
#include "support/packages.hpp"
#include "support/scratch.hpp"

#include <fmt/core.h>

namespace ebbing::test {
namespace {

const Sketches tanh_question{"Which is bounded?|ReLU|*tanh|GELU"};

TEST_CASE("Questions are found in any kind of tree", "[import]") {
    const auto [name, content] = GENERATE(table<std::string, std::string>(
        {{"a.js", "// A quiz\nexport const items = [{question: 'Which is bounded?', options: "
                  "[`ReLU`, 'tanh', \"GELU\",], answer: 'tanh'}];\nrun(items);"},
         {"a.ts",
          "const items: Item[] = [{ q: 'Which is ' + 'bounded?', choices: [{text: 'ReLU', correct: "
          "false}, {text: 'tanh', correct: true}, {text: 'GELU', correct: false}] }];"},
         {"a.yaml", "questions:\n  - question: Which is bounded?\n    options: [ReLU, tanh, "
                    "GELU]\n    answer: tanh\n"},
         {"a.md", "---\nquiz:\n  - question: Which is bounded?\n    options: [ReLU, tanh, GELU]\n  "
                  "  answer: tanh\n---\n"},
         {"a.html",
          "<html><body><div id=quiz></div><script>var all = [{question: 'Which is bounded?', "
          "options: ['ReLU', 'tanh', 'GELU'], answer: 'tanh'}];</script></body></html>"},
         {"a.xml", "<?xml version='1.0'?><quiz><question "
                   "type='multichoice'><name><text>Q1</text></name><questiontext "
                   "format='html'><text><![CDATA[<p>Which is bounded?</p>]]></text></questiontext>"
                   "<answer fraction='0'><text>ReLU</text></answer><answer "
                   "fraction='100'><text>tanh</text></answer><answer "
                   "fraction='0'><text>GELU</text></answer></question></quiz>"}}));
    CAPTURE(name);
    CHECK(sketches(content, name) == tanh_question);
}

TEST_CASE("A record's options may be joined, sorted by verdict, or marked in any way", "[import]") {
    const auto [name, content] = GENERATE(table<std::string, std::string>(
        {{"a.yaml",
          "- q: Which is bounded?\n  g: true\n  a:\n    - ReLU\n    - correct: tanh\n    - GELU\n"},
         {"a.xml", "<?xml version='1.0'?><all><question><text>Which is bounded?</text><answer "
                   "result='false'>ReLU</answer><answer result='true'>tanh</answer><answer "
                   "result='false'>GELU</answer></question></all>"},
         {"a.csv", "Question,Question Answers,Correct_Anser\nWhich is "
                   "bounded?,ReLU;tanh;GELU,tanh\nIs it odd?,true;false,false\n"}}));
    CAPTURE(name);
    CHECK(sketches(content, name).at(0) == tanh_question.at(0));
    CHECK(
        sketches(
            R"([{"question": "Which?", "options": {"correct": "w", "incorrect": ["x", "y"]}}])") ==
        Sketches{"Which?|*w|x|y"});
}

TEST_CASE("Options with no key, and keys with no options, are not taught as answers", "[import]") {
    std::string options;
    std::string keys = "question\tanswer\n";
    for (const std::string word : {"one", "two", "three", "four"}) {
        options += fmt::format("Which is {0}?\tred {0}\tblue {0}\tgreen {0}\n", word);
        keys += "Which is " + word + "?\t" + (word.size() > 3 ? "B" : "A") + "\n";
    }
    CHECK(sketches(options, "a.tsv").at(0) == "Which is one?|red one|blue one|green one!no_key");
    CHECK(sketches(keys, "a.tsv").at(0) == "Which is one?|A!unsure");
}

TEST_CASE("A page's key may be in an attribute", "[import]") {
    CHECK(sketches("<html><body><p>Which is bounded?</p><ul><li data-correct='false'>ReLU<li "
                   "data-correct='true'>tanh<li data-correct='false'>GELU</ul>",
                   "a.html") == tanh_question);
}

TEST_CASE("A key that a script computes is never guessed at", "[import]") {
    CHECK(sketches("const all = [{question: 'Which?', options: ['w', 'x'], answer: pick(1)}];",
                   "a.js") == Sketches{"Which?|w|x!no_key"});
}

TEST_CASE("Other programs' cards are read", "[import]") {
    CHECK(sketches("- What is a logit? #card\n  card-repeats:: 1\n\t- A raw score\n- Not a card\n",
                   "a.md") == Sketches{"What is a logit?|A raw score"});
    CHECK(sketches("* Logit :drill:\nWhat is a logit?\n** Answer\nA raw score\n* Tanh :drill:\nIt "
                   "is [bounded].\n",
                   "a.org") ==
          Sketches{"Logit\n\nWhat is a logit?|A raw score", "It is {{c1::bounded}}."});
}

TEST_CASE("A formula's closing mark is not a key", "[import]") {
    const std::string page = "1. **Softmax:**\n   $$\n   p = e^z / Z\n   $$\n2. **Loss:**\n   $$\n "
                             "  L = -\\log p\n   $$\n";
    for (const importing::Draft& draft : read(page, "a.md").drafts) {
        CHECK(draft.note.options.empty());
    }
    CHECK(read(page, "a.md").drafts.size() == 2);
}

TEST_CASE("A folder's notes may show a picture from anywhere in it, but not from outside",
          "[import]") {
    Learner learner;
    const std::string picture = "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'/>";
    learner.folder.write("vault/attachments/cell.svg", picture);
    learner.folder.write("outside.svg", picture + " ");
    learner.folder.write(
        "vault/biology/cells.md",
        "#flashcards\n\nDraw a cell::![[cell.svg]]\n\nDraw more::![](../../outside.svg)\n");
    Progress progress;
    const importing::Reading reading =
        importing::read_paths({learner.folder.path / "vault"}, {}, progress).front();
    CHECK(reading.media.size() == 1);
    CHECK(reading.drafts.at(0).note.problems.empty());
    CHECK(has_problem(reading.drafts.at(1).note, ProblemCode::missing_picture));
}

TEST_CASE("A cell is read as its number format shows it", "[import]") {
    const auto [value, format, shown] = GENERATE(
        table<std::string, std::string, std::string>({{"7", "000", "007"},
                                                      {"0.25", "0%", "25%"},
                                                      {"0.5", "h:mm", "12:00"},
                                                      {"0.75", "# ?/?", "3/4"},
                                                      {"1234.5", "#,##0.00", "1,234.50"},
                                                      {"45292", "yyyy-mm-dd", "2024-01-01"}}));
    const std::string workbook = zipped(
        {{"xl/workbook.xml", "<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='a' Target='s.xml'/></Relationships>"},
         {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format +
                               "'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs></styleSheet>"},
         {"xl/s.xml", "<worksheet><sheetData><row><c r='A1' t='inlineStr'><is><t>How "
                      "much?</t></is></c><c r='B1' s='0'><v>" +
                          value + "</v></c></row></sheetData></worksheet>"}});
    CHECK(sketches(workbook, "a.xlsx") == Sketches{"How much?|" + shown});
}

} // namespace
} // namespace ebbing::test
