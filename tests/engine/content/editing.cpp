#include "content/html/editing.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"

namespace ebbing::test {
namespace {

using html::Emphasis;

TEST_CASE("A field shows as it looks, with no markup", "[content]") {
    CHECK(html::shown_text("a &amp; <b>b</b><br>c<img src=x.png><!-- d --><script>e</script>") ==
          "a & b\nc\uFFFC");
    CHECK(html::shown_text("<div>a</div>\n<div><br></div><div>b</div>") == "a\n\nb");
    CHECK(html::shown_text("a<ul>\n<li>b</li><li>c</li></ul>") == "a\n• b\n• c\n");
    const Spans spans =
        html::shown_spans("a<i>b<span style='color:#f00'>c</span></i><img src=x.png>");
    REQUIRE(spans.size() == 4);
    CHECK((spans[2].marks.italic && spans[2].marks.colour == Colour{0xff0000}));
    CHECK(std::get<Image>(spans[3].content).name == "x.png");
}

TEST_CASE("Typing in a field keeps the markup around it", "[content]") {
    CHECK(html::with_range_replaced("<b class=k>ab</b>c", {2, 2}, "X") == "<b class=k>abX</b>c");
    CHECK(html::with_range_replaced("<b>ab</b>c", {0, 0}, "X") == "<b>Xab</b>c");
    CHECK(html::with_range_replaced("a<i>bc</i>d", {2, 4}, "") == "a<i>b</i>");
    CHECK(html::with_range_replaced("<div>a</div><div>b</div>", {1, 2}, "") == "ab");
    CHECK(html::with_range_replaced("<ul><li>a</li><li>b</li></ul>", {4, 11}, "X") ==
          "<ul><li>X</li><li></li></ul>");
    CHECK(html::with_range_replaced("1 < 2", {3, 3}, "b") == "1 &lt;b 2");
    CHECK(html::with_range_replaced("<b>a</b>", {0, 1}, "").empty());
    CHECK(html::with_text_edited("<b>é</b>a<img src=x>", "èa\uFFFC") == "<b>è</b>a<img src=x>");
}

TEST_CASE("Emphasis goes on and off a part of a field", "[content]") {
    CHECK(html::with_emphasis_toggled("abc", {1, 2}, Emphasis::bold) == "a<b>b</b>c");
    CHECK(html::with_emphasis_toggled("<strong>abc</strong>", {1, 2}, Emphasis::bold) ==
          "<b>a</b>b<b>c</b>");
    CHECK(html::with_emphasis_toggled("a<i>b</i>c", {0, 3}, Emphasis::italic) == "<i>abc</i>");
    CHECK(html::with_emphasis_toggled("a<i>b</i>", {0, 2}, Emphasis::bold) ==
          "<b>a</b><i><b>b</b></i>");
}

TEST_CASE("Whatever is typed in a field is what it then shows", "[content]") {
    const std::vector<std::string> parts{"a",     "<",      "&",    "&lt;", " ",    "<b>", "</b>",
                                         "<div>", "</div>", "<br>", "<i>",  "</i>", "amp;"};
    Random random(7);
    for (int round = 0; round < 500; ++round) {
        std::vector<std::string> shuffled = parts;
        random.shuffle(shuffled);
        const std::string field = "x" + text::join(shuffled, " ") + "y";
        std::string shown = html::shown_text(field);
        const std::size_t at = round % shown.size();
        // The end of a block is no character of the field, so nothing can take its place.
        if (shown[at] == '\n') {
            continue;
        }
        INFO(field << " at " << at);
        REQUIRE(html::shown_text(
                    html::with_range_replaced(field, {at, at + 1}, html::from_typed("<p>&"))) ==
                shown.replace(at, 1, "<p>&"));
    }
}

} // namespace

} // namespace ebbing::test
