#include "content/html/reader.hpp"
#include "core/places.hpp"
#include "render/card_layout.hpp"
#include "render/document_layout.hpp"
#include "support/catch.hpp"

namespace ebbing::test {
namespace {

using namespace render;

Typesetter& setter() {
    static Typesetter shared(program_folder());
    return shared;
}

float width_of(std::string_view text) {
    return setter().line(text, {20}).width;
}

TEST_CASE("Arabic letters join and Devanagari forms conjuncts", "[render]") {
    CHECK(width_of("سسس") < 2.5F * width_of("س"));
    CHECK(width_of("क्ष") < width_of("कष"));
}

TEST_CASE("Emoji are drawn in their own colours", "[render]") {
    const Bitmap bitmap = paint(setter().line("🍅", {20, Colour{0}}), 1, 0, 100);
    int reds = 0;
    for (std::size_t at = 0; at < bitmap.rgba.size(); at += 4) {
        reds += bitmap.rgba[at] > 200 && bitmap.rgba[at + 2] < 100 ? 1 : 0;
    }
    CHECK(reds > 50);
}

TEST_CASE("Text is never read as Pango markup", "[render]") {
    CHECK(layout_markdown(setter(), "<span size='1'>a & b</span>", {20}, 900).width >
          3 * width_of("a & b"));
}

TEST_CASE("Long words, code and tables stay inside the column", "[render]") {
    const std::string word(300, 'm');
    CHECK(layout_markdown(setter(),
                          word + "\n\n```\n" + word + "\n```\n\n|a|b|\n|-|-|\n|" + word + "|x|",
                          {20}, 400)
              .width <= 400);
}

TEST_CASE("Han characters take the forms of their language", "[render]") {
    const auto pixels = [](const std::string& language) {
        return paint(setter().paragraph(Spans{{"直骨", {.language = language}}}, {20}, 200), 1, 0,
                     100)
            .rgba;
    };
    CHECK((pixels("ja") != pixels("zh-Hans")));
    CHECK((pixels("zh-CN") == pixels("zh-Hans")));
}

TEST_CASE("A cell that spans rows pushes the cells below it aside", "[render]") {
    const Drawing table = layout_document(
        setter(), html::read({"<table><tr><td rowspan=2>a<td>b<tr><td>c</table>"}), {20}, 400);
    std::vector<float> lefts;
    for (const auto& [place, what] : table.items) {
        if (!std::holds_alternative<Box>(what)) {
            lefts.push_back(place.x);
        }
    }
    REQUIRE(lefts.size() == 3);
    CHECK(lefts[2] == lefts[1]);
}

TEST_CASE("A paragraph that is set right to left starts at the right, whatever its first word",
          "[render]") {
    CHECK(layout_document(setter(), html::read({"<p dir=rtl>GPU הוא</p>"}), {20}, 400).width > 390);
    CHECK(layout_document(setter(), html::read({"<p>GPU הוא</p>"}), {20}, 400).width < 200);
}

TEST_CASE("A card's front gives nothing away", "[render]") {
    Face face{.kind = NoteKind::choice,
              .question = rich_text_of("Which?"),
              .answered_question = rich_text_of("Which?"),
              .back = rich_text_of("Because"),
              .options = {{{"1"}, "w", true, "A reason", "A"}, {{"2"}, "x", false, "", "B"}},
              .pick_count = 1};
    const auto pixels = [&](bool revealed) {
        return paint(layout_card(setter(), face, {.revealed = revealed}, card_width).drawing, 1, 0,
                     2000)
            .rgba;
    };
    const auto front = pixels(false);
    const auto back = pixels(true);
    std::swap(face.options[0].correct, face.options[1].correct);
    face.back = rich_text_of(face.options[0].why = "Changed");
    CHECK((pixels(false) == front));
    CHECK((pixels(true) != back));
}

TEST_CASE("Text has a contrast of at least 4.5 in both themes", "[render]") {
    for (const Palette& palette : {light, dark}) {
        for (const Tone tone :
             {palette.accent, palette.right, palette.wrong, palette.warning,
              Tone{palette.dim, palette.background}, Tone{palette.dim, palette.right.tint},
              Tone{palette.dim, palette.wrong.tint}}) {
            CHECK(contrast(tone.ink, tone.tint) >= 4.5F);
        }
    }
}

} // namespace
} // namespace ebbing::test
