#include "import/source/documents/number_format.hpp"
#include "support/catch.hpp"
#include "support/packages.hpp"
#include "support/scratch.hpp"

namespace ebbing::test {
namespace {

using importing::formatted_number;

/// Returns what a Word document's answer becomes when it is this equation.
std::string answer_with_equation(const std::string& equation) {
    const std::string document =
        "<document><body><p><r><t>Q: What?</t></r></p><p><r><t>A: </t></r><oMath>" + equation +
        "</oMath></p></body></document>";
    return read(zipped({{"word/document.xml", document}}), "a.docx").drafts.at(0).note.back;
}

TEST_CASE("Word's binomials, accents and matrices keep their meaning", "[import]") {
    CHECK_THAT(answer_with_equation(
                   "<f><fPr><type val='noBar'/></fPr><num><t>n</t></num><den><t>k</t></den></f>"),
               mentions("{{n}\\atop{k}}"));
    CHECK_THAT(answer_with_equation("<acc><e><t>y</t></e></acc>"), mentions("\\hat{y}"));
    CHECK_THAT(answer_with_equation("<bar><barPr><pos val='top'/></barPr><e><t>x</t></e></bar>"),
               mentions("\\overline{x}"));
    CHECK_THAT(answer_with_equation("<m><mr><e><t>1</t></e><e><t>2</t></e></mr><mr><e><t>3</t></"
                                    "e><e><t>4</t></e></mr></m>"),
               mentions("\\begin{matrix}1&2\\\\3&4\\end{matrix}"));
}

TEST_CASE("A mark over a letter in MathML is an accent", "[import]") {
    const std::string page = "<html><body><p>Q: What?</p><p>A: "
                             "<math><mover><mi>x</mi><mo>^</mo></mover></math></p></body></html>";
    CHECK_THAT(read(page, "a.html").drafts.at(0).note.back, mentions("\\hat{x}"));
}

TEST_CASE("An exponent in a workbook's cell stays raised", "[import]") {
    const std::string xlsx = zipped(
        {{"xl/workbook.xml", "<workbook><sheets><sheet name='S' r:id='r1'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='r1' Target='s.xml'/></Relationships>"},
         {"xl/s.xml",
          "<worksheet><sheetData><row><c r='A1' t='inlineStr'><is><t>A hundred?</t></is></c><c "
          "r='B1' t='inlineStr'><is><r><t>10</t></r><r><rPr><vertAlign "
          "val='superscript'/></rPr><t>2</t></r></is></c></row></sheetData></worksheet>"}});
    CHECK(sketches(xlsx, "a.xlsx") == Sketches{"A hundred?|10²"});
}

TEST_CASE("A number format may count in millions, or put signs between digits", "[import]") {
    CHECK(formatted_number(1'500'000, R"(0.0,,"M")", false) == "1.5M");
    CHECK(formatted_number(23'456'789, "000-00-0000", false) == "023-45-6789");
    CHECK(formatted_number(5'551'234'567, "(###) ###-####", false) == "(555) 123-4567");
    CHECK(formatted_number(1234.5, "#,##0.00", false) == "1,234.50");
}

} // namespace
} // namespace ebbing::test
