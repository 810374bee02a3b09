#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <fmt/core.h>

#include <random>

namespace ebbing::test {
namespace {

/// Prints a bank whose keys are shown in a way that no lexicon has.
class MadeUpLayout {
public:
    explicit MadeUpLayout(unsigned seed) : random_(seed) {
        way_ = static_cast<Way>(below(5));
        opener_ = one_of({"{}. ", "{}) ", "Question {}\n", "## {}. ", "Q{}: "});
        marker_ = one_of({"{}. ", "{}) ", "({}) ", "- {}) "});
        sign_ = one_of({"@", "§§", "~", "^^", "&&", "¤", "◊", "%%", "‡", "<<"});
        label_ = one_of({"Vorka", "Zim blat", "Qell", "Trusna"});
        has_decoy_ = below(3) == 0;
        for (std::size_t count = 6 + below(10); notes.size() < count;) {
            add_question();
        }
    }

    std::vector<Note> notes;
    std::string bank;

private:
    enum class Way { before_right, after_right, after_wrong, label_and_letter, label_and_text };

    std::size_t below(std::size_t limit) { return random_() % limit; }
    std::string one_of(const std::vector<std::string>& all) { return all[below(all.size())]; }
    std::string phrase() {
        return one_of({"Larger", "Some", "Deep", "Sparse"}) + " " +
               one_of({"layers", "losses", "tokens", "weights"}) + " " +
               one_of({"grow", "shrink", "vanish", "mix"});
    }

    void add_question() {
        Note& note = notes.emplace_back(Note{.kind = NoteKind::choice});
        note.front = fmt::format("{} at step {}?", phrase(), notes.size());
        bank += fmt::format(fmt::runtime(opener_), notes.size()) + note.front + "\n";
        const std::size_t count = 3 + below(3);
        const std::size_t right = below(count);
        // The decoy is somebody's attempt. In the example it is wrong, which tells the two apart.
        const std::size_t picked = notes.size() == 1 ? (right + 1) % count : below(count);
        for (std::size_t i = 0; i < count; ++i) {
            note.options.push_back(
                {.text = phrase() + " " + std::string(i + 3, 'z'), .correct = i == right});
            const bool has_sign_after = way_ == (i == right ? Way::after_right : Way::after_wrong);
            bank += fmt::format(fmt::runtime(marker_), position_label(i));
            bank += (way_ == Way::before_right && i == right ? sign_ + " " : "") +
                    note.options.back().text;
            bank += (has_sign_after ? " " + sign_ : "") + "\n";
        }
        const auto name = [&](std::size_t i) {
            return way_ == Way::label_and_text ? note.options[i].text : position_label(i);
        };
        if (has_decoy_) {
            bank += "Mirp: " + name(picked) + "\n";
        }
        if (way_ >= Way::label_and_letter) {
            bank += label_ + ": " + name(right) + "\n";
        }
        bank += "\n";
    }

    std::mt19937 random_;
    Way way_{};
    std::string opener_;
    std::string marker_;
    std::string sign_;
    std::string label_;
    bool has_decoy_ = false;
};

constexpr unsigned layouts = 150;

TEST_CASE("A made-up sign never gives a key that is not held back", "[import]") {
    for (unsigned seed = 0; seed < layouts; ++seed) {
        const MadeUpLayout layout(seed);
        INFO(layout.bank);
        const std::vector<importing::Draft> drafts = read(layout.bank).drafts;
        REQUIRE(drafts.size() == layout.notes.size());
        for (std::size_t i = 0; i < drafts.size(); ++i) {
            REQUIRE(
                (is_blocked(drafts[i].note) || sketch(drafts[i].note) == sketch(layout.notes[i])));
        }
    }
}

TEST_CASE("One example teaches a made-up sign", "[import]") {
    for (unsigned seed = 0; seed < layouts; ++seed) {
        const MadeUpLayout layout(seed);
        INFO(layout.bank);
        Sketches expected;
        std::ranges::transform(layout.notes, std::back_inserter(expected), sketch);
        REQUIRE(sketches(layout.bank, "a.txt", {.example = {layout.notes.front()}}) == expected);
    }
}

TEST_CASE("An example that the file does not hold is refused", "[import]") {
    const Note example{.kind = NoteKind::choice,
                       .front = "Other?",
                       .options = {{.text = "w", .correct = true}, {.text = "x"}}};
    CHECK_THROWS_WITH(read("One?\nA. w\nB. x\nAnswer: A", "a.txt", {.example = {example}}),
                      mentions("“Other?” was not found"));
}

TEST_CASE("An example says what a table's columns hold, and where its keys start", "[import]") {
    const Note example{.kind = NoteKind::choice,
                       .front = "One?",
                       .options = {{.text = "w"}, {.text = "x", .correct = true}, {.text = "y"}}};
    CHECK(sketches("zork,bim,bam,bom,pif\nOne?,w,x,y,1\nTwo?,k,l,m,2", "a.csv",
                   {.example = {example}}) == Sketches{"One?|w|*x|y", "Two?|k|l|*m"});
}

TEST_CASE("Numbers that are skipped are reported", "[import]") {
    std::string bank;
    for (const int number : {1, 2, 4, 5, 6, 8, 9}) {
        bank += fmt::format("{0}. Step {0}?\nA. w\nB. x\nAnswer: A\n", number);
    }
    CHECK(read(bank).remarks == std::vector<std::string>{"Questions 3 and 7 were not found."});
}

} // namespace
} // namespace ebbing::test
